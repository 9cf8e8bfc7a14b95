import pytest
from hypothesis import given

import poker_squares as ps
from poker_squares.records.links import MAX_LINK, Link
from tests.support.games import games, mangled

BOX = ps.RULES["box"]
links = games().map(lambda game: Link(game.rules, game.deal, game.moves))


@given(links)
def test_a_link_round_trips(link):
    assert Link.read(f"https://example.org/play/#{link}&theme=dark") == link


@given(mangled(links.map(str)))
def test_a_mangled_link_is_loaded_validly_or_refused(text):
    try:
        link = Link.read(text)
    except ps.PokerSquaresError:
        return
    assert Link.read(str(link)) == link


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#rules=poker", "'poker' is not a rule set"),
        ("#deal=", "'' is not a deal number"),
        ("#moves=A", "no deal number"),
        ("#deal=1&moves=AZ", "'Z' is not a move"),
        ("#" + "x" * MAX_LINK, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_is_named(text, cause):
    with pytest.raises(ps.PokerSquaresError, match=cause):
        Link.read(text)


@pytest.mark.parametrize(
    "text",
    [
        "1234",
        " 1,234 ",
        "#1 234",
        "１２３４",
        "x#rules=box&deal=1234",
        "box poker, deal 1234",
        "Deal 1234",
    ],
)
def test_a_deal_as_people_type_it(text):
    assert Link.typed(text, BOX) == Link(BOX, 1234)


def test_a_deal_in_words_brings_its_rules():
    link = Link.typed("Poker Squares: American Shuffle, deal 7", BOX)
    assert link == Link(ps.RULES["american-shuffle"], 7)
