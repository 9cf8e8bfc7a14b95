"""The package, installed away from the checkout as a user would."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from poker_squares import __version__

ROOT = Path(__file__).parents[1]
BEST_GRID = "8H JH TH 9H QH KC JC TC 9C QC 8D JD TD 9D QD 8S JS TS 9S QS 8C 4C 5C 6C 7C"


def from_wheel(dist, _folder):
    return next(dist.glob("*.whl"))


def from_git(_dist, folder):
    """A repository of the files as they are now, committed or not."""
    shutil.copytree(ROOT / "engine", folder / "engine")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "build.py"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (
        ["init"],
        ["add", "."],
        ["commit", "--no-gpg-sign", "--no-verify", "-m", "All"],
    ):
        subprocess.run([*git, *command], cwd=folder, check=True, capture_output=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_the_installed_command_does_all_that_it_should(dist, tmp_path, source):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command, text="", status=0):
        done = subprocess.run(
            command, input=text, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == status, done.stderr
        return done

    # Built by this environment's locked back end, so that the test needs no network.
    pip, offline = (sys.executable, "-m", "pip"), ("--no-index", "--no-build-isolation")
    run(*pip, "wheel", *offline, "--wheel-dir=wheels", source(dist, tmp_path / "repository"))
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = shutil.which("python", path=scripts)
    run(*pip, "--python", python, "install", *offline, *(tmp_path / "wheels").iterdir())
    command = shutil.which("poker-squares", path=scripts)

    scored = run(command, "score", "--rules=aisleriot", "--json", "-", text=BEST_GRID)
    assert json.loads(scored.stdout)["total"] == 254
    played = run(command, "play", "--deal=42", text="\n".join("ABCDEFGHIJKLMNOPQRSTUVWXY"))
    assert "total" in played.stdout.lower()
    advise = "import poker_squares as ps; print(len(ps.advise('-- ' * 25, 'QH')))"
    assert run(python, "-c", advise).stdout == "25\n"  # so the coach's data was packaged
    grid = "-- " * 25
    assert "Put QH on" in run(command, "hint", "--rules=box.pair_-3", "-", "QH", text=grid).stdout
    assert (
        "best possible" in run(command, "arrange", "--rules=maverick", "-", text=BEST_GRID).stdout
    )
    contest = run(command, "arena", "random", "--systems=random", "--games=1", "--json")
    assert json.loads(contest.stdout)["ranking"] == [{"bot": "random", "total": 1}]
    assert run(python, "-m", "poker_squares", "--version").stdout.split() == [
        "poker-squares",
        __version__,
    ]
    (tmp_path / "ann.py").write_text("def play(turn): return turn.legal_moves()[0]")
    assert "poker-squares[mark]" in run(command, "mark", "ann.py", "--out=out", status=1).stderr
    assert not (tmp_path / "out").exists()
    assert list((tmp_path / "venv").rglob("poker_squares/matches/hosts/sandbox/deno.lock"))
    assert list((tmp_path / "venv").rglob("poker_squares/py.typed"))

    refused = run(command, "score", "-", text="QH QH", status=1)
    assert len(refused.stderr.splitlines()) == 1
