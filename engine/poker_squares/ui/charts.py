"""Two small charts, in SVG. Each comes with its figures in words."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from poker_squares.records.statistics import Bar
from poker_squares.text.messages import _
from poker_squares.ui.elements import Child, Element, el

_WIDTH, _HEIGHT = 340, 130
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 332, 14, 110


class Point(NamedTuple):
    """A value that has a dot, and can be clicked."""

    look: str
    do: str
    is_shown: bool


def line_chart(
    title: str,
    values: Sequence[float],
    ends: tuple[str, str],
    points: Mapping[int, Point] | None = None,
    height: int = _HEIGHT,
) -> Element:
    """Two or more values, of which `ends` name the first and the last."""
    low = floor(min(values) / 10) * 10
    high = max(low + 10, ceil(max(values) / 10) * 10)
    bottom, step = height - _HEIGHT + _BOTTOM, (_RIGHT - _LEFT) / (len(values) - 1)

    def x(index: float) -> float:
        return round(_LEFT + step * index, 1)

    def y(value: float) -> float:
        return round(bottom - (bottom - _TOP) * (value - low) / (high - low), 1)

    def dot(index: int, point: Point) -> Element:
        strip = {
            "x": x(index - 0.5),
            "y": 0,
            "width": round(step, 1),
            "height": bottom + 6,
            "rx": 3,
        }
        return el(
            "g",
            {"class": f"point {point.look}", "data-do": point.do, "data-shown": point.is_shown},
            el("rect", strip),
            el("circle", {"cx": x(index), "cy": y(values[index]), "r": 4}),
        )

    levels = (low, (low + high) // 2, high)
    return _chart(
        f"{title}: {', '.join(str(round(value)) for value in values)}",
        height,
        *(_rule(y(level)) for level in levels),
        *(_text(_LEFT - 5, y(level) + 4, level, "end") for level in levels),
        el(
            "polyline", {"points": " ".join(f"{x(n)},{y(value)}" for n, value in enumerate(values))}
        ),
        *(dot(index, point) for index, point in (points or {}).items()),
        _text(_LEFT, height - 4, ends[0], "start"),
        _text(_RIGHT, height - 4, ends[1], "end"),
    )


def histogram(bars: Sequence[Bar], own: int | None = None) -> Element:
    """Draw a histogram of scores. The bar of the player's `own` score is labelled."""
    tallest, width = max(bar.games for bar in bars), (_RIGHT - _LEFT) / len(bars)
    parts = [_rule(_BOTTOM)]
    for index, bar in enumerate(bars):
        x, height = _LEFT + width * index, (_BOTTOM - _TOP) * bar.games / tallest
        box = {"x": x + 1, "y": _BOTTOM - height, "width": width - 2, "height": height, "rx": 2}
        is_own = own is not None and bar.low <= own <= bar.high
        label = (bar.games or "") if own is None else _("You") if is_own else ""
        parts += [
            el("rect", {**box, "class": own is not None and not is_own and "other"}),
            _text(x + width / 2, _BOTTOM - height - 3, label),
            _text(x, _HEIGHT - 4, bar.low),
        ]
    words = ", ".join(_("{low} to {high}: {games}", **bar._asdict()) for bar in bars)
    return _chart(_("Games by score. {bars}", bars=words), _HEIGHT, *parts)


def _chart(label: str, height: int, *parts: Element) -> Element:
    box = f"0 0 {_WIDTH} {height}"
    return el("svg", {"class": "graph", "viewBox": box, "role": "img", "aria-label": label}, *parts)


def _text(x: float, y: float, words: Child, anchor: str = "middle") -> Element:
    return el("text", {"x": x, "y": y, "text-anchor": anchor}, words)


def _rule(y: float) -> Element:
    return el("line", {"x1": _LEFT, "x2": _RIGHT, "y1": y, "y2": y})
