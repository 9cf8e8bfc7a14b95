"""A stand-in for the page, to drive the engine's entry point without a browser."""

import json
from itertools import count

from poker_squares.page.session import Session

_clock = count(1_800_000_000_000, 1000)


class Tab:
    """One tab on a shared store. It keeps the page's side of the exchange."""

    def __init__(self, store, link="", today="2027-01-15", slot="", **settings):
        self.store, self.own = store, {}
        self.today, self.slot, self.settings = today, slot, settings
        self.reload(link)

    def reload(self, link=""):
        self.session = Session()
        return self.do("start", link=link)

    def do(self, name, **fields):
        now = next(_clock)
        request = {"do": name, "now": now, "seed": now * 7919, "today": self.today, **fields}
        request |= {"slot": self.slot, "settings": self.settings, "stored": {}}
        while "need" in (reply := json.loads(json.dumps(self.session.handle(request)))):
            request["stored"] |= {name: self._read(name) for name in reply["need"]}
        self.reply = reply
        self.view = reply.get("view") or self.view
        written = {key: self._write(key, **write) for key, write in reply.get("writes", {}).items()}
        return self.do("conflict") if written.get(self.view["game"]) is False else reply

    def play(self, cells):
        for cell in cells:
            if self.view["can"]["flip"]:
                self.do("flip")
            assert "refused" not in self.do("cell", cell=cell)

    def work(self, until=lambda: False):
        while not until() and self.do("work")["busy"]:
            pass

    def statistics(self, rules="box", assisted=False):
        return self.do("statistics", rules=rules, assisted=assisted)["answer"]

    @property
    def filled(self):
        return "".join(cell["cell"] for cell in self.view["board"]["cells"] if cell["card"])

    @property
    def is_assisted(self):
        return self.view["caption"].endswith("assisted")

    def _area(self, key):
        return self.own if key.startswith("tab/") else self.store

    def _read(self, name):
        matches = (lambda key: key.startswith(name)) if name.endswith("/") else name.__eq__
        return {key: text for key, text in self._area(name).items() if matches(key)}

    def _write(self, key, text, **write):
        area = self._area(key)
        if "old" in write and area.get(key) != write["old"]:
            return False
        if "copy" in write:
            area[write["copy"]] = area[key]
        if text is None:
            area.pop(key, None)
        else:
            area[key] = text
        return True
