"""The page's entry point, driven as the page drives it."""

import json
import re
from base64 import b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.cells import LETTERS
from poker_squares.deals import dealt_cards
from poker_squares.winnable import winnable_deals
from tests.support.games import mangled
from tests.support.tab import Tab

DEAL = "#rules=box&deal=42"


def moves_stored(store):
    return sorted(json.loads(store[key])["moves"] for key in store if re.match("game|daily", key))


def import_text(tab, text):
    return tab.do("import", size=len(text), data=b64encode(text.encode()).decode())


@pytest.mark.parametrize("link", ["", DEAL, "#rules=american"])
def test_a_reload_and_a_new_tab_resume(link):
    tab = Tab({}, link)
    tab.play("ABC")
    before = tab.view["grid"], tab.view["card"]
    tab.reload(link)
    assert (tab.view["grid"], tab.view["card"]) == before
    assert Tab(tab.store, link).view["grid"] == before[0]
    assert not tab.is_assisted


def test_a_finished_game_survives_a_reload_but_a_new_tab_starts_afresh():
    tab = Tab({}, DEAL)
    tab.play(LETTERS)
    tab.reload(DEAL)
    assert tab.view["verdict"]
    assert Tab(tab.store).filled == ""


def test_new_games_and_links_can_be_taken_back_even_after_a_reload():
    tab = Tab({}, DEAL)
    tab.play("AB")
    tab.do("new_game")
    skipped = tab.view["deal"]
    tab.do("open_link", link="#rules=american&deal=7")
    tab.reload("#rules=american&deal=7")
    tab.do("undo")
    assert tab.view["deal"] == skipped
    tab.do("undo")
    assert (tab.view["deal"], tab.filled, tab.is_assisted) == (42, "AB", False)
    assert moves_stored(tab.store) == ["AB"]


def test_going_back_passes_over_a_game_that_is_gone():
    tab = Tab({}, DEAL)
    tab.play("A")
    tab.do("new_game")
    tab.play("B")
    gone = tab.view["game"]
    tab.do("new_game")
    del tab.store[gone]
    tab.do("go_back")
    assert tab.filled == "A"


@pytest.mark.parametrize("link", ["#theme=dark", "#deal=7&moves=A", "#deal=x"])
def test_a_link_that_opens_no_game_leaves_a_finished_one_on_the_table(link):
    tab = Tab({}, DEAL)
    tab.play(LETTERS)
    tab.do("open_link", link=link)
    assert tab.filled == LETTERS


def test_two_tabs_on_one_game_keep_both_ways_of_playing_it():
    first = Tab({}, DEAL)
    first.play("A")
    second = Tab(first.store, DEAL)
    second.play("B")
    first.play("CD")
    assert moves_stored(first.store) == ["AB", "ACD"]
    assert (first.is_assisted, second.is_assisted) == (True, False)


def test_a_tab_catches_up_with_another():
    first = Tab({}, DEAL)
    Tab(first.store, DEAL).play("AB")
    first.do("catch_up")
    first.play("C")
    assert moves_stored(first.store) == ["ABC"]


def test_an_embed_keeps_its_new_game_when_its_host_page_reloads():
    tab = Tab({}, DEAL, slot="left")
    tab.do("new_game")
    tab.play("A")
    deal = tab.view["deal"]
    tab.reload(DEAL)
    assert (tab.view["deal"], tab.filled) == (deal, "A")


@pytest.mark.parametrize(
    ("rules", "assisted"), [("box", True), ("aisleriot", True), ("shuffle", False)]
)
def test_undo_assists_only_where_cards_stay(rules, assisted):
    tab = Tab({}, f"#rules={rules}&deal=42", auto_turn=True)
    tab.play("AB")
    tab.do("undo")
    assert (tab.filled, tab.view["card"], tab.is_assisted) == ("A", "9H", assisted)
    tab.do("redo")
    assert (tab.filled, tab.view["card"], tab.is_assisted) == ("AB", "5D", assisted)
    assert tab.do("redo")["refused"] == "There is nothing to redo."


def test_undo_cannot_take_a_finished_game_off_the_record():
    tab = Tab({}, DEAL)
    tab.play(LETTERS)
    tab.do("undo")
    assert tab.is_assisted
    tab.do("redo")
    assert (moves_stored(tab.store), tab.is_assisted) == ([LETTERS], False)
    tab.do("undo")
    tab.play("Y")
    assert (tab.statistics()["played"], tab.statistics(assisted=True)["played"]) == (1, 1)


@pytest.mark.parametrize(
    "request_",
    [
        {"name": "again"},
        {"name": "hint"},
        {"name": "open_link", "link": "#rules=american&deal=42"},
        {"name": "replay", "link": DEAL + "&moves=ABCD", "step": 1},
    ],
)
def test_what_makes_a_game_assisted(request_):
    tab = Tab({}, DEAL)
    tab.play("A")
    tab.do(**request_)
    assert tab.is_assisted
    assert Tab(tab.store, tab.view["link"]).is_assisted


def test_watching_ones_own_moves_is_no_help():
    tab = Tab({}, DEAL)
    tab.play("ABC")
    tab.do("replay", link=DEAL + "&moves=ABC", step=2)
    tab.reload(DEAL)
    assert not tab.is_assisted


@pytest.mark.parametrize(
    ("rules", "requests"),
    [("american-shuffle", []), ("shuffle", ["deal_rest", "undo"])],
)
def test_a_look_at_the_cards_under_other_rules_is_remembered(rules, requests):
    tab = Tab({}, DEAL)
    tab.play("A")
    tab.do("open_link", link=f"#rules={rules}&deal=42")
    for name in requests:
        tab.do(name)
    assert not tab.is_assisted
    tab.do("go_back")
    assert (tab.filled, tab.is_assisted) == ("A", True)


def test_a_daily_shuffle_deal_is_not_spoiled_by_a_game_of_long_ago():
    deal = Tab({}).do("daily", rules="shuffle")["view"]["deal"]
    old = {"format": 1, "rules": "shuffle", "deal": deal, "moves": "12", "started": 0}
    for started, assisted in [(0, False), (1_799_000_000_000, True)]:
        tab = Tab({f"game/{deal}/a": json.dumps(old | {"started": started})})
        tab.do("daily", rules="shuffle")
        assert tab.is_assisted == assisted


def test_a_replay_gives_nothing_away_until_it_is_played():
    link = DEAL + "&moves=ABCD"
    tab = Tab({}, link)
    assert tab.reply["replay"] == link[1:]
    assert tab.do("replay", link=link, step=0)["answer"]["card"] == "4D"
    assert not Tab(dict(tab.store), DEAL).is_assisted
    tab.do("replay", link=link, step=4)
    assert Tab(tab.store, DEAL).is_assisted


def test_looking_ahead_in_a_second_game_assists_the_first():
    tab = Tab({}, DEAL)
    tab.play("A")
    first = tab.view["game"]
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
        shown = placed + bool(tab.view["card"])
        seen = [entry["card"] for suit in tab.view.pop("seen") for entry in suit if entry["seen"]]
        assert sorted(seen) == sorted(cards[:shown])
        text = json.dumps(tab.reply)
        assert not [card for card in cards[shown:] if f'"{card}"' in text or card.name in text]


def test_a_damaged_record_is_set_aside_and_a_newer_one_left_alone():
    tab = Tab({}, DEAL)
    tab.play("A")
    key, newer = tab.view["game"], '{"format":2}'
    tab.store |= {key: tab.store[key][:-9], "game/42/newer": newer}
    damaged = tab.store[key]
    assert "set aside" in tab.reload(DEAL)["notice"]
    tab.play("B")
    assert tab.statistics()["unread"] == 2
    assert (tab.store[f"damaged/{key}"], tab.store["game/42/newer"]) == (damaged, newer)
    assert key not in tab.store
    exported = json.loads(tab.do("export")["answer"]["text"])
    assert sorted(exported["unread"].values()) == sorted([damaged, newer])


def test_a_game_that_a_newer_version_took_over_is_not_overwritten():
    tab = Tab({}, DEAL)
    key = tab.view["game"]
    tab.store[key] = '{"format":2}'
    tab.play("A")
    assert tab.store[key] == '{"format":2}'
    assert json.loads(tab.store[tab.view["game"]])["moves"] == "A"


STORED = {
    "bookmark:": '{"key": "game/42/a", "previous": ["rules=box&deal=7", "game/9/b"], "link": ""}',
    "game/42/a": '{"format":1,"rules":"box","deal":42,"moves":"AB","started":5}',
}


@given(st.sampled_from(list(STORED)), st.sampled_from(["", DEAL]), st.data())
def test_the_page_starts_whatever_is_stored(key, link, data):
    again = Tab(STORED | {key: data.draw(mangled(st.just(STORED[key])))}, link)
    assert again.view["deal"]
    assert again.statistics()["played"] in (0, 1)
    assert again.do("go_back").keys() & {"view", "refused"}


def test_export_and_import_make_no_duplicates():
    phone, desk = Tab({}, DEAL), Tab({}, "#deal=7")
    phone.play(LETTERS)
    desk.play("AB")
    for _ in range(2):
        import_text(desk, phone.do("export")["answer"]["text"])
        summary = import_text(phone, desk.do("export")["answer"]["text"])["answer"]["summary"]
    assert summary == "Imported 0 games. Already here: 2 games."
    assert moves_stored(phone.store) == moves_stored(desk.store) == ["AB", LETTERS]


def test_a_daily_belongs_to_the_day_it_began():
    tab = Tab({}, today="2027-01-14")
    tab.do("daily", rules="box")
    tab.play("A")
    tab.today = "2027-01-15"
    tab.play(LETTERS[1:])
    assert (tab.view["caption"], tab.statistics()["streak"]) == ("Daily 2027-01-14", 1)
    tab.do("daily", rules="box")
    tab.play(LETTERS)
    tab.do("new_game")
    tab.do("daily", rules="box")
    assert tab.view["verdict"]
    assert tab.do("dailies")["answer"]["box"] == "2027-01-15 · played · 2-day streak"
    assert tab.statistics("american")["streak"] == 0


@pytest.mark.parametrize("winnable", [True, False])
def test_the_winnable_setting(winnable):
    tab = Tab({}, "#rules=shuffle", winnable=winnable)
    assert (tab.view["deal"] in winnable_deals(ps.RULES["shuffle"])) == winnable


def test_the_game_in_hand_is_not_abandoned_until_it_is_left():
    tab = Tab({}, DEAL)
    tab.play("A")
    assert tab.statistics()["abandoned"] == 0
    tab.do("new_game")
    tab.do("new_game")
    assert [tab.statistics()[name] for name in ("played", "abandoned")] == [1, 1]


def test_the_coach_is_idle_until_the_player_moves():
    tab = Tab({}, DEAL)
    assert not tab.reply["busy"]
    assert tab.do("cell", cell="A")["busy"]


@pytest.mark.parametrize("closed", [False, True])
def test_par_is_stored_for_a_game_that_was_left_at_once(closed):
    tab = Tab({}, "#rules=american-shuffle&deal=42")
    key = tab.view["game"]
    tab.do("finish")
    if closed:
        tab = Tab(tab.store, "#rules=box")
    else:
        tab.do("new_game", rules="box")
    tab.work()
    assert json.loads(tab.store[key])["par"] == ps.arrange(dealt_cards(42), "american").total


def test_one_undo_too_many_stays_in_the_game():
    tab = Tab({})
    tab.do("open_link", link=DEAL)
    tab.play("A")
    tab.do("undo")
    assert tab.do("undo")["refused"] == "There is nothing to undo."


def test_swap_hints_lead_to_par_and_to_a_win():
    tab = Tab({}, "#rules=american-shuffle")
    tab.work()
    best = int(re.search(r"Best (?:found|possible): (\d+)", tab.view["status"])[1])
    assert not tab.is_assisted
    for _ in range(25):
        tab.do("hint")
        for cell in tab.view["hint"]["cells"].copy():
            tab.do("cell", cell=cell)
        if tab.view["board"]["total"] == best:
            break
    assert tab.view["status"].startswith("You have reached 200!")
    assert tab.do("finish")["events"] == ["gameover"]
    assert (tab.view["verdict"], tab.is_assisted) == ("You won!", True)
    assert json.loads(tab.store[tab.view["game"]])["par"] == best


def test_a_player_who_beats_the_solver_is_told_so(monkeypatch):
    def poor_search(cards, rules):
        yield
        return ps.Arrangement(ps.Grid(cards), ps.score(cards, rules).total, False)

    monkeypatch.setattr("poker_squares.solver.search", poor_search)
    tab = Tab({}, "#rules=american-shuffle&deal=42")
    tab.work()
    game = ps.Game("american-shuffle", 42)
    target = max(LETTERS[1:], key=lambda cell: game.move("A", cell).score.total)
    tab.play("A" + target)
    assert f"You have beaten the best found, {game.score.total}!" in tab.view["status"]
    tab.do("finish")
    assert "You beat the best layout found" in tab.view["status"]
