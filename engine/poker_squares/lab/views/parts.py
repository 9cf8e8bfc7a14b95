"""Small pieces that the lab's panels share."""

from poker_squares.text.messages import numeral
from poker_squares.ui.elements import Child, Element, el, para

STARTING = ("run", "mark")
"""The actions that start a run."""


def field(label: str, control: Element) -> Element:
    return el("label", {"class": "field"}, el("small", {}, label), control)


def with_code(text: str) -> list[Child]:
    """One of the lab's own sentences, whose code stands between backticks."""
    return [el("code", {}, part) if n % 2 else part for n, part in enumerate(text.split("`"))]


def listing(*text: Child, id: str | None = None) -> Element:
    """Code, or what a bot wrote. It takes the focus, so that a keyboard can scroll it."""
    return el("pre", {"id": id, "tabindex": 0, "translate": "no"}, *text)


def notice(id: str, look: str, text: str, *more: Child) -> Element:
    return el("div", {"class": f"notice {look}", "data-id": id}, para(text), *more)


def with_error(mean: str, error: float | None) -> Element:
    return el("span", {}, el("b", {}, mean), "" if error is None else f" ± {tenths(error)}")


def tenths(number: float) -> str:
    return numeral(number, ".1f").replace("-", "−")
