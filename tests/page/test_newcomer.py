"""The first game's prompts, and the warnings before anything is spoiled."""

import pytest

from poker_squares.core.cells import LETTERS
from tests.support.tab import TOLD_ALL, Tab, stored

pytestmark = pytest.mark.usefixtures("shallow_coach")

BOX = "#rules=box&deal=42"
PUZZLE = "#rules=american-shuffle&deal=42"


def messages(tab, cells):
    seen = []
    for cell in cells:
        tab.play(cell)
        seen.append(tab.message)
    return seen


def cost(tab):
    return tab.find("#cost")["data-cost"] if tab.panel == "warning" else None


def test_each_prompt_comes_once_when_it_becomes_true():
    tab = Tab({}, BOX, is_new=True)
    assert tab.message == "prompt-place"
    # Row 1 is full with the fifth card, and the eighth, a five, joins the third in column 3.
    said = messages(tab, LETTERS)
    assert {n: id for n, id in enumerate(said, 1) if id.startswith("prompt")} == {
        1: "prompt-lines",
        2: "prompt-label",
        4: "prompt-points",
        5: "prompt-line",
        6: "prompt-hint",
        8: "prompt-pair",
        20: "prompt-par",
    }
    tab.do("new_game")
    assert not [id for id in [tab.message, *messages(tab, LETTERS)] if id.startswith("prompt")]


def test_a_prompt_points_out_its_line():
    tab = Tab({}, BOX, is_new=True)
    tab.play("ABCDEFGH")
    assert "column 3" in tab.find("#message").text
    assert [cell["data-cell"] for cell in tab.table.all("[data-heat=shown]")] == [*"CHMRW"]


def test_prompts_fit_the_rules_and_outlast_the_turn_of_a_card():
    tab = Tab({}, "#rules=aisleriot&deal=42", is_new=True)
    assert tab.message == "prompt-turn"
    tab.do("flip")
    assert tab.message == "prompt-place"
    tab.play("A")
    tab.do("flip")
    assert tab.message == "prompt-lines"
    assert Tab({}, PUZZLE, is_new=True).message == "prompt-swap"


def test_prompts_can_be_dismissed_and_brought_back_from_help():
    tab = Tab({}, BOX, is_new=True)
    tab.click("#dismiss-prompts")
    tab.reload()
    assert not [id for id in messages(tab, "ABCDEF") if id]
    tab.open("help")
    tab.click("#prompts-again")
    assert (tab.panel, tab.message) == (None, "prompt-lines")


def test_a_player_from_before_the_prompts_gets_none():
    store = {}
    Tab(store, BOX).play("A")
    for key in TOLD_ALL:
        del store[key]
    assert messages(Tab(store, is_new=True), "BCDEF") == [""] * 5


@pytest.mark.parametrize(
    ("link", "do", "id"),
    [
        (BOX, "again", "again"),
        (PUZZLE, "show_best", "show-me"),
        (PUZZLE, "finish", "finish"),
    ],
)
def test_a_cost_is_told_until_it_is_first_accepted(link, do, id):
    def begin():
        tab.play("AB")
        tab.work(until=lambda: tab.session.state.analysis.can_improve(tab.game) or link == BOX)
        return tab.record

    store = {}
    tab = Tab(store, link, is_new=True)
    record, games = begin(), stored(store)
    for _ in range(2):
        tab.do(do)
        assert (cost(tab), tab.record, stored(store)) == (id, record, games)
        tab.click("#decline")
        assert (tab.panel, tab.record) == (None, record)
    tab.do(do)
    tab.click("#agree")
    tab.work(until=lambda: tab.is_assisted or tab.game.is_over)
    assert tab.panel is None
    assert tab.game.is_over if do == "finish" else tab.is_assisted

    tab.follow(link.replace("42", "43"))
    begin()
    tab.do(do)
    assert tab.panel is None


@pytest.mark.parametrize(("link", "do"), [(BOX, "hint"), (BOX, "undo"), (PUZZLE, "hint")])
def test_off_a_daily_deal_a_hint_or_an_undo_assists_without_asking(link, do):
    tab = Tab({}, link, is_new=True)
    tab.play("AB")
    tab.do(do)
    assert tab.panel is None
    tab.work(until=lambda: tab.is_assisted)
    assert Tab(tab.store).is_assisted


def test_a_daily_deal_is_always_warned_of_until_it_is_spoiled():
    tab = Tab({}, "#deal=daily")
    tab.play("ABC")
    tab.do("hint")
    assert cost(tab) == "hint"
    tab.close()
    tab.do("undo")
    tab.click("#agree")
    assert (tab.filled, tab.is_assisted) == ("AB", True)
    tab.do("undo")
    assert (tab.panel, tab.filled) == (None, "A")


def test_what_costs_nothing_is_not_warned_of():
    tab = Tab({}, PUZZLE, is_new=True)
    tab.play("AB")
    tab.do("undo")
    assert tab.panel is None
    tab.follow("#deal=7")
    tab.do("watch_coach")
    tab.click("#replay-next")
    tab.click("#replay-back")
    assert (tab.panel, tab.is_assisted) == ("replay", False)


def test_a_move_typed_ahead_answers_a_warning_with_no():
    tab = Tab({}, "#deal=daily")
    tab.play("A")
    tab.do("undo")
    tab.do("cell", cell="B")
    assert (tab.panel, tab.filled, tab.is_assisted) == (None, "AB", False)


def test_a_replay_of_todays_deal_warns_before_its_first_move():
    store = {}
    deal = Tab({}, "#deal=daily").game.deal
    tab = Tab(store, f"#rules=box&deal={deal}&moves=ABC")
    tab.click("#replay-next")
    assert cost(tab) == "watch"
    tab.click("#decline")
    assert tab.find("#replay-text")["data-step"] == 0
    assert f"watched/{deal}" not in store
    tab.click("#replay-next")
    tab.click("#agree")
    assert tab.find("#replay-text")["data-step"] == 1
    assert f"watched/{deal}" in store


def test_analysing_a_daily_deal_warns_however_it_is_reached():
    tab = Tab({}, "#deal=daily")
    tab.play("ABC")
    tab.do("set_up")
    tab.click("#pose-analyse")
    assert cost(tab) == "analyse"
    game = tab.game
    tab.close()
    tab.reload(f"#grid={'+'.join(str(game.grid).split())}&card={game.card}")
    tab.work()
    assert not any(game.get("assisted") for game in stored(tab.store))
    tab.do("hint")
    assert cost(tab) == "analyse"


def test_a_newcomer_who_first_meets_a_panel_or_picks_a_game_still_gets_the_prompts():
    tab = Tab({}, "#deal=1&moves=ABC", is_new=True)
    tab.close()
    tab.do("new_game")
    assert tab.message == "prompt-place"
    assert tab.table.all("#dismiss-prompts")
    tab.reload()
    assert messages(tab, "A") == ["prompt-lines"]


def test_a_replay_stops_to_warn_where_it_parts_from_the_players_own_moves():
    tab = Tab({}, "#deal=daily")
    tab.play("AG")
    tab.follow(f"#deal={tab.game.deal}&moves={LETTERS}")
    tab.click("#replay-play")
    tab.end_pause()
    assert (cost(tab), tab.is_assisted) == ("watch", False)
    tab.close()
    tab.do("tick")
    assert tab.find("#replay-text")["data-step"] == 1
    tab.click("#replay-play")
    tab.click("#agree")
    assert (tab.find("#replay-text")["data-step"], tab.is_assisted) == (2, True)


def test_the_cards_of_a_daily_deal_under_other_rules_are_warned_of():
    tab = Tab({}, "#deal=daily")
    tab.play("AB")
    deal = tab.game.deal
    tab.do("new_game")
    tab.do("open_typed", text=f"american shuffle {deal}")
    assert cost(tab) == "again"
    tab.click("#agree")
    tab.do("daily", rules="box")
    assert (tab.message, tab.is_assisted) == ("seen-since", True)


def test_a_hint_for_the_last_card_costs_nothing():
    tab = Tab({}, "#deal=daily")
    tab.play(LETTERS[:-1])
    tab.do("hint")
    assert tab.panel is None


@pytest.mark.parametrize(
    ("rules", "sure"), [("box", 6), ("box.full-house_2", 2), ("box.flush_-1", 0), ("american", 10)]
)
def test_the_big_score_is_what_is_certain_and_data_total_the_full_lines(rules, sure):
    tab = Tab({}, f"#rules={rules}&grid=QH+QS{'+--' * 23}&card=QD")
    tab.play("C")
    assert (tab.find("#score").text, tab.find("[data-total]").text) == (str(sure), "0")


def test_a_line_says_what_the_card_in_hand_would_make_and_then_what_it_holds():
    tab = Tab({}, f"#grid=AH+KH+--+JH+TH{'+--' * 20}&card=QH")
    tab.do("point", id="row-1")
    assert "would complete it: royal flush" in tab.find("#waiting").text
    tab.play("C")
    tab.do("point", id="row-1")
    assert tab.find("#waiting").text == "Row 1: royal flush, 30 points."


def test_the_mark_is_shown_and_so_is_the_distance_by_which_it_was_missed():
    tab = Tab({}, "#rules=aisleriot&deal=42")
    assert tab.find("#goal").text.startswith("75 to win")
    tab.click("#open-stock")
    tab.click("[name=auto_turn]", value="on")
    tab.close()
    tab.play(LETTERS)
    short = f"{75 - tab.game.score.total} more points to win at 75"
    assert short in tab.find("#message").text
    assert short in tab.open("result").one("#result-short").text


def test_every_prompt_comes_where_cards_are_turned_and_none_offers_a_grey_hint():
    tab, given = Tab({}, "#rules=aisleriot&deal=42", is_new=True), set()
    for cell in LETTERS:
        for do, args in (("flip", {}), ("cell", {"cell": cell})):
            tab.do(do, **args)
            given.add(tab.message)
            assert tab.message != "prompt-hint" or not tab.find("#hint")["aria-disabled"]
    assert given >= {f"prompt-{id}" for id in ("lines", "line", "pair", "points", "hint", "par")}


@pytest.mark.parametrize(
    ("rules", "opening"), [("maverick", "All 25 cards lie"), ("discards", "until 25 are on")]
)
def test_help_opens_with_the_rules_in_play(rules, opening):
    basics = Tab({}, f"#rules={rules}").open("help").one("#help-basics").text
    assert (opening in basics, "column" in basics) == (True, rules != "maverick")
