"""Each game keeps one identity through tabs, damage, export and import."""

import json
from itertools import permutations

import pytest

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.core.deals import dealt_cards
from poker_squares.records.record import Record
from tests.support.games import DATA, played
from tests.support.tab import CHROME, Tab, moves_stored, stored

DEAL = "#rules=box&deal=42"
SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/604.1"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0"


def export_of(*games):
    common = {"format": 1, "rules": "box", "deal": 42, "started": 5}
    return json.dumps({"app": "poker-squares", "format": 1, "games": [common | g for g in games]})


def many_games(count):
    records = (Record(played("shuffle", deal), deal) for deal in range(1, count + 1))
    return {f"game/{record.started}/a": record.to_text() for record in records}


def test_two_tabs_on_one_game_keep_both_ways_of_playing_it():
    first = Tab({}, DEAL)
    first.play("A")
    second = Tab(first.store, DEAL)
    second.play("B")
    first.play("C")
    assert first.message == "forked"
    first.play("D")
    assert moves_stored(first.store) == ["AB", "ACD"]
    assert (first.is_assisted, second.is_assisted) == (True, False)
    assert first.record.identity != second.record.identity


def test_a_tab_catches_up_with_another():
    first = Tab({}, DEAL)
    second = Tab(first.store, DEAL)
    second.play("AB")
    first.do("catch_up")
    first.play("C")
    second.play("C")  # the same move, without having caught up
    assert (moves_stored(first.store), second.is_assisted) == (["ABC"], False)
    second.do("undo")
    first.do("catch_up")
    assert (first.filled, first.is_assisted) == ("AB", True)


def test_a_stale_tab_cannot_change_a_finished_game():
    stale = Tab({}, DEAL)
    stale.play("AB")
    Tab(stale.store, DEAL).play(LETTERS[2:])
    finished = stale.store[stale.key]
    stale.do("hint")
    stale.work(until=lambda: stale.game.is_over)
    assert list(stale.store.values()).count(finished) == len(stored(stale.store)) == 1


def test_an_earlier_assisted_copy_leaves_a_finished_game_as_it_is():
    tab = Tab({}, DEAL)
    tab.play(LETTERS)
    before = stored(tab.store)
    tab.import_text(export_of({"moves": "ABC", "assisted": True, "started": tab.record.started}))
    assert (stored(tab.store), tab.is_assisted) == (before, False)


@pytest.mark.parametrize(("rules", "then"), [("box", "Y"), ("shuffle", "Y"), ("shuffle", "")])
def test_an_export_from_before_an_undo_is_the_same_game(rules, then):
    tab = Tab({}, f"#rules={rules}&deal=42")
    tab.play("ABC")
    export = tab.export()
    tab.do("undo")
    tab.do("undo")
    tab.play(then)
    before = stored(tab.store)
    tab.import_text(export)
    assert (stored(tab.store), tab.filled) == (before, "A" + then)


def test_the_order_of_imports_makes_no_difference():
    files = [
        export_of({"moves": "AB", "assisted": True}, {"moves": "A", "started": 9}),
        export_of({"moves": "ACD"}, {"moves": "MN", "started": 9, "assisted": True}),
        export_of({"moves": LETTERS}, {"moves": "B", "started": 9, "undone": 1}),
        export_of({"moves": LETTERS[::-1]}),
    ]
    results = set()
    for order in permutations(files):
        tab = Tab({})
        for file in (*order, order[0]):
            tab.import_text(file)
        results.add(tab.export())
    (result,) = results
    games = [(game["moves"], "assisted" in game) for game in json.loads(result)["games"]]
    assert games == [
        *((LETTERS, False), ("ACD", True), (LETTERS[::-1], False)),
        *(("B", True), ("MN", True)),
    ]


@pytest.mark.parametrize("there", ["YXWVUTSRQ", LETTERS[:4:-1]])
def test_a_game_played_on_differently_in_two_browsers_is_kept_both_ways(there):
    here, other = Tab({}, DEAL), Tab({})
    here.play("ABCDE")
    other.import_text(here.export())
    other.follow(DEAL)
    here.play("FGHIJKLM")
    other.play(there)
    assert here.import_text(other.export()).text == "Imported 1 game."
    assert here.import_text(other.export()).text == "Imported 0 games. Already here: 1 game."
    other.import_text(here.export())
    assert moves_stored(here.store) == moves_stored(other.store) == [LETTERS[:13], "ABCDE" + there]
    assert here.filled == LETTERS[:13]


def test_an_export_from_before_an_undo_adds_nothing_once_the_game_is_finished():
    tab = Tab({}, DEAL)
    tab.play("ABY")
    export = tab.export()
    tab.do("undo")
    tab.play(LETTERS[2:])
    tab.import_text(export)
    assert moves_stored(tab.store) == [LETTERS]


@pytest.mark.parametrize(("count", "kept"), [(250, 250), (1_003, 1_000)])
def test_names_of_house_rules_are_imported_up_to_a_limit_that_is_told(count, kept):
    names = {
        f"box.nothing_{number}": "Ours" if number > 0 else str(number)
        for number in range(3 - count, 4)
        if number
    }
    tab = Tab({})
    said = tab.import_text(json.dumps(json.loads(export_of()) | {"house": names})).text
    assert len(set(json.loads(tab.store["setting/house"]).values())) == kept
    assert ("3 names were left out" in said) == (count > kept)


def test_an_import_gives_up_if_its_writes_are_always_turned_down():
    tab = Tab({})
    tab.storage.write_all_or_none = lambda writes: "conflict"
    assert tab.import_text(export_of({"moves": "AB"}))["data-id"] == "import-conflict"


@pytest.mark.parametrize("link", [DEAL, "#rules=shuffle&deal=42", "#card=QH"])
def test_redo_outlasts_a_reload(link):
    tab = Tab({}, link)
    tab.play("ABCD")
    game = tab.game
    for _ in range(3):
        tab.do("undo")
    for filled in ("AB", "ABC", "ABCD"):
        tab.reload()
        tab.click("#redo")
        assert tab.filled == filled
    assert (tab.game, tab.find("#redo")["aria-disabled"]) == (game, "true")


def test_an_import_takes_the_game_in_hand_further():
    phone, desk = Tab({}, DEAL), Tab({}, "#deal=7")
    phone.play("A")
    desk.import_text(phone.export())
    desk.follow(DEAL)
    desk.play("BC")
    phone.open("statistics")
    assert phone.import_text(desk.export()).text == "Imported 0 games. Brought up to date: 1 game."
    assert phone.import_text(desk.export()).text == "Imported 0 games. Already here: 1 game."
    assert (phone.filled, phone.is_assisted, moves_stored(phone.store)) == ("ABC", False, ["ABC"])


def test_an_import_is_done_in_slices_and_outlasts_play_meanwhile():
    source, tab = Tab(many_games(300)), Tab({}, DEAL)
    tab.play("A")
    other = Tab(tab.store, DEAL)
    ahead = {"moves": LETTERS, "started": tab.record.started}
    games = [*json.loads(source.export())["games"], ahead]
    tab.do = tab.send
    tab.import_text(export_of(*games))
    slices = 0
    while tab.session.state.foreground:
        slices += 1
        assert len(stored(tab.store)) in (1, 301)
        if len(stored(tab.store)) == 1 and slices < 16:
            other.play(LETTERS[slices])
        tab.send("work")
    assert slices > 10
    assert (len(stored(tab.store)), tab.filled) == (301, LETTERS)


def test_an_import_that_does_not_fit_changes_nothing():
    tab = Tab({})
    before, tab.storage.is_full = dict(tab.store), True
    assert tab.import_text(export_of({"moves": "AB"}))["data-id"] == "storage-full"
    assert tab.store == before


def test_a_game_that_an_older_release_could_not_read_comes_back_in():
    record = Record(played("box.pair_2", 1), 5).to_text()
    tab = Tab({})
    tab.import_text(json.dumps(json.loads(export_of()) | {"unread": {"a": record, "b": "{"}}))
    assert record in tab.store.values()


def test_a_damaged_record_is_set_aside_and_a_newer_one_left_alone():
    tab = Tab({}, DEAL)
    tab.play("A")
    key, newer = tab.key, '{"format":9}'
    tab.store |= {key: tab.store[key][:-9], "game/42/newer": newer}
    damaged = tab.store[key]
    tab.reload()
    assert tab.message == "damaged"
    tab.play("B")
    assert tab.open("statistics").one("#unread").text.startswith("2 games")
    assert (tab.store[f"damaged/{key}"], tab.store["game/42/newer"]) == (damaged, newer)
    assert key not in tab.store
    assert sorted(json.loads(tab.export())["unread"].values()) == sorted([damaged, newer])


def test_a_game_that_a_newer_version_took_over_is_not_overwritten():
    tab = Tab({}, DEAL)
    key = tab.key
    tab.store[key] = '{"format":9}'
    tab.play("A")
    assert tab.store[key] == '{"format":9}'
    assert json.loads(tab.store[tab.key])["moves"] == "A"


@pytest.mark.parametrize("closed", [False, True])
def test_par_is_stored_for_games_that_were_left_at_once(closed):
    tab, deals = Tab({}), range(42, 47)
    for deal in deals:
        tab.follow(f"#rules=american-shuffle&deal={deal}")
        tab.do("finish")
    tab.follow("#rules=box")
    if closed:
        tab = Tab(tab.store)
    tab.work()
    assert {game["deal"]: game["par"] for game in stored(tab.store) if game["moves"]} == {
        deal: ps.arrange(dealt_cards(deal), "american").total for deal in deals
    }


def test_the_summary_saves_replaying_and_never_outlives_its_records(monkeypatch):
    tab = Tab(many_games(60))
    first = tab.statistics("shuffle")
    read, replayed = Record.from_text, []
    monkeypatch.setattr(Record, "from_text", lambda text: replayed.append(text) or read(text))
    assert (tab.statistics("shuffle"), first["played"]) == (first, "60")
    assert len(replayed) == 20  # the page of history

    del tab.store["game/1/a"]
    tab.store["game/2/a"] = Record(played("shuffle", 2, "A"), 2).to_text()
    changed = tab.statistics("shuffle")
    assert (changed["played"], changed["abandoned"]) == ("59", "1")
    summary = tab.store["cache/summary/game"]
    tab.store["cache/summary/game"] = summary.replace('"shuffle"', '"box"')
    assert tab.statistics("shuffle") == changed


@pytest.mark.parametrize(
    ("agent", "where", "risk"),
    [
        (CHROME, {}, None),
        (CHROME, {"slot": "a"}, None),
        (SAFARI, {"site": "https://example.org/"}, "week"),
        (SAFARI, {"slot": "a"}, "embed"),
        (FIREFOX, {}, "moved-file"),
        (FIREFOX, {"site": "https://example.org/"}, None),
    ],
)
def test_a_browser_that_erases_games_is_named_beside_export_until_dismissed(agent, where, risk):
    tab = Tab({}, agent=agent, **where)
    warnings = tab.open("statistics").all("#storage-warning")
    assert [warning["data-id"] for warning in warnings] == [risk] * bool(risk)
    if risk:
        tab.click("#dismiss-warning")
        assert not Tab(tab.store, agent=agent, **where).open("statistics").all("#storage-warning")


@pytest.mark.parametrize(("agent", "asked_at"), [(CHROME, "Y"), (FIREFOX, "export")])
def test_lasting_storage_is_asked_for_once_and_never_out_of_the_blue(agent, asked_at):
    tab = Tab({}, DEAL, agent=agent)
    replies = {"start": tab.reply} | {cell: tab.do("cell", cell=cell) for cell in LETTERS}
    replies["export"] = tab.do("export")
    assert [step for step, reply in replies.items() if "persist" in reply] == [asked_at]


def test_an_export_is_also_offered_as_text():
    tab = Tab({}, DEAL)
    tab.play("A")
    tab.open("statistics")
    assert tab.export() == tab.find("#exported").text
    assert tab.find("#note")["data-id"] == "export-offered"


def test_all_that_is_kept_is_exported_and_import_says_what_came_in_and_replaces_nothing():
    def bot(code):
        return json.dumps({"name": "Mine", "code": code})

    kept = {
        **{"lab/bot/a": bot("1"), "lab/bot/b": bot("2"), "lab/passed/pairs": "yes"},
        **{"draft/pose:": '{"card": "QH"}', "seen/7": "12", "watched/8": "1"},
        **{"setting/sound": "on", "setting/house": '{"box.pair_2": "Ours"}', "setting/name": "Cy"},
    }
    text = Tab(kept | {"setting/theme": "dark"}).export()
    here = {"lab/bot/a": bot("3"), "setting/theme": "light"}
    tab = Tab(here | {"seen/7": "9"})
    assert tab.import_text(text).text == (
        "Imported 0 games. Your name is now Cy. Added 1 set of house rules. Added 2 bots to the"
        " lab. Added 1 passed lesson. Added 1 draft. Settings that you had not chosen here were"
        " taken over."
    )
    assert tab.store.items() >= (kept | here).items()
    assert bot("1") in tab.store.values()
    assert tab.import_text(text).text == "Imported 0 games."


def test_the_sample_of_format_2_opens_whole():
    sample, tab = (DATA / "format-2.json").read_text(), Tab({})
    assert tab.import_text(sample)["data-id"] == "imported"
    assert tab.export() == sample
    assert tab.statistics("american.flush_10.win_150")["played"] == "1"


@pytest.mark.usefixtures("shallow_coach")
def test_a_game_that_lacks_nothing_leaves_no_task_to_hold_its_memory():
    tab = Tab({}, "#deal=1")
    tab.play(LETTERS)
    tab.work()
    tab.do("new_game")
    assert tab.session.state.background == ()
