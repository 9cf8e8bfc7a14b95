"""The five variants and house rules, on the page."""

import pytest

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.core.deals import dealt_cards
from poker_squares.links import Link
from tests.support.tab import Tab, stored

CARDS = dealt_cards(42, 35)

pytestmark = pytest.mark.usefixtures("shallow_coach")


def on(rules, store=None, **options):
    return Tab({} if store is None else store, f"#rules={rules}&deal=42", **options)


def said(tab):
    return " ".join(tab.reply["say"])


def test_a_discard_is_counted_shown_spoken_and_kept():
    tab = on("discards")
    tab.click("#discard")
    assert (tab.card, tab.find("#discard").one("small").text) == (CARDS[1], "4 left")
    assert tab.find(".spares").one("[data-example]")["data-example"] == CARDS[0]
    assert "Four of diamonds thrown away. 4 discards left." in said(tab)
    assert tab.find("[data-stock]")["data-count"] == 28
    for _ in range(5):
        tab.do(tab.screen["keys"]["-"]["do"], **tab.screen["keys"]["-"]["args"])
    assert tab.message == "no-discards-left"
    tab.reload()
    assert (tab.game.moves, stored(tab.store)[0]["format"]) == ("33333", 2)


def test_a_card_goes_on_a_reserve_and_comes_off_by_taps_or_by_dragging():
    tab = on("two-reserves")
    tab.click("#reserve-2")
    tab.click("#keep-2")
    tab.do("drag", cell=tab.find("#keep-1")["data-drop"])
    assert tab.game.reserves == ((CARDS[2],), (CARDS[0], CARDS[1]))
    tab.click("#reserve-2")
    assert (tab.message, tab.find("#reserve-2")["aria-pressed"]) == ("selected", "true")
    tab.do("cell", cell="M")
    tab.do("drag", reserve="0", cell="A")
    tab.do("drag", reserve="1", cell=tab.find("#keep-1")["data-drop"])  # not from pile to pile
    assert (tab.game.moves, tab.card) == ("5547M6A", CARDS[3])
    tab.do("lift", reserve="0")
    assert tab.message == "reserve-empty"


def test_cells_that_touch_no_card_say_so_and_are_refused():
    tab = on("touching")
    tab.play("A")
    assert [cell["data-cell"] for cell in tab.table.all("[data-target]")] == ["B", "F", "G"]
    assert len(tab.table.all("[data-heat=apart]")) == 21
    tab.do("cell", cell="Y")
    assert tab.message == "not-touching"


def follow_hint(tab):
    """By what the screen marks as best, as a player would."""
    tab.do("hint")
    tab.work(until=lambda: tab.message == "hint")
    if tab.game.rules.cards_move:
        return [tab.do("cell", cell=one["data-cell"]) for one in tab.table.all("[data-heat=best]")]
    marked = tab.table.all("[data-heat=best]")
    best = next((node for node in marked if not node["data-cell"]), marked[0])  # any pile first
    if best["aria-pressed"]:  # a reserve, whose card has its own marks once it is picked up
        tab.click(f"#{best['id']}")
        _reserve, best = tab.table.all("[data-heat=best]")
    tab.click(f"#{best['id']}" if best["id"] else f"[data-cell={best['data-cell']}]")
    return None


@pytest.mark.parametrize(
    "rules", ["discards", "two-reserves", "touching", "box.pair_-2.reserves_1"]
)
def test_following_every_hint_makes_par_and_a_perfect_review(rules):
    tab = on(rules)
    for _ in range(70):
        if not tab.game.is_over:
            follow_hint(tab)
    tab.work()
    assert (tab.record.par.total, tab.record.review.accuracy) == (tab.game.score.total, 100)
    assert tab.open("result").all("#coach-grid")
    for move in range(0, len(tab.game.moves.replace("6", "").replace("7", ""))):
        assert tab.open("review", move=str(move)).one("#review-move")["data-grade"] == "best"
    assert tab.open("share").one("#shared-result").text.count("🟩") == 25
    tab.open("replay", link=str(Link(tab.game.rules, 42, tab.game.moves)))
    tab.do("replay_step", steps="99")
    assert tab.find("#replay-total").text == str(tab.game.score.total)
    assert tab.statistics(rules, "assisted")["played"] == "1"


def test_any_move_can_be_asked_about():
    tab = on("discards")
    tab.play("ABC")
    tab.do("hint")
    tab.work(until=lambda: tab.message == "hint")
    tab.do("ask")
    tab.click("#discard")
    assert (tab.message, tab.game.moves) == ("asked", "ABC")


def test_maverick_is_won_by_its_hints_and_every_variant_has_a_daily_deal():
    tab = Tab({}, "#rules=maverick&deal=daily")
    tab.do("hint")
    tab.click("#agree")
    tab.work()
    tab.do("hint")
    for _ in range(20):
        follow_hint(tab)
        if tab.game.score.total == 5:
            break
    tab.click("#finish")
    assert (tab.table["data-verdict"], str(tab.record.daily)) == ("won", tab.today)
    for rules in ps.RULES:
        tab.do("daily", rules=rules)
        assert (str(tab.game.rules), str(tab.record.daily)) == (rules, tab.today)


@pytest.mark.parametrize(
    ("do", "args"),
    [
        ("set_aside", {"move": "3"}),
        ("set_aside", {"move": "5"}),
        ("drag", {"cell": "3", "reserve": "0"}),
    ],
)
def test_a_reserves_card_cannot_be_set_aside_and_no_other_goes_instead(do, args):
    tab = on("two-reserves.discards_1")
    tab.click("#keep-1")
    tab.click("#reserve-1")
    tab.do(do, **args)
    assert (tab.message, tab.game.moves) == ("reserve-to-grid-only", "4")


@pytest.mark.parametrize(
    ("do", "args"),
    [
        ("cell", {"cell": "B"}),
        ("drag", {"cell": "B"}),
        ("drag", {"cell": "B", "reserve": "0"}),
        ("drag", {"cell": "4"}),
        ("set_aside", {"move": "4"}),
    ],
)
def test_no_kind_of_input_plays_a_move_that_is_being_asked_about(do, args):
    tab = on("one-reserve")
    tab.click("#keep-1")
    tab.do("hint")
    tab.work()
    tab.do("deselect")
    tab.click("#ask")
    tab.do(do, **args)
    assert (tab.message, tab.game.moves) == ("asked", "4")


def test_keys_for_what_maverick_lacks_say_so():
    tab = on("maverick")
    tab.do("lift", reserve="0")
    assert tab.message == "no-reserve"
    tab.do("read_lines", way="column")
    assert said(tab) == "Only the rows score."


def test_where_other_cards_could_have_been_placed_no_layout_is_called_the_best_possible():
    tab = on("discards")
    tab.play(LETTERS)
    tab.work()
    assert tab.open("review").one("#best-grid").one("figcaption").text.startswith("Best with your")


def test_a_friends_grid_survives_cards_that_were_thrown_away():
    friend = on("discards")
    friend.click("#discard")
    friend.play(LETTERS)
    code = friend.open("share").one("#shared-result").text
    tab = Tab({})
    tab.do("open_typed", text=code)
    assert tab.session.state.rival.layout.grid(42) == friend.game.grid


def test_cards_thrown_away_are_not_counted_as_still_to_come():
    tab = on("discards")
    for move in "3A33B3":  # the 7S goes after the two hearts are placed
        tab.click("#discard" if move == "3" else f"[data-cell={move}]")
    tab.do("point", id="row-1")
    shown = tab.find("#waiting").one("[data-example]")["data-example"].split()
    assert not {*shown} & {*tab.game.discarded}
