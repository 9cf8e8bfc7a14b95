"""A party on one device, and the caller's screen."""

import json

import pytest

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.records.party import read_party
from tests.support.tab import Tab, stored

pytestmark = pytest.mark.usefixtures("shallow_coach")


def seat(*players, rules="box", length="1", tab=None):
    """Start a party through its panel. A player is a name or an opponent's level."""
    tab = tab or Tab({})
    tab.do("set_up_party")
    while len(tab.body.all(".seat")) < len(players):
        tab.click("#add-seat")
    for number, player in enumerate(players):
        field = "name" if isinstance(player, str) else "kind"
        tab.click(f"#seat-{field}-{number}", value=str(player))
    tab.click("#party-rules", value=rules)
    tab.do("adjust", name="length", value=length)
    tab.click("#start-party")
    return tab


def party(tab):
    return read_party(tab.store["party"])


def title(tab):
    return tab.find("#sheet-title").text


def shown(tab):
    return {one["data-letter"]: one["data-shows"] for one in tab.body.all("[data-shows]")}


def place(tab, cell):
    tab.do("party_move", do="cell", cell=cell)


def take_turn(tab, cell):
    tab.click("#party-ready")
    place(tab, cell)
    tab.end_pause()


def ranking(tab):
    rows = tab.body.one(".ranking").all("[data-place]")
    return {row.one("bdi").text: [int(cell.text) for cell in row.all("td")] for row in rows}


def test_each_places_the_same_card_and_sees_no_other_choice():
    tab = seat("Ann", 1, "Bo")
    deal = ps.Game("box", party(tab).games[0].deal, LETTERS).grid
    before = stored(tab.store)
    for count in range(25):
        scores = ranking(tab)
        for name, cells in (("Ann", LETTERS), ("Bo", LETTERS[::-1])):
            assert (tab.find("#party-next").text, tab.body.all(".card")) == (f"Pass to {name}", [])
            assert ranking(tab) == scores
            tab.click("#party-ready")
            assert title(tab) == f"{name}’s turn"
            assert shown(tab) == {cells[n]: deal[LETTERS[n]] for n in range(count)}
            assert tab.find("#party-card").one(".card")["data-key"] == deal[LETTERS[count]]
            place(tab, cells[count])
            assert not tab.find("#party-card").all(".card")
            tab.end_pause()
    totals = [[game.score.total] for game in party(tab).games]
    assert ranking(tab) == dict(zip(["Ann", "Crab", "Bo"], totals, strict=True))
    assert (len(tab.body.all("figure")), stored(tab.store)) == (3, before)
    tab.close()
    tab.follow(f"#deal={party(tab).games[0].deal}")
    assert tab.is_assisted


def test_a_turn_shows_how_many_cards_are_left():
    tab = seat("Ann", "Bo")
    take_turn(tab, "A")
    take_turn(tab, "A")
    tab.click("#party-ready")
    assert tab.body.one("#party-left").text == "24"


def test_a_match_keeps_a_running_total_and_offers_a_rematch():
    tab = seat("Ann", 2, length="3")
    for onward in ("Next deal", "Next deal", "Rematch"):
        for cell in LETTERS:
            place(tab, cell)  # with one person, nothing is passed
        tab.end_pause()
        assert tab.find("#party-deal").text == onward
        last, scores = party(tab), ranking(tab)["Ann"]
        tab.click("#party-deal")
    assert scores == [*last.scores(0), sum(last.scores(0))]
    assert len({games[0].deal for games in (*last.deals, *party(tab).deals)}) == 4
    assert (len(party(tab).deals), title(tab)) == (1, "Ann’s turn")


def test_a_slip_can_be_undone_until_the_next_player_looks_and_a_second_tap_does_nothing():
    tab = seat("Ann", "Bo", rules="aisleriot")
    tab.click("#party-ready")
    place(tab, "A")
    place(tab, "B")
    tab.click("#party-pass")
    place(tab, "B")
    assert [game.moves for game in party(tab).games] == ["0A0", "0"]
    tab.reload()
    tab.click("#party-undo")
    assert (tab.find("#party-next").text, tab.body.all(".card")) == ("Pass to Ann", [])
    tab.click("#note-redo")
    assert [game.moves for game in party(tab).games] == ["0A0", "0"]
    tab.click("#party-undo")
    tab.click("#party-ready")
    assert (title(tab), shown(tab)) == ("Ann’s turn", {})
    place(tab, "C")
    tab.end_pause()
    tab.click("#party-ready")
    tab.do("undo_step", **tab.sheet["keys"]["Z"]["args"])
    assert (title(tab), party(tab).games[0].moves) == ("Bo’s turn", "0C0")


def test_reserves_and_discards_are_each_players_own():
    tab = seat(
        "Ann",
        "Bo",
        rules="box.discards_1.reserves_1",
        tab=Tab({}, "#rules=box.discards_1.reserves_1"),
    )
    for control in ("#party-keep-1", "#party-discard"):
        tab.click("#party-ready")
        tab.click(control)
        tab.end_pause()
    tab.click("#party-ready")
    tab.click("#party-reserve-1")
    place(tab, "A")
    assert tab.find("#party-card").all(".card")  # a reserve's card does not end the turn
    place(tab, "A")
    assert tab.find("#note")["data-id"] == "cell-taken"
    place(tab, "B")
    tab.end_pause()
    assert ([game.moves for game in party(tab).games], tab.game.moves) == (["46AB", "3"], "")
    while party(tab).turn is not None:  # Bo needs one card more than Ann
        if tab.body.all("#party-ready"):
            tab.click("#party-ready")
        place(tab, party(tab).games[party(tab).turn].grid.empty_cells[0])
        tab.do("pass_device")
    assert title(tab) == "Standings"


def test_a_reload_another_tab_and_an_export_lose_nothing():
    tab = seat("Ann", "Bo", "Ann")
    take_turn(tab, "A")
    early = tab.export()
    tab.click("#party-ready")
    tab.reload()
    assert tab.find("#party-next").text == "Pass to Bo"
    tab.click("#party-ready")

    other = Tab(tab.store)
    assert other.panel is None
    other.do("resume_party")
    take_turn(other, "B")
    place(tab, "C")
    assert (tab.find("#note")["data-id"], tab.find("#party-next").text) == (
        "moved-on",
        "Pass to Ann 2",
    )
    tab.close()
    tab.do("tick")
    tab.reload()
    assert tab.panel is None

    elsewhere = Tab({})
    for text in (early, tab.export(), early):
        elsewhere.import_text(text)
    assert [game.moves for game in party(elsewhere).games] == ["A", "B", ""]


def test_the_seating_has_two_to_six_and_a_person_and_replacing_a_match_can_be_undone():
    tab = seat(3, 4)
    assert (tab.find("#note")["data-id"], tab.body.all("#remove-seat-0")) == ("no-person", [])
    tab = seat("A", "B", "C", "D", "E", "F")
    take_turn(tab, "M")
    before = party(tab)
    tab.click("#new-party")
    assert not tab.body.all("#add-seat")
    for control in ("#remove-seat-1", "#remove-seat-1", "#note-undo"):
        tab.click(control)
    tab.click("#start-party")
    assert "".join(player.name for player in party(tab).players) == "ACDEF"
    tab.click("#note-undo")
    assert party(tab) == before


def test_one_person_can_undo_move_after_move():
    tab = seat("Ann", 1)
    assert tab.find("#party-undo")["aria-disabled"]
    for cell in "ABC":
        place(tab, cell)
    tab.reload()
    for _ in range(2):
        tab.click("#party-undo")
    assert (party(tab).games[0].moves, list(shown(tab))) == ("A", ["A"])


def start_with_an_opponent(tab):
    """Press Start, and do none of the work that follows."""
    tab.do("set_up_party")
    tab.click("#seat-kind-1", value="8")
    tab.send("start_party")
    assert tab.body.all("#dealing")


def test_closing_the_panel_while_it_deals_keeps_the_match_under_way():
    tab = seat("Ann", "Bo")
    take_turn(tab, "M")
    before = party(tab)
    start_with_an_opponent(tab)
    tab.close()
    tab.do("tick")
    assert (party(tab), tab.message) == (before, "called-off")


@pytest.mark.parametrize("mishap", ["reload", "restart"])
def test_a_new_match_is_stored_before_it_is_dealt_and_can_be_undone_until_its_first_move(mishap):
    tab = seat("Ann", "Bo")
    before = party(tab)
    start_with_an_opponent(tab)
    getattr(tab, mishap)()
    assert (title(tab), party(tab).games[1].is_over) == ("Ann’s turn", True)
    tab.click("#note-undo")
    assert party(tab) == before
    tab.click("#note-redo")
    place(tab, "A")
    assert (party(tab).games[0].moves, tab.find("#undoable").text) == ("A", "")


def test_undo_leaves_a_match_that_another_tab_has_played_on():
    tab = seat("Cy", "Di", tab=seat("Ann", "Bo"))
    other = Tab(tab.store)
    other.do("resume_party")
    take_turn(other, "M")
    tab.click("#note-undo")
    assert (tab.find("#note")["data-id"], party(tab).games[0].moves) == ("changed-since", "M")


def test_not_saved_stands_in_the_panel_and_on_the_table_until_there_is_room():
    def warnings():
        return [tab.find(id)["data-id"] for id in ("#unsaved", "#table-unsaved")]

    tab = seat("Ann", "Bo")
    tab.storage.is_full = True
    for cell in "AB":
        take_turn(tab, cell)
        assert warnings() == ["not-saved"] * 2
    tab.storage.is_full = False
    tab.do("tick")
    assert (warnings(), [game.moves for game in party(tab).games]) == (["", ""], ["A", "B"])


def test_import_says_what_became_of_the_match():
    text = seat("Ann", "Bo").export()
    assert "Pass the phone" in Tab({}).import_text(text).text
    tab = seat("Cy", "Di")
    assert "match was left out" in tab.import_text(text).text
    assert party(tab).players[0].name == "Cy"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"rules":"box"}',
        '{"rules":"box","length":1,"players":[["a",0],["b",0]],"deals":[[1,["AA",""]]]}',
    ],
)
def test_a_damaged_party_gives_way_to_a_new_one(text):
    tab = Tab({"party": text})
    tab.do("resume_party")
    assert tab.panel == "party-setup"


def test_the_caller_shows_the_deal_card_by_card_and_survives_a_reload():
    tab = Tab({}, "#rules=discards", site="https://example.org/")
    tab.do("resume_calling")
    link = tab.find("qr-code")["text"]
    guest = Tab({}, link)
    assert (str(guest.game.rules), tab.body.all(".card")) == ("discards", [])
    for move in "33333" + LETTERS:
        tab.click("#call-next")
        assert tab.find("#called-card")["data-shows"] == guest.card
        guest.do("drag", cell=move)
    tab.click("#call-next")
    tab.click("#call-back")
    tab.reload()
    assert tab.find("#called-count").text == "Card 29 of up to 30"
    tab.click("#call-new")
    tab.click("#note-undo")
    tab.click("#open-blank-grids")
    assert len(tab.body.all("circle")) == 2 * 10
    tab.click("#to-caller")
    assert tab.find("qr-code")["text"] == link
    tab.follow(link)
    assert tab.is_assisted


def test_from_a_file_the_caller_gives_the_code_that_share_gives():
    tab, guest = Tab({}, "#rules=shuffle"), Tab({})
    tab.do("resume_calling")
    tab.click("#caller-rules", value="aisleriot")
    guest.do("open_typed", text=tab.find("#deal-code").text)
    assert title(tab) == f"Diagonals · Deal {guest.game.deal}"
    assert guest.open("share").one("#shared-deal").text == tab.find("#deal-code").text


@pytest.mark.parametrize(
    ("link", "cards"), [("deal=42", 25), ("deal=daily", 0), ("rules=american&deal={daily}", 0)]
)
def test_a_picture_shows_no_card_of_a_daily_deal(link, cards):
    tab = Tab({}, "#" + link.format(daily=Tab({}, "#deal=daily").game.deal))
    tab.play(LETTERS)
    assert not tab.open("picture").all("[data-shows]")  # it is offered under "no spoilers"
    picture = tab.open("picture", cards="on").one("#result-picture")
    text = json.dumps(picture.children)
    assert (sum(f'"{card}"' in text for card in tab.game.grid), len(picture.all("use"))) == (
        cards,
        cards,
    )
    assert f"{tab.game.score.total} point" in picture.text


def test_a_seating_that_another_tab_has_left_can_be_reached():
    tabs = [Tab(store := {}), Tab(store), Tab(store)]
    for tab in tabs[:2]:
        tab.do("set_up_party")
    for tab, name in zip(tabs, ("Alice", "Bert"), strict=False):
        tab.click("#seat-name-0", value=name)
    tabs[2].do("set_up_party")
    assert tabs[2].find("#seat-name-0")["value"] == "Alice"
    tabs[2].click("#note-other")
    assert tabs[2].find("#seat-name-0")["value"] == "Bert"
