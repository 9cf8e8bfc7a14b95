"""What the table and the panels show."""

import ast
import re
from gettext import NullTranslations
from pathlib import Path

import pytest

import poker_squares as ps
from poker_squares import page
from poker_squares.core.cells import LETTERS
from poker_squares.page import routes
from poker_squares.page.routes import ROUTES
from poker_squares.text import languages, messages
from poker_squares.text.regions import region
from tests.support.games import DATA, played
from tests.support.tab import PANEL_ARGS, PANELS, Tab, stored
from tools.env import ROOT
from tools.protocol import TARGET, declarations

DEAL = "#rules=box&deal=42"
ENGINE = Path(ps.__file__).parent


def cells(tab, selector):
    return "".join(cell["data-cell"] or "" for cell in tab.table.all(selector))


def test_the_page_is_checked_against_the_protocol_as_it_is_now():
    assert TARGET.read_text(encoding="utf-8") == declarations(), "run `python3 build.py protocol`"


def test_every_action_that_is_sent_has_a_route_and_every_route_is_sent():
    engine, web = ROOT / "engine/poker_squares", ROOT / "web"
    files = [*engine.glob("page/**/*.py"), *engine.glob("ui/*.py"), web / "main.js"]
    files = [path for path in [*files, *web.glob("ui/*.js")] if path.name != "routes.py"]
    text = "".join(path.read_text("utf-8") for path in files)
    sent = {*re.findall(r'\b(?:does\(|action\(|do: )\s*"(\w+)"', text)}
    assert sent - {*routes.ROUTES} == {"timer"}
    assert [do for do in routes.ROUTES if f'"{do}"' not in text] == []


def test_the_board_is_told_its_legal_targets():
    tab = Tab({}, "#rules=shuffle&deal=42")
    assert (cells(tab, "[data-target]"), tab.table.all("[data-drag]")) == ("", [])
    tab.play("AB")
    tab.do("flip")
    assert (cells(tab, "[data-target]"), cells(tab, "[data-drag]")) == (LETTERS[2:], "AB")
    tab.do("cell", cell="B")
    assert cells(tab, "[data-target]") == LETTERS.replace("B", "")
    tab.do("cell", cell="A")
    assert [motion["origin"][-3] for motion in tab.reply["motions"]] == ["B", "A"]


def test_a_refusal_changes_nothing_and_stays_until_the_next_move():
    tab = Tab({}, DEAL)
    tab.play("A")
    reply = tab.do("cell", cell="A")
    assert (reply["writes"], reply["say"]) == ({}, ["Cell A is taken."])
    assert reply["motions"] == [{"kind": "refuse", "at": '[data-cell="A"]'}]
    tab.open("menu")
    assert tab.find("#note").text == ""
    tab.close()
    tab.send("work")
    assert tab.message == "cell-taken"
    tab.play("B")
    assert tab.message == ""


def test_the_coach_is_idle_until_the_player_moves():
    tab = Tab({}, DEAL)
    for _ in range(5):
        tab.send("work")
    assert "work_in" not in tab.reply
    assert tab.do("cell", cell="A")["work_in"] > 0


def test_swap_hints_lead_to_par_and_to_a_win():
    tab = Tab({}, "#rules=american-shuffle")
    tab.work()
    best = ps.arrange(tab.game.grid, tab.game.rules).total
    assert not tab.is_assisted
    while tab.game.score.total < best:
        tab.do("hint")
        tab.play(cells(tab, "[data-heat=best]"))
        assert len(tab.game.moves) < 50
    assert tab.message == "reached"
    tab.click("#finish")
    assert (tab.table["data-verdict"], tab.is_assisted) == ("won", True)
    assert stored(tab.store)[0]["par"] == best


def test_a_player_who_beats_the_solver_is_told_so(monkeypatch):
    def poor_search(cards, rules):
        yield
        return ps.Arrangement(ps.Grid(cards), ps.score(cards, rules).total, False)

    monkeypatch.setattr("poker_squares.solver.search", poor_search)
    tab = Tab({}, "#rules=american-shuffle&deal=42")
    tab.work()
    game = tab.game
    target = max(LETTERS[1:], key=lambda cell: game.move("A", cell).score.total)
    tab.play("A" + target)
    assert f"You have beaten the best found, {game.score.total}!" in tab.find("#message").text
    tab.do("hint")
    assert (tab.message, tab.is_assisted) == ("no-better", False)
    tab.do("finish")
    assert "the best layout found. You beat it!" in tab.find("#message").text


def test_what_is_read_out():
    tab = Tab({}, DEAL)
    tab.play("AB")
    assert tab.reply["say"] == ["Nine of hearts on B. Your card: five of diamonds."]
    tab.play("CDE")
    assert "Row 1: nothing, 0 points." in tab.reply["say"][0]
    tab.focus = "B"
    assert tab.do("read_lines", way="column")["say"][0].startswith(
        "Column 2: nothing so far. Nine of hearts, empty, empty, empty, empty."
    )
    assert tab.reply["light"] == "BGLQV"
    assert tab.do("read_standing")["say"] == ["Face-up card: three of hearts. 20 left. Total 0."]


def test_the_help_agrees_with_the_engine():
    body = Tab({}).open("help")
    rows = body.one(".hands").one("tbody").all("tr")
    assert len(rows) == 9
    for row in rows:
        example = row.one("[data-example]")["data-example"] + " --" * 20
        lines = [ps.score(example, rules).lines[0] for rules in ("box", "american")]
        assert row.one("[data-hand]")["data-hand"] == lines[0].hand.id
        assert [cell.text for cell in row.all("td")] == [str(line.points) for line in lines]
    assert ps.score(body.one(".square")["data-example"], "aisleriot").total == 254


def test_the_history_turns_its_pages_and_a_replay_plays():
    tab = Tab({})
    for deal in range(1, 23):
        tab.follow(f"#deal={deal}")
        tab.play("AB")
    assert len(tab.open("statistics").all("[data-game]")) == 20
    tab.click("#older")
    assert [game["data-game"].split("/")[1] for game in tab.body.all("[data-game]")] == ["2", "1"]
    assert [len(game.all("button")) for game in tab.body.all("[data-game]")] == [1, 1]
    tab.open("replay", link="#rules=box&deal=1&moves=AB")
    tab.click("#replay-play")
    tab.end_pause()
    shown = [cell["data-shows"] for cell in tab.body.all(".cell")]
    assert shown == list(played("box", 1, "AB").grid)
    assert tab.find("#replay-next")["aria-disabled"]


def test_the_coach_plays_another_deal_until_it_is_paused_or_closed():
    tab = Tab({}, DEAL)
    tab.play("A")
    tab.do("watch_coach")
    tab.end_pause()
    tab.end_pause()
    tab.click("#replay-play")
    tab.end_pause()
    assert len(tab.body.all("[data-shows]")) == 2
    tab.click("#replay-play")
    tab.close()
    tab.end_pause()
    assert (tab.panel, tab.filled, tab.is_assisted) == (None, "A", False)


def test_a_new_worker_takes_over_the_open_panel():
    tab = Tab({}, f"{DEAL}&moves=ABC")
    tab.click("#replay-next")
    tab.restart()
    assert tab.find("#replay-text")["data-step"] == 1


def test_a_theme_from_a_link_holds_until_the_player_chooses_one():
    tab = Tab({"setting/theme": "light"}, "#theme=dark")
    assert tab.screen["root"]["data-theme"] == "dark"
    tab.link = ""
    tab.do("look")
    assert tab.screen["root"]["data-theme"] == "light"
    tab.follow("#theme=dark")
    tab.open("settings")
    tab.click("[value=auto]", value="auto")
    assert tab.screen["root"]["data-theme"] == tab.store["setting/theme"] == "auto"


def test_every_message_is_a_literal_that_gettext_can_find():
    calls = [
        (path.name, node)
        for path in ENGINE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_", "ngettext")
    ]
    assert len(calls) > 200
    unfound = [
        (name, ast.unparse(call))
        for name, call in calls
        if not all(isinstance(text, ast.Constant) for text in call.args[:2])
    ]
    assert unfound == []


class Marked(NullTranslations):
    """A language that has no small letters."""

    def gettext(self, message):
        return re.sub(r"{.*?}|([a-z])", lambda found: "·" if found[1] else found[0], message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(many)


@pytest.fixture
def marked(monkeypatch):
    monkeypatch.setattr(languages, "speak", lambda code, tags: None)
    messages.use(Marked(), ",", ".")
    yield
    messages.use(NullTranslations(), ",", ".")


@pytest.mark.usefixtures("marked", "shallow_coach")
def test_every_word_on_every_panel_passes_through_gettext():
    english = region("en")
    names = re.findall(r"[A-Z]\w+", str([english.months, english.dates, english.weekdays]))
    from_cldr = re.compile(rf"\b({'|'.join(names)})\b")
    tab = Tab({}, DEAL)
    tab.play(LETTERS[::-1])
    tab.import_text((DATA / "format-1.json").read_text())
    tab.work()
    for panel in PANELS:
        tab.open(panel, **PANEL_ARGS.get(panel, {}))
        for node in (*tab.table, *tab.body):
            texts = [child for child in node.children if isinstance(child, str)]
            if node.tag != "textarea" and node["value"] not in languages.codes():  # links and names
                said = from_cldr.sub("", f"{texts} {node['aria-label'] or ''}")
                assert not re.search("[a-z]{2}", said), panel


def test_every_control_names_an_action_that_exists():
    views = (Path(page.__file__).parent / "views").rglob("*.py")
    shared = (Path(page.__file__).parents[1] / "ui").rglob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in (*views, *shared))
    assert {*re.findall(r'(?<![.\w])does\(\s*"(\w+)"', source)} <= {*ROUTES}
