"""A stand-in for the page, to drive the engine's entry point without a browser."""

import json
from base64 import b64encode
from itertools import count
from pkgutil import iter_modules

from poker_squares import RULES, Game
from poker_squares.page.actions import prompts
from poker_squares.page.session import Session
from poker_squares.page.views import panels
from poker_squares.records.party import Party, Player
from poker_squares.teaching.course import LESSONS
from tests.support.nodes import Node
from tests.support.storage import StandInStorage

PANELS = [module.name for module in iter_modules(panels.__path__)]
PANEL_ARGS = {
    "bad_link": {"cause": "?"},
    "warning": {"cost": "hint", "daily": "", "do": ""},
    "replay": {"link": "#rules=box&deal=42&moves=AB"},
    "party": {
        "party": Party(
            RULES["box"], (Player("1"), Player("2")), 1, ((Game(deal=1),) * 2,)
        ).to_text()
    },
    "exercise": {"course": "ranks", "id": LESSONS["ranks"].positions[0].id},
    "lesson": {"id": "ranks"},
}
"""For those that cannot be opened without any."""
MOST_ROUNDS = 20
"""As in web/ui/client.js."""
CHROME = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/156.0.0.0 Safari/537.36"

# A player who has had every prompt and warning.
TOLD_ALL = {
    "setting/prompts": " ".join(prompts.ALL),
    "setting/warned": "again analyse finish hint show-me sound undo watch",
}

_clock = count(1_800_000_000_000, 1000)


def wait(minutes):
    for _ in range(60 * minutes):
        next(_clock)


def stored(store):
    """The games in a store, as their fields."""
    return [json.loads(text) for key, text in store.items() if key.startswith(("game/", "daily/"))]


def moves_stored(store):
    return sorted(game["moves"] for game in stored(store))


class Tab:
    """One tab on a shared store. It keeps the page's side of the exchange."""

    def __init__(
        self,
        store,
        link="",
        today="2027-01-15",
        slot="",
        agent=CHROME,
        site="file:///p",
        is_new=False,
        own=None,
        languages=("en-GB",),
        **settings,
    ):
        self.storage, self.today, self.site = StandInStorage(store), today, site
        self.own = own or {}
        self.browser = {"agent": agent, "slot": slot, "is_installed": False, "single_file": None}
        self.browser |= {"can_share": False, "languages": languages}
        self.focus, self.minutes_left = "M", 320
        if not is_new:
            store |= TOLD_ALL
        store |= {f"setting/{name}": "on" if on else "off" for name, on in settings.items()}
        self.reload(link)

    @property
    def store(self):
        return self.storage.shared

    @store.setter
    def store(self, texts):
        self.storage.shared = texts

    @property
    def own(self):
        return self.storage.own

    @own.setter
    def own(self, texts):
        self.storage.own = texts

    def reload(self, link=None):
        self.link = self.link if link is None else link
        self.sheet, self.events = None, []
        return self.restart()

    def restart(self):
        """A new worker, under the same page."""
        self.session, self.bring, self.later = Session(), [], None
        return self.do("start")

    def do(self, do, /, **args):
        """Send an action, and then see through the work that the player would wait for."""
        reply = self.send(do, **args)
        while self.session.state.foreground or (self.sheet and self.body["aria-busy"]):
            self.send("work")
        self.reply = reply
        return reply

    def send(self, do, /, **args):
        return self._see_through(self._request(do, args))

    def send_during_work(self, do, /, **args):
        """Act while a slice of work is on its way, which takes no turn in web/ui/client.js.

        The action carries the storage and the panel from before that slice's reply.
        """
        work, request = self._request("work", {}), self._request(do, args)
        reply = self._ask(work)
        news = None if "need" in reply else self._take(work, reply)
        reply = self._see_through(request)
        if news:
            self.send("not_stored", **news)
        return reply

    def _request(self, do, args):
        now = next(_clock)
        return {
            "action": {"do": do, "args": args},
            **{"now": now, "seed": now * 7919, "today": self.today, "focus": self.focus},
            "midnight": now + 60_000 * self.minutes_left,
            **{"site": self.site, "link": self.link, "browser": self.browser},
            "opened": self.sheet and self.sheet["opened"],
            "stored": self.storage.read(self.bring),
            "is_unsaved": self.storage.is_unsaved,
        }

    def _ask(self, request):
        return json.loads(json.dumps(self.session.handle(request)))

    def _see_through(self, request):
        rounds = count()
        while "need" in (reply := self._ask(request)):
            assert next(rounds) <= MOST_ROUNDS, reply
            request["stored"] |= self.storage.read(reply["need"])
        if news := self._take(request, reply):
            self.send("not_stored", **news)
        return reply

    def _take(self, request, reply):
        """Store and show a reply. Returns what the engine must hear of its writes, if anything."""
        write = self.storage.write_all_or_none if reply.get("all_or_none") else self.storage.write
        self.meanwhile(reply)
        keys = " ".join(self.storage.stale(reply["writes"]))
        trouble = write(reply["writes"])
        if "screen" in reply:
            self.screen, self.sheet = reply["screen"], reply["screen"]["sheet"]
        self.reply, self.events = reply, self.events + reply.get("events", [])
        for name in ("bring", "link", "later", "download"):
            if name in reply:
                setattr(self, name, reply[name])
        all_or_none = "on" if reply.get("all_or_none") else ""
        if keys or (trouble and all_or_none) or request["is_unsaved"] != self.storage.is_unsaved:
            return {"trouble": trouble or "", "keys": keys, "all_or_none": all_or_none}
        return None

    def meanwhile(self, reply):
        """A test replaces this to have another tab act between a request and its writes."""

    def click(self, selector, **more):
        node = self.find(selector)
        assert not node["hidden"]
        action = json.loads(node["data-do"])
        return self.do(action["do"], **action["args"], **more)

    def follow(self, link):
        self.link = link
        return self.do("open_link", link=link)

    def open(self, panel, **args):
        self.do("open", panel=panel, **args)
        return self.body

    def close(self):
        self.sheet = None

    def end_pause(self):
        """Let the pause that the engine last asked for run out."""
        return self.do("timer", **self.later["action"]["args"])

    def play(self, cells):
        for cell in cells:
            if self.table.all(".waiting"):
                self.do("flip")
            self.do("cell", cell=cell)
            assert not self.find("#message")["class"], self.message

    def work(self, until=lambda: False):
        while not until() and "work_in" in self.send("work"):
            pass

    def statistics(self, rules="box", kind=""):
        body = self.open("statistics", rules=rules, kind=kind)
        self.close()
        return {tile["data-figure"]: tile.one("dd").text for tile in body.all("[data-figure]")}

    def export(self):
        self.do("export")
        return self.download["text"]

    def import_text(self, text):
        self.do("import", size=str(len(text)), value=b64encode(text.encode()).decode())
        return self.find("#note" if self.sheet else "#message")

    def find(self, selector):
        """In the open panel, or else on the table."""
        sheet = Node(["dialog", {}, self.sheet["children"] if self.sheet else []])
        return (sheet if sheet.all(selector) else self.table).one(selector)

    @property
    def table(self):
        return Node(self.screen["table"])

    @property
    def body(self):
        return Node(self.sheet["children"][1])

    @property
    def panel(self):
        return self.sheet and self.sheet["opened"]["name"]

    @property
    def message(self):
        """The id of what stands under the board."""
        return self.find("#message")["data-id"]

    @property
    def filled(self):
        return "".join(cell["data-cell"] for cell in self.table.all(".cell") if cell["data-card"])

    @property
    def card(self):
        return self.find("[data-face-up]")["data-card"]

    @property
    def is_assisted(self):
        return bool(self.table["data-assisted"])

    @property
    def key(self):
        return self.session.state.table.key

    @property
    def record(self):
        return self.session.state.table.record

    @property
    def game(self):
        return self.record.game
