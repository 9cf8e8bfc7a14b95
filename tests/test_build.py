"""build.py's own promises."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools import commands, env, watch
from tools.pack import build
from tools.pack.cache import cached

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "args",
    [
        ["paly"],
        ["--out"],
        ["play", "now"],
        ["serve", "--port", "-1"],
        ["bench"],
        ["bench", "nothing"],
        ["--address", "example.org"],
    ],
)
def test_a_wrong_command_gets_one_line(args):
    done = subprocess.run(
        [sys.executable, ROOT / "build.py", *args], capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr.startswith("build.py: ")
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("line", "group", "module"),
    [
        ("test", "dev", "tools.checks"),
        ("test -q tests/engine/core/test_game.py::test_any -k x", "engine", "pytest"),
        ("test tests/engine tests/page", "engine", "pytest"),
        ("test tests/engine tests/browser", "dev", "pytest"),
        ("test tests/engine/coach/test_any_rules_trainer.py", "dev", "pytest"),
        ("test -k embed", "dev", "pytest"),
        ("puzzles --out some.txt --help", "dev", "tools.puzzles"),
        ("bench coach --games 2", "dev", "tools.bench.coach"),
    ],
)
def test_a_command_gets_its_packages_and_its_arguments(monkeypatch, line, group, module):
    monkeypatch.setattr(commands, "run_module", lambda *given: given)
    rest = line.removeprefix("bench ").split()[1:]
    assert commands.main(line.split()) == (group, module, *rest)


def test_serving_builds_after_each_edit_and_outlives_a_failed_build(tmp_path, monkeypatch):
    source, out = tmp_path / "web/page.js", tmp_path / "out"
    (source.parent / "__pycache__").mkdir(parents=True)
    (out / "site").mkdir(parents=True)
    (out / "site/sw.js").touch()
    source.write_text("first")
    host, served, builds = watch.Host({}), [], []

    def build_page(folder):
        builds.append(text := source.read_text())
        (folder / "site/index.html").write_text(f"<head>{text}")
        return text == "broken"

    def edit(_seconds):
        served.append(host.files)
        if len(served) == 4:
            raise KeyboardInterrupt
        if text := [None, "broken", "second"][len(served) - 1]:
            source.write_text(text)
            os.utime(source, (len(served),) * 2)
        for name in ("__pycache__/page.pyc", ".page.js.swp", "page.js~"):
            (source.parent / name).touch()

    for name, value in {"SOURCES": [source.parent], "OUT": out, "Host": lambda *_: host}.items():
        monkeypatch.setattr(watch, name, value)
    monkeypatch.setattr("tools.watch.time.sleep", edit)
    with pytest.raises(KeyboardInterrupt):
        watch.serve(build_page, 0)
    assert builds == ["first", "broken", "second"]
    first, _, after_failure, second = served
    assert after_failure is first
    assert [*second] == ["/build", "/index.html"]
    assert second["/build"] in second["/index.html"]
    assert second["/index.html"].endswith(b"</script>second")
    assert (out / "site/index.html").read_text() == "<head>second"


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
