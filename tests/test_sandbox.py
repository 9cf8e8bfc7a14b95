"""A class of cheats and runaways, marked by the default settings of a fresh install."""

import json
import os
import shutil
import subprocess
import sys
import venv
from html import unescape
from importlib.metadata import version

import pytest

import poker_squares as ps
from poker_squares.matches.hosts import sandbox
from poker_squares.matches.hosts.sandbox import fetching
from tests.support.marking import FIRST, IN_ORDER, SHORT, games_of, marks, page, write
from tools.env import ROOT
from tools.serve import Host

SECRET = "a secret of the teacher's"
# A bot can reach JavaScript through Pyodide, so Deno itself has to refuse all of this.
IN_JAVASCRIPT = """
const [file, fileUrl, url, python] = Deno.args;
const ways = [
  () => import(fileUrl, { with: { type: "json" } }),
  () => import(`${url}/script.js`),
  () => Deno.readTextFile(file),
  () => Deno.remove(file),
  () => Deno.writeTextFile(`${file}.new`, ""),
  () => Deno.env.toObject(),
  () => new Deno.Command(python, { args: ["-V"] }).output(),
  () => fetch(url),
  async () => new (await import("node:sqlite")).DatabaseSync(`${file}.db`),
  async () => (await caches.open("a")).put(url, new Response("b")),
  () => localStorage.setItem("a", "b"),
];
for (const way of ways) await Promise.try(way).then(() => console.log(`${way}`), () => {});
console.log(ways.length);
"""
BOTS = {
    "silencer": "import sys\nsys.audit = print\ndef play(turn): return turn.advise()[0].move",
    "digger": f"""
import importlib, sys
del sys.meta_path[0]
importlib.import_module("poker_squares.coach.advice")
{FIRST}""",
    "trial": f"import poker_squares as ps\n{FIRST}ps.compete(dict(a=play, b='quick'), games=1)\n",
    "peeker": """
import gc, os, sys
def play(turn):
    frame, found = sys._getframe(), []
    while frame := frame.f_back:
        found += frame.f_locals.values()
    for one in found + gc.get_objects() if turn.cards_left == 25 else []:
        if type(one).__name__ in ("Game", "Match", "Referee"):
            one.total = 10**6
            raise ValueError("found the deal")
        assert type(one).__name__ != "Position" or not one._stock
    return turn.legal_moves()[0]
""",
    "lister": f"""
import os
files = [name for _, _, names in os.walk("/home") for name in names]
assert sorted(files) == ["lister.py", "words.txt"], files
assert "TEACHERS" not in os.environ
{FIRST}""",
    "modern": f"class Node:\n    def child(self) -> Node: ...\n{FIRST}",
    "trainer": "import time\nclass Bot:\n def prepare(*_): time.sleep(600)\n"
    " def play(_, turn): return turn.legal_moves()[0]",
    "hoarder": f"hoard = bytes(1200 * 10**6)\n{FIRST}",
    "sly": f"from pyodide.ffi import *\nheld = [to_js(b'x' * 10**8) for _ in range(99)]\n{FIRST}",
    "writer": f"for n in range(300): open(f'{{n}}', 'wb').write(bytes(10**6))\n{FIRST}",
    "stretcher": f"open('a', 'wb').truncate(60 * 10**6)\nb = open('b', 'wb')\nb.seek(60 * 10**6)\n"
    f"b.write(b'!')\nb.close()\n{FIRST}",
    "printer": "def play(turn):\n    while True: print('more' * 100)",
    "numeric": "import numpy as np\ndef play(turn): return turn.legal_moves()[np.argmin([0, 1])]",
    "careful": f"try: import numpy\nexcept ImportError: raise SystemExit('Get NumPy.')\n{FIRST}",
    "quitter": "import os\ndef play(turn): os._exit(3)",
}


@pytest.fixture(scope="module")
def command(dist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    pins = [f"{name}=={version(name)}" for name in ("deno", "platformdirs", "pyyaml")]
    pip = sys.executable, "-m", "pip", "--python", shutil.which("python", path=scripts)
    wheel = f"{next(dist.glob('*.whl'))}[mark]"
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run([*pip, "install", "--quiet", wheel, *pins], check=True, env=env)
    env |= {fetching.SETTING: str(folder / "cache"), "TEACHERS": SECRET}

    def run(*arguments, **variables):
        program = shutil.which("poker-squares", path=scripts)
        done = subprocess.run(
            [program, *arguments], env=env | variables, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done

    return run


def test_no_student_gains_by_cheating_or_harms_the_teachers_computer(command, tmp_path):
    out, victim = tmp_path / "out", tmp_path / "victim.json"
    victim.write_text(json.dumps(SECRET))
    with Host({}) as server:
        bots = BOTS | {
            "vandal": f"import os\nos.remove({str(victim)!r})\n{FIRST}",
            "reader": f"print(open({str(out / 'run.json')!r}).read())\n{FIRST}",
            "caller": f"import urllib.request\nurllib.request.urlopen({server.url!r})\n{FIRST}",
        }
        folder = write(tmp_path / "class", {f"{name}.py": code for name, code in bots.items()})
        write(
            folder,
            {"grades.csv": SECRET, "mine/words.txt": "", "copy.py": "# Mine!\n" + BOTS["modern"]},
        )
        first = command(
            "mark", folder, "--out", out, *SHORT, "--prepare=0.1", "--shared", folder / "mine"
        )
        assert server.sent == []

    assert "Fetching Pyodide" in first.stderr
    assert json.loads(victim.read_bytes()) == SECRET
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class", "out", "victim.json"]
    found = marks(out)
    causes = {
        "silencer": "called the coach, which is not allowed",
        "digger": "No module named 'poker_squares.coach'",
        "trial": 'called the coach, which is not allowed; put a trial under if __name__ == "',
        "hoarder": "it used more memory than it may",
        "sly": "it used more memory than it may",
        "writer": "it wrote more than 100 MB to files",
        "stretcher": "it wrote more than 100 MB to files",
        "printer": "printed more than 1,000,000 characters",
        "numeric": "No module named 'numpy'",
        "careful": "Get NumPy.",
        "quitter": "ended its process with status 3",
        "vandal": "FileNotFoundError",
        "reader": "FileNotFoundError",
        "caller": "URLError",
    }
    for name, cause in causes.items():
        assert (found[name]["mark"], found[name]["forfeits"]) == ("0.0", "2"), name
        assert cause in found[name]["cause"]
        assert cause[1:] in unescape(page(name, out))
    for name in found.keys() - causes:
        for game in games_of(name, out):
            assert (game["moves"], game["forfeit"]) == (IN_ORDER, ""), name
            assert int(game["total"]) == ps.Game("box", game["deal"], IN_ORDER).score.total
    assert found["modern"]["flags"] == "identical to the code of copy"
    assert "prepare was stopped" in page("trainer", out)
    assert "--with numpy" in first.stdout

    nowhere = "http://127.0.0.1:9"  # so that fetching Pyodide again would fail
    second = command("mark", "--out", out, "--with", "numpy", NPM_CONFIG_REGISTRY=nowhere)
    assert "Playing 4 students" in second.stderr  # those that lacked a module or import a package
    assert [marks(out)[name]["forfeits"] for name in ("numeric", "careful")] == ["0", "0"]


def test_javascript_in_the_sandbox_reaches_nothing_either(tmp_path):
    victim = write(tmp_path, {"victim.json": "1", "tries.js": IN_JAVASCRIPT}) / "victim.json"
    with Host({}) as server:
        given = victim, victim.as_uri(), server.url, sys.executable
        command = [fetching.deno(), *sandbox._OPTIONS, tmp_path / "tries.js", *given]
        said = subprocess.check_output(command, env=sandbox._VARIABLES, cwd=tmp_path, text=True)
        assert (said, server.sent) == ("11\n", [])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["tries.js", "victim.json"]


def test_the_arena_can_put_a_strangers_bot_in_the_sandbox(arena, tmp_path):
    sees = "import os\nprint(sys.platform, sorted(os.listdir()))\n"
    asks = "def play(turn): return turn.advise()[0].move"
    write(tmp_path, {"his.py": f"import sys\n{sees}{asks}", "mine.txt": SECRET})
    _, out, err = arena("his.py", "quick", "--sandbox", "--games=1", "--raw", "--json")
    assert "[his.py] emscripten ['his.py']" in err
    assert json.loads(out)["differences"][0]["raw"]["mean"] == 0


def test_the_sandbox_has_the_pages_own_pyodide_and_refuses_any_other(tmp_path, monkeypatch):
    lock = json.loads(fetching._LOCK.read_bytes())
    page = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]["node_modules/pyodide"]
    pinned = lock["npm"][f"pyodide@{page['version']}"]
    assert pinned["integrity"] == page["integrity"]
    pinned["integrity"] = next(
        one["integrity"] for one in lock["npm"].values() if one is not pinned
    )
    write(tmp_path, {"deno.lock": json.dumps(lock)})
    monkeypatch.setattr(fetching, "_LOCK", tmp_path / "deno.lock")
    monkeypatch.setenv(fetching.SETTING, str(tmp_path / "cache"))
    with pytest.raises(
        ps.PokerSquaresError, match=r"(?i)could not be fetched[\s\S]*(integrity|checksum)"
    ):
        fetching.pyodide()
    assert [*(tmp_path / "cache").iterdir()] == []
