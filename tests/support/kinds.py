"""Every kind of stored thing, as a user works on it in the browser. Work is numbered 0 or 1."""

from playwright.sync_api import expect

from poker_squares.core.cells import LETTERS
from poker_squares.core.rules import DEFAULT_RULES
from poker_squares.links import Link


def tap(page, *ids):
    """A real click so soon after the last, and so near it, would be dropped as a double tap."""
    for id in ids:
        page.locator(f"#{id}").dispatch_event("click")


def until_stored(page, mark):
    page.wait_for_function(
        "mark => Object.values(localStorage).join().includes(mark)", arg=mark, polling=50
    )


class InTheGame:
    file, picker = "poker-squares.html", "#import-file"
    second_is_told, can_be_two, imported = "forked", True, "Added 1 draft."
    path = ()
    """The controls that lead to it, and then the text box in which it is typed."""

    def mark(self, number, after=None):
        """What storage holds once this work is done, perhaps `after` other work."""
        return ("Quincy", "Xaviera")[number]

    def begin(self, page):
        self.open(page)

    def open(self, page):
        tap(page, *self.path[:-1])
        expect(page.locator(f"#{self.path[-1]}")).to_be_visible()

    def work(self, page, number):
        box = page.locator(f"#{self.path[-1]}")
        box.select_text()
        page.keyboard.type(self.mark(number))

    def expect_work(self, page, number):
        expect(page.locator(f"#{self.path[-1]}")).to_have_value(self.mark(number))

    def look_away(self, page):
        """From now on, the tab does not hear of what another stores."""

    def nudge(self, page):
        """Something that changes nothing."""
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def leave(self, page):
        for _ in range(2):  # the second time, all earlier input has been answered
            page.evaluate("document.querySelector('dialog').close()")
            tap(page, "open-menu")
            expect(page.locator("#open-company")).to_be_visible()
        page.evaluate("document.querySelector('dialog').close()")

    def export(self, page):
        self.leave(page)
        tap(page, "open-menu", "open-statistics", "export")


class HouseRules(InTheGame):
    path = ("choose-game", "open-house", "house-title")

    def reach_removal(self, page):
        self.leave(page)
        self.open(page)
        return "#note-offer"


class Pose(InTheGame):
    path = ("open-menu", "open-practice", "set-up", "pose-text")
    reach_removal = HouseRules.reach_removal


class Seating(InTheGame):
    path = ("open-menu", "open-company", "open-party", "seat-name-0")

    def reach_removal(self, page):
        for seat in (2, 3):
            tap(page, "add-seat")
            expect(page.locator(f"#seat-name-{seat}")).to_be_visible()
        return "#remove-seat-0"


class Match(InTheGame):
    path = ("open-menu", "open-company", "open-party", "party-board")
    second_is_told, can_be_two, imported = "moved-on", False, "The match is under"

    def mark(self, number, after=None):
        return f'["{"" if after is None else "MX"[after]}{"MX"[number]}",'

    def begin(self, page):
        tap(page, *self.path[:-1])
        page.select_option("#seat-kind-1", "1")
        tap(page, "start-party")
        expect(page.locator("#party-board")).to_be_visible()

    def work(self, page, number):
        page.keyboard.press("mx"[number])

    def expect_work(self, page, number):
        expect(page.locator(f"#party [data-letter={'MX'[number]}][data-shows]")).to_be_visible()

    def reach_removal(self, page):
        tap(page, "new-party")
        return "#start-party"


class Friends(InTheGame):
    path = ("open-menu", "open-company", "open-friends", "chat")
    second_is_told, imported = "chat-read", "Added 2 results."

    def work(self, page, number):
        links = (Link(DEFAULT_RULES, deal, beat=LETTERS, name=self.mark(number)) for deal in (7, 8))
        page.fill("#chat", " ".join(f"#{link}" for link in links))
        tap(page, "read-chat")

    def expect_work(self, page, number):
        expect(page.locator(".records")).to_contain_text(self.mark(number))

    def reach_removal(self, page):
        page.locator(".records .friend").dispatch_event("click")
        return "#remove-friend"


class Bot(InTheGame):
    file, picker, imported = "poker-squares-lab.html", "#file", "to the lab."

    def begin(self, page):
        before = page.locator("#bot").input_value()
        tap(page, "new")
        expect(page.locator("#bot")).not_to_have_value(before)
        self.id = page.locator("#bot").input_value()

    def open(self, page):
        page.evaluate("delete window.isAway, dispatchEvent(new Event('storage'))")
        page.select_option("#bot", self.id)
        self.nudge(page)

    def work(self, page, number):
        page.focus(".cm-content")
        page.keyboard.press("Control+Home")
        page.keyboard.type(f"# {self.mark(number)}\n")

    def expect_work(self, page, number):
        expect(page.locator(".cm-line").first).to_have_text(f"# {self.mark(number)}")

    def look_away(self, page):
        page.evaluate("window.isAway = true")

    def nudge(self, page):
        for tab in ("reference", "lesson"):
            tap(page, f"tab-{tab}")
            expect(page.locator(f"#{tab}")).to_be_visible()

    leave = nudge

    def reach_removal(self, page):
        return "#delete"

    def export(self, page):
        tap(page, "export")


AWAY = 'addEventListener("storage", event => window.isAway && event.stopImmediatePropagation())'
KINDS = [HouseRules(), Pose(), Seating(), Match(), Friends(), Bot()]
