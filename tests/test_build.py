"""build.py's own promises."""

import subprocess
import sys
from pathlib import Path

import pytest

from tools import env
from tools.pack import build
from tools.pack.cache import cached

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "args", [["paly"], ["--out"], ["bench"], ["bench", "nothing"], ["--address", "example.org"]]
)
def test_a_wrong_command_gets_one_line(args):
    done = subprocess.run(
        [sys.executable, ROOT / "build.py", *args], capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr.startswith("build.py: ")
    assert len(done.stderr.splitlines()) == 1


def test_a_build_removes_its_own_old_files_and_no_others(tmp_path):
    stale = ["poker_squares-0.0.1-py3-none-any.whl", "site/assets/engine.0123456789ab.gz"]
    stale.append(f"site/{stale[0]}")
    others = ["notes.txt", "site/CNAME", "site/assets/photo.jpg"]
    (tmp_path / "site/assets").mkdir(parents=True)
    for name in stale + others:
        (tmp_path / name).touch()
    build(tmp_path)
    assert [name for name in stale + others if (tmp_path / name).exists()] == others


def test_the_cache_survives_a_failed_step_and_a_race(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.pack.cache.CACHE", tmp_path)

    def fail(out):
        (out / "result").write_text("half")
        raise KeyboardInterrupt

    def lose(out):
        (out / "result").write_text("second")
        cached("step", [b"input"], lambda other: (other / "result").write_text("first"))

    with pytest.raises(KeyboardInterrupt):
        cached("step", [b"input"], fail)
    assert (cached("step", [b"input"], lose) / "result").read_text() == "first"


def test_a_venv_that_was_moved_or_made_by_another_python_is_made_again(tmp_path, monkeypatch):
    venv = tmp_path / "a folder/.venv"
    assert not env.is_usable(venv)
    env.make_venv(venv)
    assert env.is_usable(venv)
    for setting in [
        ("tools.env.BASE_PYTHON", tmp_path / "python"),
        ("sys.version_info", (3, 9, 0)),
    ]:
        with monkeypatch.context() as another_python:
            another_python.setattr(*setting)
            assert not env.is_usable(venv)

    moved = venv.parent.rename(tmp_path / "moved") / ".venv"
    (stamp := moved / ".installed-dev").touch()
    assert not env.is_usable(moved)
    env.make_venv(moved)
    assert env.is_usable(moved)
    assert not stamp.exists()


def test_git_set_up_as_on_windows_checks_out_the_same_bytes(tmp_path):
    def git(*args):
        command = ["git", f"--git-dir={tmp_path / 'git'}", "--work-tree=.", *args]
        subprocess.run(command, cwd=ROOT, check=True, capture_output=True)

    checkout = tmp_path / "checkout"
    git("init")
    git("add", ".ci", "engine", "web", "tools", "README.md", "LICENSE")
    git("-c", "core.autocrlf=true", "checkout-index", "--all", f"--prefix={checkout.as_posix()}/")
    files = [path.relative_to(checkout) for path in checkout.rglob("*") if path.is_file()]
    assert Path("web/index.html") in files
    assert [f for f in files if (checkout / f).read_bytes() != (ROOT / f).read_bytes()] == []
