"""The habit's card, the lessons and the habits in Statistics, as the page shows them."""

import json

import pytest

import poker_squares as ps
from poker_squares.page.queries.exercises import INSTEAD
from poker_squares.page.saves import evidence
from poker_squares.teaching.course import LESSONS
from tests.support.tab import Tab, wait

pytestmark = pytest.mark.usefixtures("shallow_coach")

DEAL, SUITS = 974877690, "AGMCLQXUWVHSBIJYRFTEPKNOD"


def suited(store=None):
    tab = Tab({} if store is None else store, f"#rules=box&deal={DEAL}")
    tab.play(SUITS)
    tab.work()
    return tab


def history(*levels, rules="box"):
    """A game by each of these opponents, oldest first."""
    store = {}
    for deal, level in enumerate(levels, 1):
        game = ps.Game(rules, deal)
        while not game.is_over:
            game = game.play(ps.opponent(level)(game))
        record = {"format": 2, "rules": rules, "deal": deal, "moves": game.moves, "started": deal}
        cells = "".join(move for move in game.moves if move.isalpha())
        done = {"accuracy": 50, "mistakes": [], "par": game.score.total, "par_cells": cells}
        store[f"game/{deal}/a"] = json.dumps(record | (done if rules == "box" else {}))
    return store


def opened(tab, panel, **args):
    tab.open(panel, **args)
    tab.work()
    return tab.body


def answer(tab, *, rightly):
    position = tab.sheet["opened"]["args"]["id"].split(INSTEAD)[-1]
    lesson = LESSONS[tab.sheet["opened"]["args"]["course"]]
    game, answers = next((p.game, p.answers) for p in lesson.positions if p.id == position)
    move = answers[0] if rightly else game.advise()[-1].move
    tab.do("answer", move=move)
    assert tab.find("#exercise-text")["data-result"] == ("right" if rightly else "wrong")
    tab.click("#exercise-next")


def test_results_name_the_suits_from_one_game_and_lead_to_the_players_own_position():
    tab = suited()
    card = tab.open("result").one("#habit")
    (habit, *_) = ps.habits([tab.game])
    assert (card["data-habit"], habit.headline() in card.text) == ("flushes", True)
    worst = habit.clearest
    assert card.one("[data-heat=best]")["data-letter"] == worst.better
    tab.click("#practise-habit")
    tab.click("#lesson-start")
    run = tab.sheet["opened"]["args"]["run"].split()
    assert len(run) == 5
    assert ps.Grid(c["data-shows"] for c in tab.body.all(".cell")) == worst.before(tab.game).grid
    tab.do("answer", cell=worst.better)
    assert worst.move in tab.find("#exercise-played").text
    entry = opened(tab, "practice").one("[data-suggested]")
    assert (entry["id"], entry["data-solved"]) == ("lesson-straights", 1)


def test_the_review_opens_on_the_habit_and_its_moves_name_the_cure():
    tab = suited()
    assert tab.open("review").one("#habit")["data-habit"] == "flushes"
    (habit, *_) = ps.habits([tab.game])
    assert habit.cure in tab.open("review", move=str(habit.clearest.at)).one("#review-tip").text
    assert not tab.open("review", move="0").all("#review-tip")
    tab.click("#review-back")
    assert tab.body.all("#habit")
    tab.close()
    key = tab.key
    tab.do("new_game")
    tab.do("resume", key=key)
    assert tab.open("review").all("#habit")


def test_the_card_is_there_after_a_reload_whatever_became_of_the_cache():
    tab = suited()
    before = tab.open("result").one("#habit").text
    for text in (tab.store[evidence.KEY], tab.store[evidence.KEY].replace("1", "2"), "", "[] []"):
        tab.store[evidence.KEY] = text
        tab.reload()
        assert opened(tab, "result").one("#habit").text == before


def test_the_cache_is_bounded_and_not_exported(monkeypatch):
    monkeypatch.setattr(evidence, "MOST_GAMES", 2)
    tab = Tab(history(2, 2, 2))
    assert opened(tab, "statistics").all("#habits")
    assert len(json.loads(tab.store[evidence.KEY].partition(" ")[2])) == 2
    assert "chances" not in tab.export()


def test_statistics_say_when_a_habit_is_cured_and_turn_to_the_next():
    tab = Tab(history(4, 4, 4, 4, 2, 2, 2, 2))
    section = opened(tab, "statistics").one("#habits")
    assert [said["data-habit"] for said in section.all(".cured")] == ["flushes"]
    tab.click("#practise-habit")
    assert tab.sheet["opened"]["args"]["id"] == "patience"
    assert not opened(tab, "statistics", rules="american").all("#habits")
    assert not opened(tab, "statistics", rules="shuffle").all("#habits")


def test_nothing_is_said_of_the_coach_but_that_it_avoided_a_habit():
    assert not opened(Tab(history(8, 8)), "statistics").all("#habits")
    tab = Tab(history(2, 2, 2, 8))
    tab.do("resume", key="game/4/a")
    body = tab.open("review")
    assert (body.all("#habit"), body.one("#habit-avoided")["data-habit"]) == ([], "hurry")


@pytest.mark.parametrize("rules", ["two-reserves", "box.discards_2", "box.flush_0.straight_0"])
def test_habits_are_shown_under_spare_cards_and_house_rules(rules):
    tab = Tab({}, f"#rules={rules}&deal=5")
    tab.play(ps.Grid().empty_cells)
    tab.work()
    assert tab.open("review").all("#habit")
    for panel in ("result", "statistics", "practice", "review"):
        opened(tab, panel)
    if "flush_0" in rules:  # no lesson holds for such points
        assert not tab.body.all("#practise-habit")
        return
    tab.click("#practise-habit")
    tab.click("#lesson-start")
    tab.do("answer", cell=tab.body.all("[data-target]")[0]["data-letter"])
    assert tab.find("#exercise-played")


@pytest.mark.parametrize("id", ["open-ends", "spares"])
def test_a_lesson_ends_with_a_game_and_a_missed_position_comes_back(id):
    tab, lesson = Tab({}, "#rules=shuffle"), LESSONS[id]
    tab.open("practice", points=lesson.course)
    tab.click(f"#lesson-{id}")
    tab.click("#lesson-start")
    for number in range(5):
        answer(tab, rightly=number != 2)
    assert tab.find("#lesson-end")["data-solved"] == 4
    tab.click("#lesson-play")
    assert (tab.panel, tab.game.rules) == (None, lesson.rules)
    assert tab.session.state.table.level == lesson.opponent
    tab.store["setting/opponent"] = "8"
    while not tab.game.is_over:
        tab.play(tab.game.grid.empty_cells[0])
    tab.open("result")
    tab.click("#next-match")
    assert (tab.session.state.table.level, tab.store["setting/opponent"]) == (lesson.opponent, "8")
    wait(minutes=10)
    other = Tab({})
    other.import_text(tab.export())
    other.open("practice")
    other.click("#practise-more")
    assert other.sheet["opened"]["args"]["id"] == lesson.positions[2].id
    other.do("answer", move=lesson.positions[2].answers[0])
    assert other.open("practice", points=lesson.course).one(f"#lesson-{id}")["data-solved"] == 5


@pytest.mark.parametrize(("id", "number", "cell"), [("two-ranks", 2, "O"), ("open-ends", 3, "N")])
def test_a_british_lesson_never_blames_a_move_for_giving_up_a_flush(id, number, cell):
    tab = Tab({})
    tab.open("exercise", course=id, id=LESSONS[id].positions[number].id)
    tab.do("answer", cell=cell)
    assert tab.find("#exercise-text")["data-result"] == "wrong"
    assert "flush" not in tab.find("#exercise-text").text


def test_a_habit_that_cost_little_in_this_game_gets_no_card(monkeypatch):
    monkeypatch.setattr("poker_squares.page.queries.habits._WORTH_A_CARD", 20)
    assert not suited().open("result").all("#habit")


def test_a_position_whose_game_is_gone_is_refused():
    tab = suited()
    tab.open("lesson", id="straights")
    tab.click("#lesson-start")
    del tab.store[tab.key]
    tab.do("answer", cell="Y")
    assert not [key for key in tab.store if key.startswith("practice/")]
