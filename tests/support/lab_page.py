"""Working the lab's page through scripts alone, so that any browser's driver will do."""

import json
import time

from poker_squares.lab.saved_bots import SavedBot

PATIENCE_SECONDS = 240


class LabPage:
    def __init__(self, evaluate):
        self._evaluate = evaluate
        self.wait("html:not([data-state=loading])")
        assert self.has("html[data-state=ready]"), self.text("#boot-message")

    def read(self, expression):
        return self._evaluate(expression)

    def on(self, selector, expression):
        """Evaluates an expression of `node`, the first element that matches."""
        return self.read(f"(node => {expression})(document.querySelector({json.dumps(selector)}))")

    def has(self, selector):
        return self.on(selector, "Boolean(node)")

    def text(self, selector):
        return self.on(selector, "node?.textContent")

    def wait(self, selector):
        stop = time.monotonic() + PATIENCE_SECONDS
        while not self.has(selector):
            assert time.monotonic() < stop, f"no {selector}, but: {self.text('#panel')}"
            time.sleep(0.2)

    def click(self, selector):
        self.on(selector, "node.click()")

    def set(self, **options):
        for name, value in options.items():
            given = f"Object.assign(node, {{value: '{value}'}})"
            self.on(f"#option-{name}", f"{given}.dispatchEvent(new Event('input', {{bubbles: 1}}))")

    def settle(self):
        """Returns once all earlier input has been answered, with Results out of sight."""
        for tab in ("lesson", "reference"):
            self.click(f"#tab-{tab}")
            self.wait(f"#{tab}")

    def follow_link_to(self, code):
        link = SavedBot("", "Guest", code).link()
        self.read(f"void (location.hash = '{link}')")
        self.settle()
        self.wait("[data-id=guest]")

    def type(self, code):
        """Replaces all the code, as a paste would."""
        self.on(".cm-content", "node.focus()")
        select_all = "new KeyboardEvent('keydown', {key: 'a', ctrlKey: true})"
        self.on(".cm-content", f"node.dispatchEvent({select_all})")
        clipboard = f"{{value: {{getData: () => {json.dumps(code)}}}}}"
        paste = f"Object.defineProperty(new Event('paste'), 'clipboardData', {clipboard})"
        self.on(".cm-content", f"node.dispatchEvent({paste})")

    def start(self, **options):
        self.set(**options)
        self.settle()
        self.click("#run")
        self.wait("#results")

    def end(self):
        """Waits for the run to end, and returns how it did."""
        self.wait("html:not([data-run=running])")
        return self.on("html", "node.dataset.run")

    def run(self, **options):
        self.start(**options)
        return self.end()

    @property
    def games(self):
        return int(self.on("#progress", "node.dataset.games"))

    @property
    def failure(self):
        return self.on("#failure", "node?.dataset.id")

    def printed(self):
        """What the bot printed up to its first move."""
        self.click("#tab-games")
        self.wait("#games")
        return self.text(".printed pre")
