"""The ranking among the animals, the level, the daily rival and what a new day opens on."""

import json
from datetime import date

import pytest

from poker_squares import RULES, Game
from poker_squares.core.cells import LETTERS
from poker_squares.opponents import OPPONENTS
from poker_squares.records.daily import daily_deal
from poker_squares.records.level import among
from poker_squares.records.record import Par, Record, Reviewed
from tests.support.games import played
from tests.support.nodes import Node
from tests.support.tab import Tab, stored
from tools.bench.support.players import played_out

pytestmark = pytest.mark.usefixtures("shallow_coach")

BOX = "#rules=box&deal=42"


def complete(level, started, deal=42, **more):
    """A finished game that ties with the animal of a level, and has nothing left to work out."""
    game = played("box", deal)
    animals = tuple(game.score.total + 5 * (who.level - level) for who in OPPONENTS)
    par, review = Par.of(game, game.grid), Reviewed(50, ())
    return Record(game, started, par=par, review=review, animals=animals, **more)


def daily(day, level=4, **more):
    when = date(2027, 1, day)
    return complete(level, day, daily_deal(RULES["box"], when), daily=when, **more)


def store_of(*records):
    return {key_of(record): record.to_text() for record in records}


def key_of(record):
    return f"{'daily' if record.daily else 'game'}/{record.game.deal}/{record.started}"


def results_of(*records):
    """A tab that shows Results for the last of some games."""
    tab = Tab(store_of(*records))
    tab.do("resume", key=key_of(records[-1]))
    tab.open("result")
    return tab


def words(node):
    """Those that are seen before anything is unfolded."""
    if node["class"] == "unseen":
        return []
    children = node.children[:1] if node.tag == "details" else node.children
    parts = (words(Node(c)) if isinstance(c, list) else str(c).split() for c in children if c)
    return [word for part in parts for word in part if any(map(str.isalnum, word))]


def test_the_animals_play_during_the_game_and_rank_it_with_a_friend_at_the_last_card():
    tab = Tab({}, f"{BOX}&name=Ann&beat={LETTERS[::-1]}")
    tab.play(LETTERS[:-1])
    tab.work()
    assert "animals" not in stored(tab.store)[0]
    tab.play(LETTERS[-1])
    totals = [played_out(Game("box", 42), who).score.total for who in OPPONENTS]
    assert stored(tab.store)[0]["animals"] == totals
    own, row = tab.game.score.total, tab.open("result").one("#line-up").all("li")
    assert [int(place.one("b").text) for place in row] == sorted([*totals, own, own])
    assert {place["data-who"] for place in row} == {"you", "friend", *(w.id for w in OPPONENTS)}


def test_a_tie_is_not_counted_as_beaten_here_or_in_share():
    tab = results_of(complete(6, 1))
    assert tab.find("#result-rank").text == "You beat 5 of 8"
    assert [place["data-who"] for place in tab.body.all("li")][4:7] == ["cat", "you", "ladybird"]
    share = tab.open("share")
    assert "beat 5 of 8 animals" in share.one("textarea").text


def test_a_game_from_before_the_ranking_gains_it_but_no_rival():
    old = daily(14)._replace(animals=())
    tab = Tab(store_of(old))
    tab.work()
    gained = Record.from_text(tab.store[key_of(old)])
    assert (len(gained.animals), gained._replace(animals=())) == (8, old)
    assert tab.open("calendar").one("[data-day=2027-01-14]")["data-result"] == "made-par"


@pytest.mark.parametrize("totals", [None, [1], "12345678", [1.5] * 8, [10**30] * 8])
def test_unreadable_totals_do_not_cost_the_game(totals):
    fields = json.loads(complete(4, 1).to_text()) | {"animals": totals}
    assert Record.from_fields(fields).animals == ()


@pytest.mark.parametrize("order", [1, -1])
def test_the_ranking_and_the_rival_travel_in_an_export(order):
    whole, tab = daily(14, rival=3), Tab({})
    for copy in [whole, whole._replace(animals=(), rival=0)][::order]:
        tab.import_text(Tab(store_of(copy)).export())
    assert whole in map(Record.from_fields, stored(tab.store))


def test_a_level_is_read_between_the_animals_even_where_they_tie():
    theirs = [10, 20, 20, 40, 30, 50, 60, 70]
    assert [among(own, theirs) for own in (-5, 15, 20, 35, 99)] == [1, 1.5, 3, 4.5, 8]


def test_the_level_is_unsure_for_nine_games_and_then_shows_its_change():
    games = [complete(4, n) for n in range(9)] + [complete(8, 9, assisted=True)]
    tab = results_of(*games)
    assert (tab.find("#level").text.strip(), tab.body.all("#level-change")) == ("4?", [])
    tab = results_of(*games, complete(7, 10))
    assert tab.find("#level").text == "4.3 +0.3"
    first = Node(tab.open("statistics").children[0])
    assert (first["id"], first["data-level"], first["data-sure"]) == ("rating", 4, True)
    assert tab.open("statistics", rules="american").one("#rating")["data-level"] is None


def test_the_rival_is_of_the_players_level_and_stays_for_the_day():
    assert "Hare" in Tab({}, "#deal=daily").find("#today").text
    tab = Tab(store_of(complete(5, 1)), "#deal=daily")
    tab.store |= store_of(*(complete(8, tab.record.started + n) for n in range(5)))
    tab.reload()
    assert "Cat" in tab.find("#today").text
    tab.play("A")
    tab.store |= store_of(*(complete(1, n) for n in range(2, 30)))
    other = Tab(tab.store, "#deal=daily")
    assert (other.record.rival, other.record.versus) == (5, None)
    assert "Cat" in other.open("calendar").one("#daily-goal").text


def test_a_daily_win_is_told_beside_a_loss_to_a_friend_in_few_words():
    record = daily(15, rival=2)
    tab = results_of(*(daily(day) for day in range(9, 15)), record)
    assert not tab.body.all("#daily-won")  # the headline has it
    game = played_out(Game("box", record.game.deal), OPPONENTS[-1])
    tab.follow(f"#rules=box&deal={game.deal}&name=Ann&beat={game.moves}")
    assert tab.body.one(".headline").text == "Ann wins"
    assert tab.find("#daily-won").text == "You beat Hare!"
    tab.work()
    assert len(words(tab.body)) <= 80


def test_a_second_game_on_a_daily_deal_has_no_rival():
    tab = results_of(daily(15, rival=5))
    tab.do("again")
    tab.play(LETTERS[::-1])
    assert (tab.game.deal, tab.record.rival) == (daily(15).game.deal, 0)


def test_where_cards_move_there_is_no_rival_and_no_level():
    tab = Tab({}, "#rules=american-shuffle&deal=daily")
    tab.do("finish", agreed="finish")
    body = tab.open("result")
    assert (tab.record.rival, body.all("#line-up"), body.all("[data-figure=level]")) == (0, [], [])


def test_the_calendar_stamps_only_an_unassisted_win():
    days = daily(11, rival=3), daily(12, rival=4), daily(13, rival=3, assisted=True)
    body = Tab(store_of(*days)).open("calendar")
    stamps = [body.one(f"[data-day={game.daily}]").all(".face") for game in days]
    assert [[face["data-key"] for face in faces] for faces in stamps] == [["magpie"], [], []]


@pytest.mark.parametrize(
    ("days", "said"),
    [
        (range(13, 16), "3-day streak"),
        (range(9, 16), "1 week without a miss!"),
        ([*range(5, 13), 15], "Your 8-day streak has ended. Good run!"),
        ([11, 12, 15], "1-day streak"),
    ],
)
def test_a_dailys_results_tell_of_the_streak_in_few_words(days, said):
    tab = results_of(*(daily(day, rival=3) for day in days))
    assert tab.find("#result-streak").text == f"{said} Next in 5 h 20 min"
    assert tab.body.one(".headline").text == "You beat Magpie!"
    assert len(words(tab.body)) <= 55


def test_the_menu_is_short():
    assert len(Tab({}).open("menu").one(".menu").children) <= 7


@pytest.mark.parametrize(("cells", "opens_daily"), [("", True), ("A", False), (LETTERS, True)])
def test_a_new_day_opens_on_its_deal_unless_a_game_is_unfinished(cells, opens_daily):
    tab = Tab({})
    tab.play(cells)
    assert not Tab(dict(tab.store)).record.daily
    assert not Tab(dict(tab.store), BOX, today="2027-01-16").record.daily
    assert not Tab(dict(tab.store), today="2027-01-14").record.daily
    assert bool(Tab(dict(tab.store), today="2027-01-16").record.daily) == opens_daily
    tab.today, game = "2027-01-16", tab.game
    for do in ("tick", "catch_up"):
        tab.do(do)
        assert tab.game == game
    tab.reload()
    assert tab.record.daily == (date(2027, 1, 16) if opens_daily else None)


def test_an_embed_keeps_its_game_on_a_new_day():
    tab = Tab({}, slot="embed")
    assert Tab(tab.store, slot="embed", today="2027-01-16").game == tab.game


def test_the_picture_of_an_idle_table_is_not_shown_on_a_new_day():
    tab = Tab({})
    assert "pictures_until" in tab.reply
    tab.play("A")
    assert "pictures_until" not in tab.reply
