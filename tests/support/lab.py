"""The lab's Python without a browser. What web/lab/ does with a reply is done here."""

import json

from poker_squares.lab.session import LabSession
from poker_squares.matches.bot_side.runner import Runner
from tests.support.storage import StandInStorage

SITE = "https://example.org/lab.html"


def elements(children):
    for child in children:
        if isinstance(child, list):
            yield child
            yield from elements(child[2])


def text_of(child):
    if isinstance(child, list):
        return "".join(map(text_of, child[2]))
    return "" if child is None else str(child)


class LabTab:
    def __init__(self, storage=None, link="", languages=("en",), site=SITE, own=None):
        self.storage = {} if storage is None else storage
        self.page = StandInStorage(self.storage)
        self.page.own = {} if own is None else own
        self.link, self.languages, self.site = link, list(languages), site
        self.regions, self.last, self.now = {}, {}, 0.0
        """`last` has the latest value of each field of a reply."""
        self._session = LabSession()
        self.send("start")

    def send(self, do, seconds=1.0, /, **args):
        self.now += seconds
        browser = {"languages": self.languages, "single_file": None}
        request = {"action": {"do": do, "args": args}, "now": 1000 * self.now, "stored": {}}
        request |= {"site": self.site, "link": self.link, "browser": browser}
        request["is_unsaved"] = self.page.is_unsaved
        while "need" in (reply := json.loads(json.dumps(self._session.handle(request)))):
            request["stored"] = self.page.read(reply["need"])
        self.meanwhile(reply)
        keys = " ".join(self.page.stale(reply["writes"]))
        self.page.write(reply["writes"])
        self.regions |= reply.get("regions", {})
        self.last |= reply
        self.link = "" if reply.get("drop_link") else self.link
        if keys or request["is_unsaved"] != self.page.is_unsaved:
            self.send("not_stored", keys=keys)
        return reply

    def meanwhile(self, reply):
        """A test replaces this to have another tab act between a request and its writes."""

    def all(self, **wanted):
        """The elements with these attributes. `data_id` stands for `data-id`."""
        wanted = {name.replace("_", "-"): value for name, value in wanted.items()}.items()
        found = (one for region in self.regions.values() for one in elements(region))
        return [one for one in found if wanted <= one[1].items()]

    def find(self, id):
        (found,) = self.all(id=id)
        return found

    def text(self, id):
        return text_of(self.find(id))

    def use(self, control, **more):
        """Clicks a control, or gives it input."""
        action = json.loads(
            (self.find(control) if isinstance(control, str) else control)[1]["data-do"]
        )
        return self.send(action["do"], **action["args"], **more)

    def type(self, code):
        editor = self.last["editor"]
        was, editor["code"] = editor["code"], code
        return self.send("edit", bot=editor["bot"], was=was, code=code)

    def start(self, code=None, **options):
        if code is not None:
            self.type(code)
        for name, value in ({"games": 2, "opponent": ""} | options).items():
            self.send("set_option", name=name, value=str(value))
        return self.use("run")

    def hear(self, line, sandbox=0):
        """Passes a line to the referee, from a sandbox that is in use."""
        return self._session.hear(self.last["sandboxes"][sandbox], line)

    def answer(self, sandbox=0, orders=10**9):
        """Lets a sandbox's bot answer so many orders, in this Python. The next is lost."""
        runner = Runner(lambda line: self.hear(line, sandbox))
        order = self.hear("", sandbox)
        for _ in range(orders):
            if not order:
                break
            order = self.hear(runner.answer(order), sandbox)

    def play_on(self):
        while self.last["sandboxes"]:
            for sandbox in range(len(self.last["sandboxes"])):
                self.answer(sandbox)
            self.send("work")

    def run(self, code=None, **options):
        self.start(code, **options)
        self.play_on()

    def wait_for_coach(self):
        while "work_in" in self.send("work"):
            pass

    @property
    def code(self):
        return self.last["editor"]["code"]

    @property
    def ending(self):
        return self.last["root"]["data-run"]

    @property
    def names(self):
        return [text_of(option) for option in self.find("bot")[2]]

    def figure(self, id):
        (tile,) = self.all(data_figure=id)
        return text_of(tile[2][1])
