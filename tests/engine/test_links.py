import html
import quopri
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.links import Link
from poker_squares.links.address import look_of, without_game
from poker_squares.links.parameters import MAX_LINK
from tests.support.games import games, mangled, played

BOX = ps.RULES["box"]
SHUFFLE = ps.RULES["shuffle"]
AMERICAN = ps.RULES["american"]
SITE = "https://example.org/2027/"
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
    assert Link.read(str(link)) == link._replace(is_damaged=False)


@pytest.mark.parametrize("rest", ["beat=", "beat=ABC", f"beat={LETTERS}&name2=Bo&beat2=AB"])
def test_a_damaged_result_is_noted_and_the_deal_still_holds(rest):
    link = Link.read(f"#deal=7&{rest}")
    assert (link.deal, link.others, link.is_damaged) == (7, (), True)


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


def game(rules, deal=None, moves=""):
    return Link(ps.RULES[rules], deal, moves)


@pytest.mark.parametrize(
    "text",
    [
        "rules=shuffle&deal=73",
        "?rules=shuffle&deal=73",
        "#deal=73&rules=shuffle.",
        "#RULES=SHUFFLE&DEAL=73",
        "#rules=shuffle&amp;deal=73",
        "#rules=shuffle&amp;amp;deal=73",
        "#rules=shuffle&#38;deal&#x3D;73",
        "#rules=shuffle&amp%3Bdeal=73",
        "#rules=shuffle%26amp%3Bdeal=73",
        "#rules%3Dshuffle%26deal%3D73",
        "#rules%253Dshuffle%2526deal%253D73",
        "#utm%3Dx%26rules%3Dshuffle%26deal%3D73",
        "#rules=3Dshuffle&deal=3D7=\r\n3",
        "#rules=3Dshuffle&de= al=3D73",
        r"#rules\=shuffle\&deal\=73",
        r"#rules=shuffle\u0026deal=73",
        "#rules=shuffle%5C&deal=73",
        "#rules=shuffle;deal=73",
        "#rules=shuffle&ampdeal=73",
        "#rules=shuffle＆deal＝73",
        "#rules=shuffle&deal=73\r\n\r\n42",
        "#rules=shuf\n> fle&de\n> al=7\n> 3",
        "#rul%20es=shuffle&deal=73",
        "#rules=shuffle&\u200bdeal=7\xad3",
        "#rules=shuffle&deal=73).",
        "#rules=shuffle&deal=73%22%3E",
        "#rules=shuffle&deal=73**",
        "#rules=shuffle&deal=73。",
        "#rules=shuffle&deal=73?utm_source=mail",
        "#rules=shuffle&deal=73#top",
        "#/rules=shuffle&deal=73",
        "#/play?rules=shuffle&deal=73",
        "#rules=shuffle&deal=73&deal=073&rules=Shuffle",
        "#rules=shuffle&deal=73&next=%2Fshop%3Fdeal%3D9&best+deal=8&utm_deal=1&copy=2",
        "#rules=shuffle&deal=73&next=/shop?deal=9",
        "?rules=box&deal=9&moves=A#rules=shuffle&deal=73",
        "?deal=summer#rules=shuffle&deal=73",
        "?rules=shuffle&deal=73#top",
        "?rules=shuffle#deal=73",
        "?utm=x%23rules=shuffle&deal=73",
        f"{SITE}%23rules=shuffle&deal=73",
        f"{SITE}?rules=shuffle&deal=73",
        f"[{SITE}#rules=shuffle&deal=73]({SITE}#rules=shuffle&deal=73)",
        f'<a href="{SITE}#rules=shuffle&amp;deal=73">5 minutes</a>',
        f"https://r.example/url?q={SITE}%23rules%3Dshuffle%26deal%3D73&sa=D&ust=17",
        f"https://r.example/?to={SITE}?rules=shuffle&deal=73",
    ],
)
def test_a_link_after_its_journey(text):
    assert Link.read(text) == Link.typed(text, AMERICAN) == Link(SHUFFLE, 73)


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("", Link()),
        ("#top", Link()),
        ("?next=%2Fshop%3Fdeal%3D9#ref=x%26deal%3D7", Link()),
        ("game/42/0a1b2c3d4e", Link()),
        ("#rules=American+Shuffle", game("american-shuffle")),
        ("#rules=american–shuffle", game("american-shuffle")),
        ("#rules=American (Shuffle)", game("american-shuffle")),
        ("#rules=Diagonals&deal=1234", game("aisleriot", 1234)),
        ("#deal=7&rules=american\n-shuffle", game("american-shuffle", 7)),
        ("#deal=7&rules=american have fun", game("american", 7)),
        ("#deal=7&moves=abc.", game("box", 7, "ABC")),
        ("#deal=7&moves=ABC\nDE", game("box", 7, "ABCDE")),
        ("#deal=7&moves=ABC wow, look", game("box", 7, "ABC")),
        ("#RULES=SHUFFLE&DEAL=7&MOVES=0A0ABA1CD2", game("shuffle", 7, "0A0abA1cd2")),
    ],
)
def test_what_a_link_opens(text, link):
    assert Link.read(text) == link


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#deal=1&deal=2", "gives deal twice, as '1' and as '2'"),
        ("#rules=box&deal=1&rules=shuffle", "gives rules twice"),
        ("#deal=12.5", "could be one number or more"),
        ("#deal=42 120 points", "could be one number or more"),
        ("#deal=42,100 points", "could be one number or more"),
        ("#deal=42,100", "could be one number or more"),
        ("#deal=42 100", "could be one number or more"),
        (f"#deal=42&beat={LETTERS}&beat=ABC", "gives beat twice"),
        ("#deal=42abc", "not a deal number"),
        ("#rules=shuffle&deal", "'' is not a deal number"),
        ("#deal=-5", "not a deal number"),
        ("#deal=7&rules=american shufle", "not a rule set"),
        ("#deal=7&rules=american.nonsense_3", "not a hand"),
        ("#deal=7&moves=ABC I won", "'I' could be more moves or a word"),
        ("#deal=7&moves=AB-CD", "'-' is not a move"),
        ("#deal=7&moves=aa", "cell A is taken"),
    ],
)
def test_an_unclear_link_says_why(text, cause):
    with pytest.raises(ps.PokerSquaresError, match=cause):
        Link.read(text)


JOURNEYS = [
    html.escape,
    str.upper,
    str.lower,
    lambda url: quote(url, safe=":/"),
    lambda url: "https://r.example/?url=" + quote(url, safe="") + "&data=05%7C01",
]
SETTINGS = [
    "{}",
    "({}).",
    "<{}>",
    "**{}**",
    "[Play 1 game]({})",
    "Try {}, it took me 3 goes!",
    "“{}”?",
]


@given(links, st.lists(st.sampled_from(JOURNEYS), max_size=3), st.sampled_from(SETTINGS))
def test_a_link_survives_any_journey(link, journeys, setting):
    text = f"{SITE}#{link}"
    for journey in journeys:
        text = journey(text)
    assert Link.typed(setting.format(text), AMERICAN) == link


@given(links, st.sampled_from(["\n", " "]))
def test_a_link_survives_quoted_printable(link, line_break):
    text = quopri.encodestring(f"Voilà: {SITE}#{link}".encode()).decode()
    assert Link.typed(text.replace("\n", line_break), AMERICAN) == link


@pytest.mark.parametrize("rules", ["box", "aisleriot", "shuffle", "american-shuffle"])
@pytest.mark.parametrize("line_break", ["\r\n", "\n> ", " "])
def test_a_replay_wrapped_at_any_width(rules, line_break):
    link = game(rules, 7, played(rules, 7).moves)
    text = f"{SITE}#{link}"
    for width in range(20, len(text)):
        lines = [text[start : start + width] for start in range(0, len(text), width)]
        assert Link.typed(line_break.join(lines) + " a good one", AMERICAN) == link, width


RESULT = "Poker Squares · Shuffle · {}\n124 points · won · par 131 · 3-day streak\n{}"


@pytest.mark.parametrize("heading", ["Deal 42", "Daily 2027-01-15 · assisted"])
@pytest.mark.parametrize("last", ["Play it: Shuffle, deal 42", f"{SITE}#rules=shuffle&deal=42"])
@pytest.mark.parametrize("line_break", ["\n", " ", ""])
def test_a_shared_result_pasted_whole(heading, last, line_break):
    text = RESULT.format(heading, last).replace("\n", line_break)
    assert Link.typed(text, BOX) == Link(SHUFFLE, 42)


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("aisleriot deal 42", game("aisleriot", 42)),
        ("Aisle Riot 42", game("aisleriot", 42)),
        ("42 diagonals", game("aisleriot", 42)),
        ("american-shuffle deal 42", game("american-shuffle", 42)),
        ("AmericanShuffle42", game("american-shuffle", 42)),
        ("deal no. 42 (shuffle, american)", game("american-shuffle", 42)),
        ("Shuffle #42", game("shuffle", 42)),
        ("Shuffle, deal=42", game("shuffle", 42)),
        ("Shuffle.Deal 42.", game("shuffle", 42)),
        ("Box Poker, deal 1,234", game("box", 1234)),
        ("I scored 54 on Shuffle, deal 42, can you beat 60?", game("shuffle", 42)),
        (RESULT.format("Deal 42", ""), game("shuffle", 42)),
        ("try deal 42 tonight", game("american", 42)),
        ("deal 123 456 789", game("american", 123456789)),
        ("Deal 12.345", game("american", 12345)),
        ("1\u202f234\u202f567", game("american", 1234567)),
        ("1’234’567", game("american", 1234567)),
        ("12,34,567", game("american", 1234567)),
        ("١٬٢٣٤", game("american", 1234)),
        ("code: rules=shuffle deal=7", game("shuffle", 7)),
        (f"{SITE}#deal=7 {SITE}#deal=7&moves=AB", game("box", 7, "AB")),
        (f"https://d.example/v3/__{SITE}*rules=shuffle&deal=7__;Iw!!a$", game("shuffle", 7)),
        (
            "https://d.example/v2/url?u=https-3A__example.org_-23rules-3Dshuffle-26deal-3D7&d=D",
            game("shuffle", 7),
        ),
    ],
)
def test_what_typed_text_opens(text, link):
    assert Link.typed(text, AMERICAN) == link


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12.5", "'12.5' could be one number or more"),
        ("42 43", "'42 43' could be one number or more"),
        ("4,2100", "could be one number or more"),
        ("american 42 shuffle", "both American"),
        ("deal 1,234.567", "could be one number or more"),
        ("deal 42 or 43", "could be '42' or '43'"),
        ("deal 42, not deal 43", "could be '42' or '43'"),
        ("deal -5", "'-5' is not a deal number"),
        ("deal 0", "'0' is not a deal number"),
        ("shufle deal 42", "'shufle' is not a rule set"),
        ("shufle deal=42", "'shufle' is not a rule set"),
        ("amercan shuffle 42", "'amercan' is not a rule set"),
        ("american deal 42 is the shufle one", "'shufle' is not a rule set"),
        ("texas rules, deal 42", "'texas' is not a rule set"),
        ("american.nonsense_3 deal 42", "'american.nonsense_3' is not a rule set"),
        ("box shuffle 42", "both Box Poker and Shuffle"),
        ("Poker Squares · Shuffle · Daily 2027-01-15", "not a deal number or a link"),
        (SITE, "not a deal number or a link"),
        ("", "not a deal number or a link"),
        (f"{SITE}?deal=1 {SITE}#deal=2", "links to different games"),
        ("1" * (MAX_LINK + 1), "limit"),
    ],
    ids=lambda value: value[:24],
)
def test_unclear_typed_text_says_why(text, cause):
    with pytest.raises(ps.NotationError, match=cause):
        Link.typed(text, AMERICAN)


@given(links, st.sampled_from([",", ".", " ", "\xa0", "'", ""]), st.booleans(), st.data())
def test_any_deal_in_words(link, mark, by_title, data):
    name = link.rules.title if by_title else link.rules.name
    deal = data.draw(st.sampled_from(["", "#", "Deal "])) + f"{link.deal:,}".replace(",", mark)
    text = data.draw(st.sampled_from([" ", ", ", " - "])).join(
        data.draw(st.permutations([name, deal]))
    )
    assert Link.typed(text, AMERICAN) == Link(link.rules, link.deal)


@pytest.mark.parametrize(
    ("text", "theme", "rest"),
    [
        ("", None, ""),
        ("?a=1&&b#top", None, "?a=1&&b#top"),
        ("#rules=box&deal=7", None, ""),
        ("?deal=7&a=%26deal%3D1#THEME=Dark).&moves=A", "dark", "?a=%26deal%3D1#THEME=Dark)."),
        ("?theme=dark#deal=x&amp;theme=light", "light", "?theme=dark#theme=light"),
        ("#theme%3Dauto%26deal%3D7", "auto", "#theme=auto"),
        ("#deal=7?utm=x&theme=darkest", None, "#utm=x&theme=darkest"),
        ("?rules=box#top", None, "#top"),
    ],
)
def test_the_rest_of_a_link(text, theme, rest):
    assert (look_of(text)["theme"] or None, without_game(text)) == (theme, rest)


@given(mangled(links.map(lambda link: f"?a=1&deal=3#{link}&amp;theme=dark")))
def test_no_game_is_left_in_a_mangled_link(text):
    text = "?" + text.removeprefix("?")
    assert look_of(text)["theme"] in ("dark", "")
    assert len(text) > MAX_LINK or Link.read(without_game(text)) == Link()


def test_a_clean_link_imports_and_compiles_nothing():
    script = """
import re, sys
from poker_squares.links import Link
from poker_squares.links.address import look_of, without_game
before = set(sys.modules)
re._compile = None
for text in ("", "?a=b#rules=american-shuffle&deal=37&moves=ab&theme=dark"):
    Link.read(text), look_of(text), without_game(text)
assert set(sys.modules) == before, set(sys.modules) - before
"""
    subprocess.run([sys.executable, "-c", script], cwd=Path(ps.__file__).parents[1], check=True)
