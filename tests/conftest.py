import gc
import os
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Seeded, so that a failure can be repeated, and with no deadline, so that load cannot cause one.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

gc.set_threshold(100_000)  # the default spends a tenth of a run on going through pytest's objects
os.environ["NUMBA_OPT"] = "1"  # the trainer's tests compile for longer than they run
os.environ["POKER_SQUARES_CACHE"] = str(Path(__file__).parents[1] / ".cache/sandbox")

# Only the trainer needs Numba, which the engine's group leaves out and an Intel Mac cannot have.
collect_ignore_glob = [] if find_spec("numba") else ["*_trainer.py"]


def pytest_report_header():
    return ["Numba is not installed, so the trainer is not tested."] if collect_ignore_glob else []


@pytest.fixture(scope="session")
def dist():
    """The folder that holds the single file, the site and the wheel."""
    from tools.built import built  # here, so that the engine's tests need no build tools

    return built()


@pytest.fixture(scope="session")
def locales(tmp_path_factory):
    """The catalogues, compiled as for the page."""
    from tools.messages import compiled

    folder = tmp_path_factory.mktemp("locales")
    for name, data in compiled().items():
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture
def polyglot(locales, monkeypatch):
    """The engine with its languages, as it is in the page."""
    from poker_squares.text import languages

    monkeypatch.setattr(languages, "FOLDER", locales)
    languages._catalogue.cache_clear()  # a build in this process leaves the game's, without the lab
    languages.codes.cache_clear()
    yield
    languages.speak("en")
    languages.codes.cache_clear()


@pytest.fixture
def shallow_coach(monkeypatch):
    """Whole games at the quick effort, to keep a test short."""
    from poker_squares.coach import advice

    monkeypatch.setitem(advice.EFFORTS, "deep", advice.EFFORTS["quick"])


@pytest.fixture
def arena(capfd, tmp_path, monkeypatch):
    """Runs the command in the test's own folder, and gives its status and both its outputs."""
    from poker_squares.cli import main

    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main(["arena", "--jobs", "2", *arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capfd.readouterr()

    return run
