"""Each lesson, and each broken or hostile bot, in one page that stays open from test to test.

Every run starts a Python, which takes seconds. So the usual test run has only the hosted page, and
leaves out what is marked `thorough`. `python3 build.py browsers` runs it all, in Firefox too.
"""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from poker_squares.lab.lessons import FIRST_LESSON, LESSONS
from poker_squares.lab.library import STANDARD_LIBRARY
from tests.support.lab_page import LabPage
from tests.support.site import SITE
from tools import browsers
from tools.env import ROOT
from tools.serve import Host, files_in

ONLY_IN = os.environ.get(browsers.LAB_SETTING)
MAIN = "from poker_squares.cli import main; main()"
thorough = pytest.mark.skipif(not ONLY_IN, reason="left to `build.py browsers`")
PLAY = "\ndef play(turn):\n    return turn.legal_moves()[0]\n"
IN_SECOND_GAME = """\
import os, sys
turns = 0
def play(turn):
    global turns
    turns += 1
    if turns == 28:
        {}
    return turn.legal_moves()[0]
"""
SEARCHES = """\
import gc
gc.unfreeze()
wanted = "Game", "Match", "Referee", "Run", "Runner"
print(*[type(one).__name__ for one in gc.get_objects() if type(one).__name__ in wanted])
"""
# The worker's own `fetch` is replaced while Python starts, so this takes the browser's.
ESCAPES = """\
import js
from pyodide.ffi import to_js

def script(text):
    blob = js.Blob.new(to_js([text]), type="text/javascript")
    return js.URL.createObjectURL(blob)

def request():
    asked = js.XMLHttpRequest.new()
    asked.open("GET", URL + "request", False)
    asked.send()

URL = "{url}/caught/"
ways = dict(
    request=request,
    fetch=lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, URL + "fetch"),
    script=lambda: js.WorkerGlobalScope.prototype.importScripts.call(js.self, URL + "script"),
    socket=lambda: js.WebSocket.new(URL.replace("http", "ws") + "socket"),
    events=lambda: js.EventSource.new(URL + "events"),
    font=lambda: js.FontFace.new("a", "url(" + URL + "font)").load(),
    worker=lambda: js.Worker.new(script("fetch('" + URL + "worker'); import('" + URL + "module')")),
    channel=lambda: js.BroadcastChannel.new("lab").postMessage("caught"),
    storage=lambda: js.localStorage,
    database=lambda: js.indexedDB.open("caught"),
    caches=lambda: js.caches.open("caught"),
    page=lambda: js.parent,
)
refused = []
for name, way in ways.items():
    try:
        way()
    except Exception:
        refused.append(name)
print(js.origin, *refused)
"""


@pytest.fixture(scope="module")
def server(dist):
    with Host(files_in(dist / "site", SITE)) as host:
        yield host


@pytest.fixture(scope="module", params=["hosted", "file"] if ONLY_IN else ["hosted"])
def open_lab(request, dist, server):
    is_file = request.param == "file"
    url = (dist / "poker-squares-lab.html").as_uri() if is_file else f"{server.url}{SITE}lab.html"
    with ExitStack() as stack:
        if ONLY_IN == "firefox":
            driver = stack.enter_context(browsers.firefox())
            driver.get(url)
            yield LabPage(lambda expression: browsers.read(driver, expression))
        else:
            page = stack.enter_context(request.getfixturevalue("browser").new_context()).new_page()
            page.goto(url)
            yield LabPage(page.evaluate)


@pytest.fixture
def lab(open_lab):
    open_lab.set(rules="box", opponent="", games=1, limit=30)
    return open_lab


@thorough
@pytest.mark.parametrize("id", LESSONS)
def test_a_lessons_solution_reaches_its_goal(lab, id):
    lab.click("#tab-lesson")
    lab.wait("#lesson")
    lab.click(f"#lesson-{id}")
    lab.wait(f"#lesson-{id}[aria-current]")
    lab.type(LESSONS[id].solution)
    assert lab.run(opponent="") == "done"
    assert lab.has("[data-id=passed]"), lab.text("#results")


@thorough
def test_a_bot_plays_the_games_that_it_plays_in_the_arena(lab, tmp_path):
    code = FIRST_LESSON.solution.replace("count(card.rank)", "count(card.rank), random.random()")
    (tmp_path / "bot.py").write_text(code := "import random\n" + code)
    command = [sys.executable, "-c", MAIN, "arena", tmp_path / "bot.py", "level3"]
    options = ["--games=3", "--jobs=1", "--json"]
    done = subprocess.run(
        [*command, *options],
        env=os.environ | {"PYTHONPATH": str(ROOT / "engine")},
        capture_output=True,
        check=True,
    )
    means = [f"{bot['raw']['mean']:.1f}" for bot in json.loads(done.stdout)["bots"]]
    lab.follow_link_to(code)
    assert lab.run(games=3, opponent="level3") == "done"
    assert [lab.text(f"[data-figure={id}] b") for id in ("mine", "theirs")] == means


def test_the_standard_library_is_there(lab):
    uses = (
        "from __future__ import annotations\n"
        f"import {', '.join(STANDARD_LIBRARY)}\n"
        "@dataclasses.dataclass\nclass Seen:\n    count: typing.Optional[int]\n"
        "print(copy.deepcopy(Seen(statistics.mode([2, 2, 3]))), fractions.Fraction(2, 4),"
        " datetime.datetime.strptime('2020', '%Y').year, heapq.nlargest(1, [1, 5]),"
        " collections.Counter('aab').most_common(1),"
        " pickle.loads(pickle.dumps(decimal.Decimal(1))))"
    )
    lab.follow_link_to(uses + PLAY)
    assert lab.run() == "done", lab.text("#failure")
    assert lab.printed() == "Seen(count=2) 1/2 2020 [5] [('a', 2)] 1\n"


@thorough
@pytest.mark.parametrize(
    ("code", "cause", "line"),
    [
        ("def play(turn):\nreturn 1", "syntax", 2),
        ("import math\nimport numpy", "missing", 2),
        ("import random\ndef play(turn):\n    random.choice([])", "raised", 3),
    ],
    ids=["syntax", "missing", "raised"],
)
def test_an_error_shows_its_line_and_only_the_students_frames(lab, code, cause, line):
    lab.follow_link_to(code)
    lab.run()
    assert (lab.failure, lab.text("#trace").count("File ")) == (cause, 1)
    lab.wait(".cm-lintRange")
    assert lab.text(".cm-line:has(.cm-lintRange)") == code.splitlines()[line - 1]


WRONG = """\
def helper(turn):
    return turn.cards_left
def play(turn):
    if helper(turn) == 23:
        {}
        return None
    return turn.legal_moves()[0]
"""


@pytest.mark.parametrize(
    ("code", "cause", "line"),
    [
        (WRONG.format("return (0, 0)"), "illegal", 5),
        (WRONG.format("while helper(turn): pass"), "time", 5),
        (WRONG.format("return 3"), "not-a-move", 5),
        (WRONG.format("return turn.card"), "card", 5),
        (WRONG.format("return 'discard'"), "no-discard", 5),
        (WRONG.format("pass"), "no-return", 6),
        ("\ndef play():\n    return 'A'", "arguments", 2),
        *(
            pytest.param(*case, marks=thorough)
            for case in [
                (WRONG.format("while True: print('more')"), "printing", 5),
                ("class Bot:\n  def play(self, turn):\n    return 'A'", "illegal", 3),
                ("\nclass Bot:\n  def Play(self, turn):\n    return 'A'", "no-method", 2),
                ("class Bot:\n  def __init__(self, n): pass\n  play = print", "arguments", 2),
            ]
        ),
    ],
    ids=lambda value: value if "\n" not in str(value) else "",
)
def test_a_failure_with_no_traceback_shows_its_line(lab, code, cause, line):
    lab.follow_link_to(code)
    lab.run(limit=1 if cause == "time" else 30)
    assert (lab.failure, lab.on("#failure", "node.dataset.line")) == (cause, str(line))
    lab.wait(".cm-lintRange")
    assert lab.text(".cm-line:has(.cm-lintRange)") == code.splitlines()[line - 1]
    assert lab.has("#failure [data-letter=A][data-heat]") == (cause == "illegal")


@thorough
def test_a_bot_that_always_hangs_has_as_many_games_as_hangs(lab):
    lab.follow_link_to("def play(turn):\n    while True:\n        pass")
    assert (lab.run(games=5, limit=1), lab.games) == ("gave-up", 3)


@thorough
@pytest.mark.parametrize(
    ("move", "cause"), [("legal_moves()[0]", None), ("advise()[0].move", "withheld")]
)
def test_a_bot_is_marked_without_the_coach(lab, move, cause):
    lab.follow_link_to(f"def play(turn):\n    return turn.{move}")
    lab.set(system="british", games=2)
    lab.settle()
    lab.click("#mark")
    lab.wait("[data-figure=mark]")
    assert lab.failure == cause
    assert 0 <= float(lab.text("[data-figure=mark] b")) < 30


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        pytest.param("while True: pass", "time", marks=thorough),
        ("while True: print('more')", "printing"),
        pytest.param("(again := lambda: again())()", "recursion", marks=thorough),
        pytest.param("hoard = [bytes(10**7) for _ in range(60)]", "memory", marks=thorough),
        pytest.param("os._exit(0)", "crash", marks=thorough),
    ],
    ids=["loop", "printing", "recursion", "memory", "exit"],
)
def test_a_runaway_forfeits_one_game_and_the_others_are_played(lab, statement, cause):
    lab.follow_link_to(IN_SECOND_GAME.format(statement))
    assert lab.run(games=3, limit=1 if cause == "time" else 30) == "done"
    assert (lab.failure, lab.games) == (cause, 3)
    assert "deal 2 at move 3" in lab.text("#failure h3")
    assert statement in lab.text(".cm-content")
    if "print" in statement:
        assert lab.has("[data-id=cut]")
        assert len(lab.text(".printed pre")) < 2010


@thorough
def test_recursion_past_the_browsers_own_stack_is_survived(lab):
    deeper = "sys.setrecursionlimit(10**8); (again := lambda _: [*map(again, [0])])(0)"
    lab.follow_link_to(IN_SECOND_GAME.format(deeper))
    assert lab.run(games=2) == "done"
    assert (lab.failure, lab.games) == ("recursion", 2), lab.text("#failure")


def test_stop_ends_a_loop_and_keeps_the_finished_games(lab):
    lab.follow_link_to(IN_SECOND_GAME.format("while True: pass"))
    lab.start(games=3)
    lab.wait("#progress[data-games='1']")
    lab.click("#stop")
    assert (lab.end(), lab.games, lab.failure) == ("stopped", 1, None)
    assert lab.read("document.querySelectorAll('iframe').length") == 2  # the spares
    assert lab.run(games=1) == "done"


def test_a_bot_reaches_no_server_and_no_storage(lab, server):
    lab.read("void (new BroadcastChannel('lab').onmessage = () => { window.caught = true })")
    waits = "import time\ntime.sleep(0.5)"
    lab.follow_link_to(ESCAPES.format(url=server.url) + waits + PLAY)
    stored = lab.read("Object.keys(localStorage).length")
    assert lab.run() == "done", lab.text("#failure")
    origin, *refused = lab.printed().split()
    assert origin == "null"
    assert {"request", "script", "storage", "database", "page"} <= set(refused)
    assert [path for path, _ in server.sent if "caught" in path] == []
    assert lab.read("[window.caught ?? false, Object.keys(localStorage).length]") == [False, stored]


def test_what_a_bot_prints_raises_or_returns_is_only_text(lab):
    markup = "<img src=x onerror=alert(1)><b id=caught>"
    lab.follow_link_to(f"def play(turn):\n    print({markup!r})\n    raise ValueError({markup!r})")
    lab.run()
    assert markup in lab.text("#trace")
    assert markup in lab.text(".printed")
    assert "raise" in lab.text(".cm-line:has(.cm-lintRange)")
    assert not lab.has("#caught, img[onerror]")


@thorough
@pytest.mark.parametrize(
    "message", ["'[\"end\", 100]'", "''", "js.Object.new()"], ids=["lie", "flood", "objects"]
)
def test_a_bot_that_floods_its_referee_forfeits_that_game(lab, message):
    flood = f"while 1: js.port.postMessage({message})"
    lab.follow_link_to("import js\n" + IN_SECOND_GAME.format(flood))
    assert (lab.run(games=3), lab.games, lab.failure) == ("done", 3, "garbled")


def test_a_bot_finds_neither_the_deal_nor_its_rival_in_its_python(lab):
    lab.follow_link_to(SEARCHES + PLAY)
    assert lab.run(opponent="level1") == "done", lab.text("#failure")
    assert lab.printed().split() == ["Runner"]


@thorough
def test_a_slow_prepare_is_interrupted_and_the_bot_plays_on(lab):
    lab.follow_link_to(
        "class Bot:\n def prepare(*_):\n  while True: pass\n play = lambda _, t: t.legal_moves()[0]"
    )
    assert (lab.run(), lab.failure) == ("done", None)
    assert "prepare was stopped" in lab.printed()
