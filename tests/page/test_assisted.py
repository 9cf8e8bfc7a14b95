"""Assisted means helped."""

import json

import pytest

from poker_squares.core.cells import LETTERS
from poker_squares.core.deals import dealt_cards
from tests.support.tab import Tab, moves_stored

DEAL = "#rules=box&deal=42"
SHUFFLE = "#rules=american-shuffle&deal=42"


def hinted(tab):
    tab.do("hint")
    tab.work(until=lambda: tab.message != "thinking")


def watch(tab, link, steps):
    tab.follow(link)
    for _ in range(steps):
        tab.click("#replay-next")


@pytest.mark.parametrize(
    ("rules", "assisted"), [("box", True), ("aisleriot", True), ("shuffle", False)]
)
def test_undo_assists_only_where_cards_stay(rules, assisted):
    tab = Tab({}, f"#rules={rules}&deal=42", auto_turn=True)
    tab.play("AB")
    tab.do("undo")
    assert (tab.filled, tab.card, tab.is_assisted) == ("A", "9H", assisted)
    tab.do("redo")
    assert (tab.filled, tab.card, tab.is_assisted) == ("AB", "5D", assisted)
    tab.do("redo")
    assert tab.message == "nothing-to-redo"


def test_undo_cannot_take_a_finished_game_off_the_record():
    tab = Tab({}, DEAL)
    tab.play(LETTERS)
    tab.do("undo")
    assert tab.is_assisted
    tab.do("redo")
    assert (moves_stored(tab.store), tab.is_assisted) == ([LETTERS], False)
    tab.do("undo")
    tab.play("Y")
    assert (tab.statistics()["played"], tab.statistics(kind="assisted")["played"]) == ("1", "1")


def test_one_undo_too_many_stays_in_the_game():
    tab = Tab({})
    tab.follow(DEAL)
    tab.play("A")
    tab.do("undo")
    tab.do("undo")
    assert (tab.message, tab.game.deal) == ("nothing-to-undo", 42)


@pytest.mark.parametrize(
    "help",
    [
        lambda tab: tab.do("again"),
        hinted,
        lambda tab: tab.follow("#rules=american&deal=42"),
        lambda tab: watch(tab, f"{DEAL}&moves=BCD", 1),
    ],
)
def test_what_makes_a_game_assisted(help):
    tab = Tab({}, DEAL)
    tab.play("A")
    help(tab)
    assert tab.is_assisted
    assert Tab(tab.store).is_assisted


@pytest.mark.parametrize("link", [DEAL, SHUFFLE])
@pytest.mark.parametrize("change_of_mind", [("hint", {}), ("drag", {"cell": "B"})])
def test_a_hint_that_was_asked_for_but_never_shown_is_no_help(link, change_of_mind):
    tab = Tab({}, link)
    tab.do("hint")
    assert tab.message == "thinking"
    do, args = change_of_mind
    tab.do(do, **args, **{"source": "A"} if args and link == SHUFFLE else {})
    for _ in range(20):
        tab.send("work")
    assert not tab.is_assisted


def test_there_is_no_help_where_there_is_no_choice():
    tab = Tab({}, DEAL)
    tab.play(LETTERS[:-1])
    hinted(tab)
    assert tab.find("[data-heat=best]")["data-cell"] == "Y"
    watch(tab, f"{DEAL}&moves=BCD", 1)
    assert not tab.is_assisted


def test_watching_ones_own_moves_is_no_help():
    tab = Tab({}, DEAL)
    tab.play("ABC")
    watch(tab, f"{DEAL}&moves=ABC", 2)
    tab.reload(DEAL)
    assert not tab.is_assisted


@pytest.mark.parametrize(
    ("rules", "requests"),
    [("american-shuffle", []), ("shuffle", ["deal_rest", "undo"])],
)
def test_a_look_at_the_cards_under_other_rules_is_remembered(rules, requests):
    tab = Tab({}, DEAL)
    tab.play("A")
    tab.follow(f"#rules={rules}&deal=42")
    for name in requests:
        tab.do(name)
    assert not tab.is_assisted
    tab.do("go_back")
    assert (tab.filled, tab.is_assisted) == ("A", True)


def test_a_daily_shuffle_deal_is_not_spoiled_by_a_game_of_long_ago():
    def daily(store):
        tab = Tab(store)
        tab.open("calendar", rules="shuffle")
        tab.click("#calendar-today")
        return tab

    deal = daily({}).game.deal
    old = {"format": 1, "rules": "shuffle", "deal": deal, "moves": "12", "started": 0}
    for started, assisted in [(0, False), (1_799_000_000_000, True)]:
        store = {f"game/{deal}/a": json.dumps(old | {"started": started})}
        assert daily(store).is_assisted == assisted


def test_a_replay_gives_nothing_away_until_it_is_played():
    tab = Tab({}, f"{DEAL}&moves=ABCD")
    assert (tab.panel, tab.find("#replay-card").one(".card")["data-key"]) == ("replay", "4D")
    assert not Tab(dict(tab.store), DEAL).is_assisted
    tab.click("#replay-next")
    assert Tab(tab.store, DEAL).is_assisted


def test_a_replay_that_opens_with_every_card_showing_counts_as_seen():
    assert Tab(Tab({}, f"{SHUFFLE}&moves=ab").store, DEAL).is_assisted


def test_looking_ahead_in_a_second_game_assists_the_first():
    tab = Tab({}, DEAL)
    tab.play("A")
    first = tab.key
    tab.do("again")
    tab.play("ABC")
    for _ in range(3):
        tab.do("undo")
    tab.do("resume", key=first)
    assert (tab.filled, tab.is_assisted) == ("A", True)


@pytest.mark.parametrize("rules", ["box", "aisleriot", "shuffle"])
def test_no_reply_holds_a_face_down_card(rules):
    tab = Tab({}, f"#rules={rules}&deal=42")
    cards = dealt_cards(42)
    for placed, cell in enumerate(LETTERS, 1):
        tab.play(cell)
        # Beside the board is the whole deck, in its own order.
        tab.find("#side").children.clear()
        shown, text = placed + bool(tab.card), json.dumps(tab.reply)
        assert f'"{cards[shown - 1]}"' in text
        assert not [card for card in cards[shown:] if f'"{card}"' in text or card.name in text]
        gone = [place.one(".card")["data-key"] for place in tab.open("seen").all(".gone")]
        assert sorted(gone) == sorted(cards[:shown])
        tab.close()


@pytest.mark.parametrize(
    "step_in",
    [
        lambda tab: tab.do(tab.screen["on_input"]["do"]),
        lambda tab: tab.do("cell", cell="A"),
        lambda tab: tab.do("flip"),  # which is refused
        lambda tab: tab.open("menu"),
        lambda tab: tab.do("read_standing"),
        lambda tab: tab.follow("#theme=dark"),
    ],
)
def test_show_me_stops_as_soon_as_the_player_does_anything_else(step_in):
    tab = Tab({}, SHUFFLE)
    tab.work()
    assert not tab.is_assisted
    tab.do("show_best")
    tab.end_pause()
    assert (len(tab.game.moves), tab.is_assisted) == (4, True)
    step_in(tab)
    tab.end_pause()
    assert (len(tab.game.moves), tab.screen["on_input"]) == (4, None)


def test_the_game_in_hand_is_not_abandoned_until_it_is_left():
    tab = Tab({}, DEAL)
    tab.play("A")
    assert tab.statistics()["abandoned"] == "0"
    tab.do("new_game")
    tab.do("new_game")
    assert [tab.statistics()[name] for name in ("played", "abandoned")] == ["1", "1"]


@pytest.mark.parametrize("reloaded", [False, True])
def test_undoing_every_move_does_not_hide_an_abandoned_game(reloaded):
    tab = Tab({}, "#rules=shuffle&deal=42")
    tab.do("deal_rest")
    tab.do("undo")
    if reloaded:
        tab.reload()
    tab.do("new_game")
    other = Tab({})
    other.import_text(tab.export())
    assert tab.statistics("shuffle")["abandoned"] == other.statistics("shuffle")["abandoned"] == "1"
