"""Draws, hints, the review, practice and the analysis board, as the page shows them."""

import json

import pytest

import poker_squares as ps
from poker_squares.coach import advice
from poker_squares.core.cells import LETTERS
from poker_squares.links import Link
from poker_squares.steps import finish
from poker_squares.teaching.draws import draws
from poker_squares.teaching.puzzles import puzzles
from poker_squares.teaching.review import review
from poker_squares.teaching.strategy import tips
from tests.support.games import HIGHEST, played
from tests.support.tab import Tab, stored, wait

pytestmark = pytest.mark.usefixtures("shallow_coach")

DEAL = "#rules=box&deal=42"
ROYAL = f"#grid=AH+KH+--+JH+TH{'+--' * 20}&card=QH"


def thought(tab):
    tab.work(until=lambda: tab.message != "thinking")
    return {cell["data-cell"]: cell for cell in tab.table.all("[data-heat]")}


def finished_tab():
    tab = Tab({}, DEAL)
    tab.play(LETTERS)
    tab.work()
    return tab


def shown(tab):
    return ps.Grid(cell["data-shows"] for cell in tab.body.all(".cell"))


def test_an_open_line_tells_its_draw_and_the_cards_for_it_without_assisting():
    tab = Tab({}, DEAL)
    tab.play("AFGKPBH")
    found = draws(tab.game.grid, tab.game.card, tab.game.rules)
    tab.click("[data-line=column-1]")
    assert tab.find("#waiting").one(".strip")["data-example"].split() == list(found[5].cards)
    assert tab.reply["light"] == "AFKPU"
    tab.play("Y")
    assert (tab.table.all("#waiting"), tab.reply["light"], tab.is_assisted) == ([], "", False)


def test_any_empty_cell_can_be_asked_about_without_playing_it():
    tab = Tab({}, DEAL)
    tab.play("AB")
    tab.do("hint")
    thought(tab)
    tab.click("#ask")
    for cell in "CMY":
        tab.do("cell", cell=cell)
        assert (tab.message, tab.filled) == ("asked", "AB")
    assert " Y" in tab.find("#message").text
    tab.do("cell", cell="A")
    assert (tab.message, tab.find("#screen")["data-asking"]) == ("cell-taken", True)
    tab.click("#ask")
    assert not tab.table.all("[data-asking]")
    tab.play("Y")
    assert tab.filled == "ABY"


def test_hints_aim_for_what_the_player_chooses_and_give_the_chance():
    tab = Tab({}, DEAL)
    tab.play("AG")
    tab.do("hint")
    assert "Best" in [cell["data-mark"] for cell in thought(tab).values()]
    tab.click("#ask")
    tab.click("#aim")
    marks, for_the_win = thought(tab), tab.game.advise("deep", "win")
    assert [cell for cell in marks if marks[cell]["data-heat"] == "best"] == [for_the_win[0].cell]
    for choice in for_the_win:
        percent = float(marks[choice.cell]["data-mark"].strip("<%"))
        assert percent == pytest.approx(100 * choice.win_chance, abs=0.5)
    assert tab.find("#goal").text.startswith(marks[for_the_win[0].cell]["data-mark"])
    assert tab.store["setting/goal"] == "win"


def test_with_the_mark_out_of_reach_a_hint_for_the_win_shows_points():
    tab = Tab({"setting/goal": "win"}, DEAL)
    tab.play(LETTERS[:23])
    tab.do("hint")
    assert "Best" in [cell["data-mark"] for cell in thought(tab).values()]
    assert tab.find("#goal").text.startswith("0%")


def test_the_review_steps_through_every_move_and_its_accuracy_is_stored():
    tab, truth = finished_tab(), finish(review(played("box", 42)))
    assert [(game["accuracy"], tuple(game["mistakes"])) for game in stored(tab.store)] == [
        (truth.accuracy, truth.mistakes)
    ]
    tab.open("review")
    parts = [
        tab.find(f"[data-figure={id}]").one("dd").text for id in ("average", "luck", "decisions")
    ]
    tab.click("#review-next")
    for number, step in enumerate(truth.steps):
        assert shown(tab) == played("box", 42, LETTERS[: number + 1]).grid
        assert tab.find("#review-move")["data-grade"] == step.grade
        better = [cell["data-letter"] for cell in tab.body.all("[data-heat=best]")]
        assert better == [step.best] * (step.grade != "best")
        tab.click("#review-next")
    assert tab.find("#review-move")["data-move"] == 24
    assert round(sum(float(part.replace("−", "-")) for part in parts), 1) == tab.game.score.total


def test_the_coach_has_little_left_to_do_after_the_last_card(monkeypatch):
    def deep(*position):
        searches.append(position)
        return advice.EFFORTS["quick"](*position)

    searches, tab = [], Tab({}, DEAL)
    monkeypatch.setitem(advice.EFFORTS, "deep", deep)
    tab.play(LETTERS[:20])  # too fast for it to keep up
    for cell in LETTERS[20:]:
        tab.work()
        tab.play(cell)
    before = len(searches)
    tab.work()
    assert len(searches) == before
    assert tab.record.par
    assert tab.record.review


def test_any_finished_game_in_the_history_can_be_reviewed_and_tried_again():
    old = {"format": 1, "rules": "american", "deal": 7, "moves": LETTERS, "started": 5}
    tab = Tab({}, DEAL)
    tab.play("A")
    tab.store["game/7/a"] = json.dumps(old)
    tab.open("statistics", rules="american")
    tab.click(".resume")
    tab.open("result")
    tab.click("#open-review")
    assert json.loads(tab.store["game/7/a"]).items() > old.items()
    tab.click("#review-next")
    tab.click("#review-next")
    tab.click("#review-retry")
    assert (tab.game, tab.is_assisted) == (played("american", 7, "A"), True)


def test_mistakes_are_posed_again_and_those_missed_come_back_later():
    tab = finished_tab()
    steps = [finish(review(tab.game)).steps[number] for number in tab.record.review.mistakes]
    tab.open("practice")
    tab.click("#practise-more")
    for step, cell, result in zip(
        steps,
        (steps[0].move, steps[1].best, steps[2].best),
        ("wrong", "right", "right"),
        strict=True,
    ):
        assert shown(tab) == step.game.grid
        tab.click(f"[data-letter={cell}]")
        tab.click(f"[data-letter={step.best}]")  # which only asks about it
        assert tab.find("#exercise-text")["data-result"] == result
        assert f"cell {step.move}" in tab.find("#exercise-played").text
        tab.click("#exercise-next")
    assert tab.open("practice").one("#practise-more")["data-solved"] == 2
    wait(minutes=10)
    tab.click("#practise-more")
    assert shown(tab) == steps[0].game.grid


def test_every_answer_to_a_puzzle_is_accepted_and_progress_is_exported():
    puzzle = next(one for one in puzzles() if len(one.answers) > 1)
    for cell in puzzle.answers:
        tab = Tab({})
        tab.open("exercise", course="more", id=puzzle.id)
        tab.click(f"[data-letter={cell}]")
        assert tab.find("#exercise-text")["data-result"] == "right"
    other = Tab({})
    other.open("exercise", course="more", id=puzzle.id)
    other.do(
        "answer", cell=next(one for one in puzzle.grid.empty_cells if one not in puzzle.answers)
    )
    exports = [tab.export(), other.export()]
    for device in (tab, other):
        for export in exports:
            device.import_text(export)
        assert device.open("practice").one("#practise-more")["data-solved"] == 1


def test_a_posed_game_is_played_on_shared_and_never_stored():
    tab = Tab({}, DEAL)
    tab.play("AB")
    before = dict(tab.store)
    tab.follow(f"{ROYAL}&theme=dark")
    assert len(thought(tab)) == 21
    tab.play("CF")
    tab.do("undo")
    shared = Link.read(tab.open("share").one("#shared-position").text)
    assert (shared.grid, shared.card) == (tab.game.grid, tab.game.card)
    assert (Link.read(tab.link), "theme=dark" in tab.link) == (shared._replace(goal=""), True)
    tab.close()
    tab.play(LETTERS[5:])
    tab.work()
    assert (tab.message, tab.store) == ("posed", before)
    assert tab.statistics()["played"] == "0"
    tab.click("#leave-pose")
    assert (tab.filled, tab.is_assisted, tab.link) == ("AB", False, "#theme=dark")


def test_a_new_game_after_a_posed_one_can_be_taken_back():
    tab = Tab({}, ROYAL)
    tab.do("new_game")
    tab.do("go_back")
    assert (tab.filled, tab.card, bool(tab.table["data-posed"])) == ("ABDE", "QH", True)


@pytest.mark.parametrize("in_a_new_tab", [False, True])
def test_analysing_the_game_in_hand_marks_it_assisted_once_advice_is_shown(in_a_new_tab):
    tab = Tab({}, DEAL)
    tab.play("ABCD")
    key = tab.key
    tab.do("set_up")
    tab.do("put", card="2C")  # a small change disguises nothing
    tab.click("#pose-analyse")
    assert "assisted" not in tab.store[key]
    thought(Tab(tab.store, tab.link) if in_a_new_tab else tab)
    assert "assisted" in tab.store[key]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (ROYAL.replace("QH", "AH"), "already on A"),
        (ROYAL.replace("KH", "AH"), "AH is repeated"),
        (ROYAL.replace("+TH", ""), "found 24"),
        (ROYAL.replace("QH", "QX"), "'QX' is not a card"),
        (f"{ROYAL}&rules=shuffle", "without swapping"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(link, cause):
    assert cause in Tab({}, link).find("#bad-link-text").text


@pytest.mark.parametrize("journey", ["{}", "see (https://example.org/{}).", "<{}>"])
def test_a_posed_link_survives_being_pasted(journey):
    tab = Tab({})
    tab.do("open_typed", text=journey.format(ROYAL.replace("&", "&amp;")))
    assert (tab.filled, tab.card) == ("ABDE", "QH")


@pytest.mark.parametrize("rules", ps.RULES)
def test_help_gives_the_strategy_for_the_rules_in_play(rules):
    tab = Tab({}, f"#rules={rules}")
    assert not tab.open("help").all("[data-tip]")
    body = tab.open("help", part="strategy")
    found = [tip["data-tip"] for tip in body.all("[data-tip]")]
    assert found == [tip.id for tip in tips(ps.RULES[rules])]
    assert found or body.all("#help-rows")


def test_a_full_posed_grid_has_no_review():
    tab = Tab({}, f"#grid={'+'.join(HIGHEST.split())}")
    assert not tab.open("result").all("#open-review")
    tab.do("open", panel="review")
    assert tab.find("#note")["data-id"] == "not-finished"
