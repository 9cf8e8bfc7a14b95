"""Named results, standings, pasted chats, and the record against each friend."""

from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.links import MAX_NAME, Link, as_name
from poker_squares.links.address import without_game
from poker_squares.links.chats import MAX_CHAT, read_chat
from poker_squares.links.parameters import MAX_LINK, MOST_RESULTS
from poker_squares.records.record import Par, Record, Reviewed
from poker_squares.steps import finish
from tests.support.games import played
from tests.support.tab import Tab

BOX, SITE = ps.RULES["box"], "https://example.org/"
# Grids of deal 42, from the best to the worst.
BEST, MIDDLE, WORST = sorted(
    ["AGBFMLHCSKRDEIJNOPQTUVWXY", "AFKPUBGLQVCHMRWDINSXEJOYT"[::-1], "AUBCDVFWGKLMNPQRHSXTEIJOY"],
    key=lambda cells: -played("box", 42, cells).score.total,
)

pytestmark = pytest.mark.usefixtures("shallow_coach")


def total(cells):
    return str(played("box", 42, cells).score.total)


def result(name, cells, deal=42):
    return f"#{Link(BOX, deal, beat=cells, name=name)}"


def having_played(*games, assisted=False):
    """A store with a finished game for each deal and grid, which needs no more thought."""
    return {
        f"game/{deal}/{n}": Record(
            played("box", deal, cells), n, None, assisted, Par(0, LETTERS), review=Reviewed(9, ())
        ).to_text()
        for n, (deal, cells) in enumerate(games)
    }


def rows(node, look=".ranking"):
    return [
        [cell.text for cell in row.all("th") + row.all("td")]
        for row in node.one(look).all("tr")[1:]
    ]


def results_in(tab):
    return {key: text for key, text in tab.store.items() if key.startswith("rival/")}


def paste(tab, chat):
    tab.open("friends")
    tab.click("#chat", value=chat)
    tab.click("#read-chat")
    return tab.find("#note")


@given(st.lists(st.text(max_size=40).map(as_name), min_size=1, max_size=4))
def test_any_names_pass_through_a_link(names):
    others = tuple((name, WORST) for name in names[1:])
    link = Link(BOX, 42, beat=BEST, name=names[0], others=others)
    assert Link.read(f"#{link}") == Link.typed(f"Look: {SITE}#{link}.", BOX) == link
    assert without_game(f"#{link}&theme=dark") == "#theme=dark"


@pytest.mark.parametrize("name", ["&deal=7", "3D", "<b>x</b>", "a%20b#c", "👩‍👩‍👧 אבי", "beat=ABC"])
def test_an_awkward_name_stays_text(name):
    tab = Tab({}, result(name, BEST))
    assert (tab.game.deal, tab.find("#message").text.startswith(f"{name} scored")) == (42, True)


def test_a_name_is_cut_to_its_length_and_loses_control_characters():
    assert as_name(" \u202eAnn\n\0Lee\ud800 ") == "Ann Lee"
    assert len(Link.read(result("x" * 99, BEST)).name) == MAX_NAME


def test_the_fullest_link_fits_and_one_result_more_is_refused():
    name, rules = "🃏" * MAX_NAME, BOX.replace(discards=10, reserves=2)
    others = ((name, "Z" * 20 + LETTERS),) * (MOST_RESULTS - 1)
    link = Link(rules, 2**53 - 1, beat=LETTERS, name=name, others=others, house=name)
    assert (len(str(link)) < MAX_LINK, Link.read(f"#{link}")) == (True, link)
    assert Tab({}, f"#{link}&beat21={LETTERS}").panel == "bad-link"


def test_the_name_is_asked_for_once_and_goes_in_the_link():
    tab = Tab(having_played((42, BEST)), result("", BEST), site=SITE)
    tab.open("share")
    tab.click("#own-name", value=" Zoë ")
    assert tab.find("#shared-result").text.endswith(SITE + result("Zoë", BEST))
    assert not tab.open("share").all("#own-name")
    tab.click("#change-name")
    tab.click("#own-name", value="")
    assert tab.find("#shared-result").text.endswith(SITE + result("", BEST))


def test_a_newcomer_sees_the_challenge_first_and_is_told_of_a_loss():
    tab = Tab({}, result("Ann", BEST) + "&total=99", is_new=True)
    assert tab.find("#message").text.startswith(f"Ann scored {total(BEST)} with these cards.")
    assert not tab.open("standings").all("[data-shows]")
    tab.close()
    tab.play(WORST)
    assert tab.find("#verdict").text == "Ann wins"
    assert f"You lost to Ann, {total(WORST)} to {total(BEST)}." in tab.find("#message").text
    body = tab.open("standings")
    assert (len(body.all("[data-shows]")), "on trust" in body.text) == (50, True)


def test_every_link_is_kept_once_and_the_standings_pass_them_on():
    tab = Tab(having_played((42, MIDDLE)) | {"setting/name": "Cy"}, site=SITE)
    for link in (result("Bo", WORST), result("Ann", BEST), result("ann", BEST), result("", BEST)):
        tab.follow(link)
    tab.follow(result("Cy", MIDDLE))
    assert rows(tab.body) == [
        ["1 Ann", total(BEST)],
        ["2 You", total(MIDDLE)],
        ["3 Bo", total(WORST)],
    ]
    tab.click("#open-standings")
    text, before = tab.find("#shared-standings").text, results_in(tab)
    tab.do("open_typed", text=text)
    assert results_in(tab) == before

    other = Tab({}, result("ANN", BEST))
    other.do("open_typed", text=text)
    assert other.find("#message").text.startswith("3 friends have played these cards. ANN leads")
    assert [row[0] for row in rows(other.open("standings"))] == ["1 ANN", "2 Cy", "3 Bo"]


def test_a_released_link_and_its_stored_entry_still_work_and_can_gain_a_name():
    tab = Tab({"rival/42/box": BEST, "rival/42/american": "damaged"}, "#rules=box&deal=42")
    assert tab.find("#goal").text == f"{total(BEST)} to beat"
    tab.follow(result("Bo", WORST))
    assert [row[0] for row in rows(tab.open("standings"))] == ["1 Your friend", "2 Bo"]
    tab.follow(result("Ann", BEST))
    assert [row[0] for row in rows(tab.open("standings"))] == ["1 Ann", "2 Bo"]


def test_a_whole_chat_is_read_wherever_it_is_pasted():
    chat = f"""[12/01/27, 09:14] Ann: Poker Squares · 54 points\r
Beat it: {SITE}{result("Ann", BEST)}.
Bo: can't beat=that 😀 (<{SITE}{result("Bo B", WORST).replace("&", "&amp;")}>)
Ann: and yesterday {result("Ann", LETTERS, 7)} {SITE}#deal=9&beat=ABC {SITE}#deal=x&beat={LETTERS}
{"chatter " * 5000} {SITE}{result("Ann", BEST)}"""
    tab = Tab({}, "#rules=box&deal=42")
    damaged = "2 links are cut short or damaged. Ask for them again."
    assert paste(tab, chat).text == f"Added 3 results. {damaged}"
    assert [deal["data-deal"] for deal in tab.body.all("[data-deal]")] == [7, 42]
    assert tab.find("#goal").text == f"{total(BEST)} to beat"
    assert paste(tab, chat).text == f"Nothing was added. {damaged}"
    assert paste(tab, result("Ann", BEST)).text == "Every result in it is here already."
    assert paste(tab, "hello")["data-id"] == "no-results"
    assert paste(tab, "x" * (MAX_CHAT + 1))["data-id"] == "too-long"

    other = Tab({})
    other.do("open_typed", text=f"{SITE}{result('Ann', BEST)} {SITE}{result('Bo', WORST)}")
    assert other.find("#message").text.startswith("2 friends have played these cards. Ann leads")
    other.do("open_typed", text=chat)
    assert (other.panel, other.find("#note").text) == ("friends", f"Added 2 results. {damaged}")
    other.click("[data-deal=7]")
    other.click("#play-shared")
    assert (other.game.deal, other.message) == (7, "rival")


def test_the_record_counts_first_honest_games_and_a_friend_can_be_corrected_or_removed():
    store = having_played((42, MIDDLE), (42, BEST), (7, LETTERS))
    store |= having_played((8, LETTERS), assisted=True)
    tab, twin = Tab(store), LETTERS[::-1]
    links = [result("Ann", BEST), result("Ann", WORST), result("Anne", twin, 7)]
    paste(tab, " ".join([*links, result("Bo", twin, 8), result("Bo", twin, 9)]))
    assert rows(tab.body, ".records") == [["Ann", *"001"], ["Anne", *"010"], ["Bo", *"000"]]

    tab.open("friend", name="Anne")
    tab.click("#friend-name", value="Ann")
    tab.click("#rename-friend")
    paste(tab, f"{links[2]} {result('anne', twin, 10)}")
    assert rows(tab.body, ".records") == [["Ann", *"011"], ["Bo", *"000"]]

    before = results_in(tab)
    tab.open("friend", name="Ann")
    tab.click("#remove-friend")
    assert (tab.find("#undoable").text[:17], len(rows(tab.body, ".records"))) == (
        "Removed 4 results",
        1,
    )
    tab.click("#note-undo")
    assert results_in(tab) == before


def test_two_tabs_keep_each_others_results():
    one = Tab({}, result("Bo", WORST))
    Tab(one.store, result("Ann", BEST))
    one.do("catch_up")
    assert one.find("#goal").text == f"{total(BEST)} to beat"


def test_house_rules_travel_with_their_name_and_what_differs():
    rules = "box.flush_10"
    tab = Tab({"setting/house": f'{{"{rules}": "Gran’s"}}'}, f"#rules={rules}&deal=42")
    tab.play(LETTERS)
    texts = [box.text for box in tab.open("share").all("textarea")]
    assert "Like Box Poker, except: flush 10." in texts[0]
    friend = Tab({})
    friend.do("open_typed", text=texts[0])
    assert friend.find("#title").text == "Gran’s"
    assert friend.find("#message").text.endswith("beat it? Like Box Poker, except: flush 10.")
    friend.follow(f"#rules={rules}&deal=5&house=Other")
    assert (friend.find("#title").text, friend.message) == ("Gran’s", "house-rules")


def test_results_and_names_are_exported_and_imported_once():
    tab = Tab({"rival/42/box": BEST, "rival/renamed": '{"b": "Bo"}', "setting/name": "Cy"})
    tab.follow(result("B", WORST))
    other = Tab({"rival/42/box": MIDDLE}, "#rules=box&deal=42")
    assert "Added 2 results." in other.import_text(tab.export()).text
    assert "Added" not in other.import_text(tab.export()).text
    assert other.find("#goal").text == f"{total(BEST)} to beat"
    assert [row[0] for row in rows(other.open("standings"))][2:] == ["3 Bo"]
    assert (other.store["setting/name"], other.store["rival/renamed"]) == ("Cy", '{"b": "Bo"}')


def standings(tab, deal=42):
    return [
        row[0].lstrip("0123456789 ")
        for row in rows(tab.open("standings", rules="box", deal=str(deal)))
    ]


def rename(tab, old, new):
    tab.open("friend", name=old)
    tab.click("#friend-name", value=new)
    tab.click("#rename-friend")


def test_reaching_the_mark_is_not_shared_as_a_win_over_an_opponent():
    tab = Tab({}, "#rules=box.win_1&deal=42&vs=8")
    tab.play(BEST)
    tab.work()
    theirs = tab.record.versus.game.score.total
    line = tab.open("share").one("#shared-result").text.splitlines()[1]
    assert line.startswith(f"{total(BEST)} points · reached 1 · lost to Owl ({theirs}) · ")


def test_the_first_game_counts_everywhere():
    tab = Tab(having_played((42, WORST)), site=SITE)
    paste(tab, f"{result('Ann', MIDDLE)} {result('Ann', BEST)}")
    assert rows(tab.body) == [["1 Ann", total(MIDDLE)], ["2 You", total(WORST)]]
    tab.follow("#rules=box&deal=42")
    tab.play(BEST)
    assert tab.find("#verdict").text == "Ann wins"
    assert f"lost to Ann, {total(WORST)} to {total(MIDDLE)}" in tab.open("result").text
    assert rows(tab.open("friends"), ".records") == [["Ann", *"001"]]
    text = tab.open("share").one("#shared-result").text
    assert text.endswith(f"counts: {total(WORST)}.\nBeat it: {SITE}{result('', WORST)}")


def test_the_players_own_link_is_known_under_a_former_name_but_a_friend_may_match_it():
    tab = Tab(having_played((42, BEST)))
    for typed in ("C", "Cy", "Cyril", "", "D", "Di"):
        tab.do("set_own_name", value=typed)
    paste(tab, " ".join(result(name, BEST) for name in ("Cy", "Cyril", "Di", "", "Bo", "Dizzy")))
    assert standings(tab) == ["You", "Bo", "Dizzy"]
    rename(tab, "Dizzy", "Di")
    assert standings(tab) == ["You", "Bo"]


def test_the_players_own_link_is_known_once_their_games_are_imported():
    old, new = Tab(having_played((42, BEST))), Tab({})
    old.do("set_own_name", value="Cy")
    paste(new, " ".join(result(name, BEST) for name in ("Cy", "Bo")))
    new.import_text(old.export())
    assert standings(new) == ["You", "Bo"]


@pytest.mark.parametrize("second", [BEST, WORST])
def test_two_names_that_are_joined_have_one_row(second):
    tab = Tab({})
    paste(tab, f"{result('Ann', BEST)} {result('Anne', second)}")
    rename(tab, "Anne", "Ann")
    assert rows(tab.open("standings", rules="box", deal="42"))[0][1:] == [total(BEST)]
    assert standings(tab) == ["Ann"]


@pytest.mark.parametrize("steps", ["back, Bob", "Bob, back", "remove, Bob"])
def test_a_correction_never_swallows_a_real_friend(steps):
    tab = Tab({}, result("Ann", BEST))
    rename(tab, "Ann", "Bob")
    for step in steps.split(", "):
        if step == "back":
            rename(tab, "Bob", "Ann")
        elif step == "remove":
            tab.do("remove_friend", name="Bob")
        else:
            paste(tab, result("Bob", WORST))
    paste(tab, " ".join([result("Ann", BEST), result("Ann", BEST, 7), result("Bob", BEST, 7)]))
    assert standings(tab) == standings(tab, 7) == ["Ann", "Bob"]


def test_friends_with_one_grid_are_all_kept_and_a_name_is_one_however_composed():
    link = Link(BOX, 42, beat=BEST, name="Zoë", others=(("Bo", BEST), ("Cy", BEST)))
    tab = Tab({"rival/42/box/old": f'{{"cells": "{WORST}", "name": "Zoe\\u0308", "added": 1}}'})
    tab.follow(f"#{link}")
    tab.follow(result(normalize("NFD", "ZOË"), MIDDLE))
    assert standings(tab) == ["Bo", "Cy", "Zoë"]


HOUSE = BOX.replace(points={"two-pair": 4, "nothing": -5}, touching=True, win_mark=40)
SENT = [
    Link(BOX, 42, beat=BEST, name="Zoë Lee", others=(("Bo", WORST),)),
    Link(HOUSE, 123456, beat=MIDDLE, name="Ann", house="Ours"),
    Link(BOX, 7, beat=WORST),
]


@pytest.mark.parametrize("site", [SITE, ""])
@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\n> "])
def test_links_wrapped_at_any_width_are_read_as_the_chooser_reads_them(site, line_break):
    for width in range(20, 100):
        texts = [f"{site}#{link}" for link in SENT]
        texts = [line_break.join(t[n : n + width] for n in range(0, len(t), width)) for t in texts]
        assert [Link.typed(text, BOX) for text in texts] == SENT, width
        assert finish(read_chat("\nBo: so close!\n".join(texts))) == (SENT, 0, 0), width


@pytest.mark.parametrize("site", [SITE, ""])
@pytest.mark.parametrize("between", ["", ",", " ", " how are you? #1 " * 1000], ids=len)
def test_links_that_were_joined_or_lost_their_underscores_are_read(site, between):
    chat = between.join(f"{site}#{link}" for link in SENT)
    assert finish(read_chat(chat)) == finish(read_chat(chat.replace("_", ""))) == (SENT, 0, 0)


@pytest.mark.parametrize("link", SENT[:2], ids=["standings", "house rules"])
def test_a_link_cut_anywhere_is_counted_and_spoils_no_other(link):
    whole = str(link)
    for length in range(whole.index("rules=") + 6, len(whole)):
        links, unread, without = finish(read_chat(f"#{whole[:length]}… so #{SENT[2]}"))
        # Nothing shows that standings went on, if they are cut just between two results.
        is_between = "&name2=" not in whole[:length] and len(links) == 2
        assert (links[-1], unread + without) == (SENT[2], 1 - is_between), whole[:length]


def test_a_chat_outlasts_a_reload_shows_progress_and_leaves_the_panel():
    chat = " ".join(result(f"Friend {number}", BEST) for number in range(60))
    tab = Tab({})
    tab.open("friends")
    tab.click("#chat", value=chat)
    tab.send("read_chat")
    tab.send("work")
    percents = [tab.send("work") and tab.find("#note").one("progress")["value"] for _ in range(3)]
    assert (percents, tab.sheet["opened"]["args"], results_in(tab)) == ([5, 15, 20], {}, {})
    tab.reload()
    assert (tab.find("#note").text, len(results_in(tab))) == ("Added 60 results.", 60)
    tab.reload()
    assert tab.panel is None


def test_results_that_could_not_be_stored_are_not_called_added():
    tab = Tab({})
    tab.storage.is_full = True
    assert paste(tab, result("Ann", BEST)).text.startswith("Read 1 result, which will be lost")
    assert tab.find("#unsaved")["data-id"] == "not-saved"


def test_changes_are_undone_step_by_step_until_a_game_has_been_finished():
    tab = Tab({}, "#deal=7")
    paste(tab, f"{result('Ann', BEST)} {result('Bo', WORST)}")
    before = results_in(tab)
    rename(tab, "Ann", "Anne")
    tab.do("remove_friend", name="Bo")
    tab.do("remove_friend", name="Bo")
    tab.reload()
    tab.open("friends")
    tab.click("#note-undo")
    tab.click("#note-undo")
    assert results_in(tab) == before
    tab.do("remove_friend", name="Bo")
    tab.close()
    tab.play(LETTERS)
    tab.open("friends")
    assert tab.find("#undoable").text == ""


def test_removing_a_friend_of_many_deals_can_be_undone():
    tab = Tab({})
    paste(tab, " ".join(result("Ann", BEST, deal) for deal in range(1, 40)))
    tab.do("remove_friend", name="Ann")
    tab.click("#note-undo")
    assert len(results_in(tab)) == 39
