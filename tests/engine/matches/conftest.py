import pytest

from poker_squares.cli import main


@pytest.fixture
def arena(capfd, tmp_path, monkeypatch):
    """Runs the command in the test's own folder, and gives its status and both its outputs."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main(["arena", "--jobs", "2", *arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capfd.readouterr()

    return run
