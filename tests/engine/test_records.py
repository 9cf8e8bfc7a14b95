import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.core.winnable import winnable_deals
from poker_squares.records import archive, daily
from poker_squares.records.copies import merge
from poker_squares.records.record import NewerFormatError, Par, Record, Reviewed
from poker_squares.records.statistics import statistics
from poker_squares.records.summary import Outcome
from poker_squares.steps import finish
from tests.support.games import DATA, games, mangled, played

BOX = ps.RULES["box"]
SAMPLE = (DATA / "format-1.json").read_text()
# Rules, is it over, total, daily, assisted, par.
SAMPLE_GAMES = [
    ("box", True, 8, None, False, 60),
    ("american", True, 4, "2027-01-15", False, None),
    ("aisleriot", False, 0, None, True, None),
    ("shuffle", True, 17, None, False, 124),
    ("american-shuffle", False, 8, None, False, None),
]

records = st.builds(
    Record,
    games(),
    st.integers(0, 2**42),
    st.none() | st.dates(),
    st.booleans(),
    st.none() | st.just(Par(54, "YXWVUTSRQPONMLKJIHGFEDCBA")),
    undone=st.integers(0, 3),
    review=st.none(),
    versus=st.none(),
    animals=st.just(()),
    rival=st.integers(0, 8),
)
finished_records = st.builds(
    lambda record, cells: record._replace(
        game=played(record.game.rules, record.game.deal, cells),
        review=Reviewed(87, (3, 0)),
        animals=(*range(-3, 5),),
    ),
    records.filter(lambda record: not record.game.rules.touching),
    st.permutations(LETTERS),
)


def read_archive(data):
    return finish(archive.read_archive(data))


def write_archive(records, unread):
    return finish(archive.write_archive(records, unread, {}))


def test_the_format_1_sample_opens_whole():
    found = read_archive(SAMPLE.encode())
    assert found.faults == []
    assert [
        (
            game.rules.name,
            game.is_over,
            game.score.total,
            day and str(day),
            assisted,
            par and par[0],
        )
        for game, _, day, assisted, par, *_ in found.records
    ] == SAMPLE_GAMES
    assert write_archive(found.records, {}) == SAMPLE


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        json.dumps(json.loads(SAMPLE), indent=4, sort_keys=True).encode(),
        b"\n\n" + SAMPLE.encode() + b"\x1a",
    ],
    ids=["notepad", "utf-16", "reformatted", "dos"],
)
def test_a_file_saved_again_reads_the_same(saved):
    assert read_archive(saved) == read_archive(SAMPLE.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (SAMPLE[:200], "cut short"),
        ("[" * 100_000, "too large to read"),
        ('{"games": []}', "not a file exported"),
        ('{"app": "poker-squares", "format": 1}', "no list of games"),
        ('{"app": "poker-squares", "format": 9}', "newer version"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(ps.NotationError, match=cause):
        read_archive(text.encode())


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n",
        b"PK\x03\x04\xe8",
        b"\0\0\0\x18ftyp",
        '{"house":"Zoë"}'.encode("cp1252"),
    ],
    ids=["picture", "zip", "video", "windows-1252"],
)
def test_a_file_that_is_not_unicode_is_refused_with_its_cause(data):
    with pytest.raises(ps.NotationError, match="not text in UTF-8"):
        read_archive(data)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(ps.NotationError, match="limit of 20 MB"):
        read_archive(bytes(archive.MAX_ARCHIVE_BYTES + 1))


def test_a_damaged_game_does_not_keep_the_rest_out():
    found = read_archive(SAMPLE.replace('"moves":"', '"moves":"AA', 1).encode())
    assert len(found.records) == len(SAMPLE_GAMES) - 1
    assert found.faults == ["game 1: cell A is taken"]


def test_a_newer_record_is_told_from_a_damaged_one():
    with pytest.raises(NewerFormatError):
        Record.from_text('{"format": 9, "anything": []}')


@given(records | finished_records)
def test_a_record_round_trips(record):
    assert Record.from_text(record.to_text()) == record


@given(records | finished_records)
def test_an_outcome_has_the_hands_and_total_of_a_finished_game(record):
    outcome = Outcome.of(record)
    lines = record.game.score.lines if record.game.is_over else ()
    assert [list(ps.Hand)[int(digit)] for digit in outcome.hands] == [line.hand for line in lines]
    assert outcome.total == sum(line.points for line in lines)


@given(mangled(records.map(Record.to_text)))
def test_a_mangled_record_is_loaded_validly_or_refused(text):
    try:
        record = Record.from_text(text)
    except ps.PokerSquaresError:
        return
    assert Record.from_text(record.to_text()) == record
    assert not record.par or record.par.grid(record.game.deal).is_full


@given(mangled(st.just(SAMPLE)))
def test_a_mangled_file_is_loaded_validly_or_refused(text):
    try:
        found = read_archive(text.encode())
    except ps.PokerSquaresError:
        return
    assert set(read_archive(write_archive(found.records, {}).encode()).records) == set(
        found.records
    )


@given(st.lists(records, max_size=4), st.lists(records, max_size=4))
def test_a_second_merge_changes_nothing(ours, theirs):
    keys = map(str, range(100))
    held = merge({}, ours, lambda _: next(keys))
    held |= merge(held, theirs, lambda _: next(keys))
    assert merge(held, ours + theirs, lambda _: next(keys)) == {}


def test_merging_keeps_the_further_copy():
    def copy(cells, **more):
        return Record(played("box", 1, cells), 5, **more)

    held = {"old": copy("AB", assisted=True)}
    assert merge(held, [copy("A")], str) == {}
    assert merge(held, [copy("ABC")], str) == {"old": copy("ABC", assisted=True)}
    assert merge(held, [copy("CDE")], lambda _: "new") == {"new": copy("CDE", assisted=True)}
    redone = copy("CDE", undone=2, assisted=True)
    assert merge(held, [redone], str) == {"old": redone}
    assert merge(held, [copy(LETTERS)], str) == {"old": copy(LETTERS)}
    with_par = copy(LETTERS, par=Par(50, LETTERS))
    assert merge({"old": copy(LETTERS)}, [with_par], str) == {"old": with_par}
    assert merge({"old": with_par}, [copy(LETTERS, par=Par(51, LETTERS))], str) == {}


def test_a_date_always_means_the_same_deal():
    day = date(2027, 1, 15)
    assert {name: daily.daily_deal(rules, day) for name, rules in ps.RULES.items()} == {
        "box": 239515398,
        "aisleriot": 343593732,
        "shuffle": 16766,
        "american": 968724386,
        "american-shuffle": 3034,
        "discards": 673634405,
        "one-reserve": 497151840,
        "two-reserves": 963439430,
        "touching": 13370468,
        "maverick": 2023,
    }


@pytest.mark.parametrize("name", ["shuffle", "american-shuffle"])
def test_new_winnable_deals_spoil_no_coming_daily(name):
    rules, today = ps.RULES[name], date(2027, 1, 15)
    coming = {daily.daily_deal(rules, today + timedelta(days)) for days in range(366)}
    picks = set(daily.winnable_picks(rules, today, 12345, 5000))
    assert len(coming) == 366
    assert picks == set(winnable_deals(rules)) - coming


@pytest.mark.parametrize(
    ("offsets", "streak", "longest"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([-2, -1], 2, 2),
        ([-4, -3, -2], 0, 3),
        ([-4, -3, -2, 0], 1, 3),
        ([-1, 0, 1], 3, 3),
    ],
)
def test_streaks(offsets, streak, longest):
    today = date(2028, 3, 1)
    days = {today.toordinal() + offset for offset in offsets}
    assert (daily.streak(days, today), daily.longest_streak(days)) == (streak, longest)


def test_statistics_are_over_all_games():
    finished = [played("box", deal) for deal in range(1, 101)]
    totals = [game.score.total for game in finished]
    games = [Record(game, 0) for game in [*finished, played("box", 1, "A")]]
    games[0] = games[0]._replace(par=Par(50, ""))
    found = statistics([Outcome.of(game) for game in games], BOX)
    assert (found.played, found.abandoned, found.won) == (101, 1, 0)
    assert (found.mean, found.best) == (sum(totals) / 100, max(totals))
    assert found.against_par == totals[0] - 50
    assert [bar.games for bar in found.histogram] == [
        sum(bar.low <= total <= bar.high for total in totals) for bar in found.histogram
    ]
    assert sum(bar.games for bar in found.histogram) == 100
    assert (found.trend.step, found.trend.means[-1]) == (3, sum(totals[-3:]) / 3)
    assert sum(BOX.points[hand] * count for hand, count in found.hands.items()) == sum(totals)


def test_a_game_that_just_reaches_the_mark_is_won():
    game = played("box", 1)
    outcomes, total = [Outcome.of(Record(game, 0))], game.score.total
    assert [statistics(outcomes, BOX.replace(win_mark=total + n)).won for n in (0, 1)] == [1, 0]
