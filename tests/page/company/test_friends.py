"""Named results, standings, pasted chats, and the record against each friend."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.links import MAX_NAME, Link, as_name
from poker_squares.links.address import without_game
from poker_squares.links.chats import MAX_CHAT
from poker_squares.links.parameters import MAX_LINK, MOST_RESULTS
from poker_squares.records.record import Par, Record, Reviewed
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
    assert (len(body.all("[data-shows]")), "proves nothing" in body.text) == (50, True)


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

    other = Tab({}, result("Annie", BEST))
    other.do("open_typed", text=text)
    assert other.find("#message").text.startswith("3 friends have played these cards. Annie leads")
    assert [row[0] for row in rows(other.open("standings"))] == ["1 Annie", "2 Cy", "3 Bo"]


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
    assert paste(tab, chat).text == "Added 3 results."
    assert [deal["data-deal"] for deal in tab.body.all("[data-deal]")] == [7, 42]
    assert tab.find("#goal").text == f"{total(BEST)} to beat"
    assert paste(tab, chat).text == "Every result in it is here already."
    assert paste(tab, "hello")["data-id"] == "no-results"
    assert paste(tab, "x" * (MAX_CHAT + 1))["data-id"] == "too-long"

    other = Tab({})
    other.do("open_typed", text=f"{SITE}{result('Ann', BEST)} {SITE}{result('Bo', WORST)}")
    assert other.find("#message").text.startswith("2 friends have played these cards. Ann leads")
    other.do("open_typed", text=chat)
    assert (other.panel, other.find("#note").text) == ("friends", "Added 2 results.")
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
    assert (tab.find("#note").text[:17], len(rows(tab.body, ".records"))) == (
        "Removed 4 results",
        1,
    )
    tab.click("#note-offer")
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
