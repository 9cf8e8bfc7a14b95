"""Two devices of two tabs each, doing everything in any order: no game comes to harm."""

import json
from collections import Counter

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from tests.support.tab import Tab, stored

tabs = st.integers(0, 3)
GAINED = dict.fromkeys(["par", "par_cells", "accuracy", "mistakes", "undone", "animals", "rival"])
LINKS = [f"#rules={rules}&deal={deal}" for rules in ("box", "shuffle") for deal in (1, 2)]


ODD_LINKS = [
    *("", "#deal=daily", "#rules=box.flush_10&deal=daily", "#deal=abc", "#rules=box.flush_10"),
    *("#deal=1&moves=ABC", f"#deal=2&beat={LETTERS}", "#theme=dark", "#rules=one-reserve&deal=1"),
    *("#card=QH", "#rules=discards&card=QH&discarded=2C", "#rules=shuffle&card=QH"),
]


@pytest.fixture(autouse=True)
def _quick_thinking(monkeypatch, shallow_coach):
    def no_search(cards, rules):
        yield
        return ps.Arrangement(ps.Grid(sorted(cards)), ps.score(sorted(cards), rules).total, False)

    monkeypatch.setattr("poker_squares.solver.search", no_search)


def identity(game):
    return game["rules"], game["deal"], game["started"]


def is_over(game):
    return ps.Game(game["rules"], game["deal"], game["moves"]).is_over


def finished(games):
    """Each finished game, as all that may never change, with its par."""
    fixed = lambda game: json.dumps({**game, **GAINED}, sort_keys=True)  # noqa: E731
    return [(fixed(game), game.get("par")) for game in games if is_over(game)]


def games_in(export):
    return json.loads(export)["games"]


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stores = [{}, {}]
        self.tabs = [Tab(store, LINKS[0]) for store in self.stores for _ in range(2)]
        self.exports = []
        self.kept = [{}, {}]
        """The finished games that each device has ever held."""
        self.endings = set()
        """Those that someone was seen to finish."""

    @initialize(link=st.sampled_from(LINKS), moves=st.integers(1, 3))
    def share_a_game(self, link, moves):
        """Copies of one game on both devices are what goes wrong, and chance seldom makes them."""
        self.tabs[0].follow(link)
        self.play(0, moves, 0)
        self.carry(0)
        self.tabs[2].do("resume", key=self.tabs[0].key)

    @rule(tab=tabs)
    def carry(self, tab):
        self.export(tab)
        self.import_one((tab + 2) % 4, -1)

    @rule(tab=tabs, moves=st.sampled_from([1, 2, 11, 26]), end=st.sampled_from([0, -1]))
    def play(self, tab, moves, end):
        tab = self.tabs[tab]
        for _ in range(moves):
            game = tab.game
            if game.is_over:
                return
            if game.card:
                tab.do("drag", cell=game.grid.empty_cells[end])
            else:
                tab.do("deal_rest" if game.cards_left else "finish")
            if tab.game.is_over and not tab.table["data-posed"]:
                self.endings.add(finished([json.loads(tab.record.to_text())])[0][0])

    @rule(tab=tabs, do=st.sampled_from(["undo", "undo", "redo", "go_back", "catch_up"]))
    def step(self, tab, do):
        self.tabs[tab].do(do)

    @rule(tab=tabs, do=st.sampled_from(["new_game", "again", "daily"]))
    def start(self, tab, do):
        self.tabs[tab].do(do)

    @rule(tab=tabs, link=st.sampled_from(LINKS))
    def follow(self, tab, link):
        self.tabs[tab].follow(link)

    @rule(tab=tabs, link=st.sampled_from(ODD_LINKS), at_load=st.booleans())
    def arrive(self, tab, link, at_load):
        tab = self.tabs[tab]
        tab.reload(link) if at_load else tab.follow(link)
        tab.close()

    @rule(tab=tabs, course=st.sampled_from(["ranks", "more"]), analyse=st.booleans())
    def drill(self, tab, course, analyse):
        tab = self.tabs[tab]
        tab.open("practice")
        tab.do("practise", name=course)
        if cells := tab.body.all("[data-target]"):
            tab.do("answer", cell=cells[0]["data-letter"])
            if analyse:
                tab.click("#exercise-analyse")
        tab.close()

    @rule(tab=tabs, card=st.sampled_from(["", "2C", "QH"]))
    def analyse(self, tab, card):
        for do, args in [
            ("set_up", {}),
            ("put", {"card": card}),
            ("analyse", {"agreed": "analyse"}),
        ]:
            self.tabs[tab].do(do, **args)
        self.tabs[tab].close()

    @rule(tab=tabs, start=st.sampled_from(["box", "box.flush_9"]), flush=st.sampled_from("89"))
    def make_house_rules(self, tab, start, flush):
        tab = self.tabs[tab]
        tab.do("edit_rules", rules=start)
        tab.do("adjust", name="title", value="Ours", flush=flush)
        tab.do("keep_rules")
        tab.close()

    @invariant()
    def a_reload_gives_the_same_game(self):
        for tab in self.tabs:
            # A tab that is behind another rightly reloads into the other's moves.
            table = tab.session.state.table
            if table.is_posed or tab.store.get(table.key) == table.saved:
                reloaded = Tab(dict(tab.store), own=dict(tab.own), link=tab.link)
                assert reloaded.game == tab.game
                assert reloaded.session.state.table.furthest == table.furthest

    @rule(tab=tabs, hint=st.booleans())
    def think(self, tab, hint):
        if hint:
            self.tabs[tab].do("hint")
        for _ in range(40):
            self.tabs[tab].send("work")

    @rule(tab=tabs, loses=st.sampled_from(["worker", "page", "tab"]))
    def crash(self, tab, loses):
        tab = self.tabs[tab]
        if loses == "tab":
            tab.own.clear()
        tab.restart() if loses == "worker" else tab.reload()

    @rule(tab=tabs)
    def export(self, tab):
        self.exports.append(self.tabs[tab].export())
        held = finished(stored(self.tabs[tab].store))
        assert Counter(finished(games_in(self.exports[-1]))) == Counter(held)

    @precondition(lambda self: self.exports)
    @rule(tab=tabs, which=st.integers(0, 9))
    def import_one(self, tab, which):
        tab, export = self.tabs[tab], self.exports[which % len(self.exports)]
        tab.import_text(export)
        once = tab.export()
        assert dict(finished(games_in(export))).keys() <= dict(finished(games_in(once))).keys()
        tab.import_text(export)
        assert tab.export() == once

    @invariant()
    def no_finished_game_is_lost_doubled_changed_or_made_up(self):
        for store, kept in zip(self.stores, self.kept, strict=True):
            games = stored(store)
            now = dict(finished(games))
            assert len(now) == len(finished(games))
            assert kept.keys() <= now.keys() <= self.endings
            assert all(par in (None, now[game]) for game, par in kept.items())
            kept |= now
            copies = Counter((identity(game), game["moves"]) for game in games if not is_over(game))
            assert set(copies.values()) <= {1}

    def teardown(self):
        """Whatever happened, the files give one result in either order, with every ending."""
        self.play(0, 26, 0)
        self.play(2, 26, -1)
        exports = [*self.exports, self.tabs[0].export(), self.tabs[2].export()]
        results = []
        for order in (exports, exports[::-1]):
            tab = Tab({})
            for export in order:
                tab.import_text(export)
            results.append(result := json.loads(tab.export()))
            # Of two with one name or one key, the first to arrive keeps it.
            for names in ("house", "former_house"):
                result[names] = set(result.get(names, ()))
            result["kept"] = set(result.get("kept", {}).values())
        assert results[0] == results[1]
        held = {game for store in self.stores for game, _par in finished(stored(store))}
        assert dict(finished(results[0]["games"])).keys() == held


TestDevices = Devices.TestCase
# Shrinking a failure takes minutes, and the steps that are printed are plain enough without it.
TestDevices.settings = settings(max_examples=6, stateful_step_count=30, phases=[Phase.generate])
