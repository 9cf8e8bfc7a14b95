"""German, Spanish and French."""

import re
from pathlib import Path

import pytest
from babel.messages import Catalog

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.page.wording.verdicts import chance_figure
from poker_squares.text import messages as words
from poker_squares.ui.elements import signed
from tests.support.tab import PANEL_ARGS, PANELS, Tab, stored
from tools import messages
from tools.env import ToolError
from tools.messages.regions import regions

DEAL = "#rules=aisleriot&deal=42"
OTHERS = ("de", "es", "fr")

pytestmark = pytest.mark.usefixtures("polyglot", "shallow_coach")


def language(tab):
    return tab.screen["root"]["lang"]


@pytest.mark.parametrize(
    ("browser", "link", "expected"),
    [
        (["de-AT", "en"], "", "de"),
        (["it-IT", "fr-CA", "de"], "", "fr"),
        (["en-US", "de"], "", "en"),
        ([], "", "en"),
        (["de"], "#lang=es_MX", "es"),
        (["de"], "?lang=EN#deal=7", "en"),
        (["de"], "#lang=../../x", "de"),
    ],
)
def test_a_link_overrides_the_browser(browser, link, expected):
    assert language(Tab({}, link, languages=browser)) == expected


def test_settings_override_both_at_once_and_are_kept():
    tab = Tab({}, f"{DEAL}&lang=fr", languages=["de"])
    tab.play("AB")
    options = tab.open("settings").one("#language").all("option")
    assert [option.text for option in options[1:]] == ["English", "Deutsch", "Español", "Français"]
    tab.click("#language", value="es")
    assert (language(tab), tab.find("#undo").text) == ("es", "Deshacer")
    assert "cuatro de diamantes" in tab.find("[data-cell=A]")["aria-label"]
    assert "Cartas vistas" in tab.find("#side").text
    assert language(Tab(tab.store, languages=["de"])) == "es"
    tab.click("#language", value="")
    assert language(tab) == "de"


def test_numbers_dates_and_plurals_are_the_languages_own():
    def examples(code):
        tab = Tab({}, "#rules=box&deal=daily", languages=[code])
        games = words.ngettext("Imported {count:,} game.", "Imported {count:,} games.", 1234)
        none = words.ngettext("{count} point", "{count} points", 0)
        text = " | ".join(
            [signed(-1.25), chance_figure(0.034), games, none, tab.find("#caption").text]
        )
        return " ".join(text.split())

    assert examples("en") == "−1.2 | 3.4% | Imported 1,234 games. | 0 points | Daily Jan 15, 2027"
    assert (
        examples("de")
        == "−1,2 | 3,4 % | 1.234 Partien importiert. | 0 Punkte | Tagesspiel 15. Jan. 2027"
    )
    assert (
        examples("fr")
        == "−1,2 | 3,4 % | 1 234 parties importées. | 0 point | Donne du 15 janv. 2027"
    )


@pytest.mark.parametrize("code", OTHERS)
def test_whatever_is_asked_of_a_catalogue_is_in_it_and_nothing_stored_changes(code, monkeypatch):
    tab, missing = Tab({}, DEAL, languages=[code]), []

    class Missing:
        gettext = ngettext = pgettext = staticmethod(lambda *asked: missing.append(asked) or "?")

    monkeypatch.setattr(words._catalogue, "_fallback", Missing)
    tab.do("hint")
    tab.play(LETTERS)
    tab.work()
    for panel in PANELS:
        tab.open(panel, **PANEL_ARGS.get(panel, {}))
    for move in range(25):
        tab.open("review", move=str(move))
    for rules in ps.RULES:
        tab.open("help", rules=rules)
        tab.open("help", rules=rules, part="strategy")
    assert missing == []
    (game,) = stored(tab.store)
    assert (game["rules"], game["moves"]) == ("aisleriot", "".join(f"0{cell}" for cell in LETTERS))
    with pytest.raises(ps.IllegalMoveError, match=r"^cell A is taken$"):
        ps.Game("box", 1, "AA")


@pytest.mark.parametrize("site", ["file:///p", "https://example.org/"])
@pytest.mark.parametrize("code", ["en", *OTHERS])
def test_what_is_shared_in_one_language_can_be_pasted_in_any(code, site):
    tab = Tab({}, "#rules=discards&deal=daily", languages=[code], site=site)
    tab.play(LETTERS)
    tab.work()
    texts = [box.text for box in tab.open("share").all("textarea")]
    assert len(texts) == 1
    for other in ("en", *OTHERS):
        for text in texts:
            friend = Tab({}, languages=[other])
            friend.do("open_typed", text=text)
            opened = friend.sheet["opened"]["args"]["link"] if friend.sheet else ""
            is_open = (friend.game.rules, friend.game.deal) == (tab.game.rules, tab.game.deal)
            assert is_open or tab.game.moves in opened, (other, text)


@pytest.mark.parametrize(
    ("code", "typed", "rules"),
    [
        ("de", "Zwei Reserven, Spiel 1.234", "two-reserves"),
        ("de", "Diagonals deal 1234", "aisleriot"),
        ("es", "cambios americano reparto 1234", "american-shuffle"),
        ("fr", "Échanges, donne 1 234", "shuffle"),
    ],
)
def test_a_deal_can_be_typed_in_the_players_own_words(code, typed, rules):
    tab = Tab({}, languages=[code])
    tab.do("open_typed", text=typed)
    assert (str(tab.game.rules), tab.game.deal) == (rules, 1234)


@pytest.mark.parametrize(
    ("id", "text", "fault"),
    [
        ("Deal {number}", "", "no translation"),
        ("Deal {number}", "Spiel {nummer}", "other placeholders"),
        ("Deal {number}", "Spiel {number", "other placeholders"),
        ("{count:,} games", "{count} Partien", "other placeholders"),
        (("{count} point", "{count} points"), ("{count} Punkt", ""), "no translation"),
        (
            ("{count} point", "{count} points"),
            ("ein Punkt", "{count} Punkte"),
            "other placeholders",
        ),
    ],
)
def test_a_fault_in_a_catalogue_stops_the_build(id, text, fault, monkeypatch):
    template, german = Catalog(), Catalog("de")
    template.add(id)
    german.add(id, text)
    monkeypatch.setattr(messages, "extracted", lambda: template)
    monkeypatch.setattr(messages, "catalogues", lambda: {"de": german})
    with pytest.raises(ToolError, match=f"de.po has {fault}"):
        messages.compiled()


def test_one_file_starts_a_language(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(messages, "FOLDER", tmp_path)
    monkeypatch.setattr(messages, "REGIONS", tmp_path / "regions.json")
    monkeypatch.setattr("sys.argv", ["messages", "pt-BR"])
    assert messages.main() == 1
    assert 'msgid "How to play"\nmsgstr ""' in (tmp_path / "pt-br.po").read_text(encoding="utf-8")
    assert "to mend" in capsys.readouterr().out


def test_no_message_hides_in_an_f_string():
    # Babel finds those under Python 3.12 and later, but not under 3.11.
    sources = Path(ps.__file__).parent.rglob("*.py")
    hidden = [
        p.name
        for p in sources
        if re.search(r"""\bf"[^"\n]*\{(N?_|[np]gettext)\(""", p.read_text("utf-8"))
    ]
    assert hidden == []


@pytest.mark.parametrize(
    ("tag", "number", "day", "weekday"),
    [
        ("en-US", "+2.1", "March 1", "Su"),
        ("en-GB", "+2.1", "1 March", "Mo"),
        ("es-ES", "+2,1", "1 de marzo", "LU"),
        ("es-MX", "+2.1", "1 de marzo", "DO"),
        ("fr-XX", "+2,1", "1er mars", "lu"),
    ],
)
def test_numbers_and_the_calendar_follow_the_region(tag, number, day, weekday):
    body = Tab({}, today="2027-03-01", languages=[tag]).open("calendar")
    assert (signed(2.1), body.all("th")[0].text) == (number, weekday)
    assert day in body.one("[aria-current]").text


def test_the_regions_are_those_of_the_cldr():
    assert messages.REGIONS.read_text(encoding="utf-8") == regions(messages.catalogues())
