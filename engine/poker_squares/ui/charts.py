"""Two small charts, in SVG. Each comes with its figures in words."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from poker_squares.records.statistics import Bar
from poker_squares.text.messages import _
from poker_squares.ui.elements import Attributes, Child, Element, el, minus


class Frame(NamedTuple):
    """A chart's size, and the edges of its plot. What room is left outside them is for figures."""

    width: int = 340
    height: int = 130
    left: int = 30
    right: int = 332
    top: int = 14
    bottom: int = 110


_PANEL = Frame()
_LINE_HEIGHT, _DIGIT_WIDTH = 12, 7.5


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
    height: int = _PANEL.height,
) -> Element:
    """Two or more values, of which `ends` name the first and the last."""
    low = floor(min(values) / 10) * 10
    high = max(low + 10, ceil(max(values) / 10) * 10)
    frame = Frame(height=height, bottom=height - _PANEL.height + _PANEL.bottom)
    bottom, step = frame.bottom, (frame.right - frame.left) / (len(values) - 1)

    def x(index: float) -> float:
        return round(frame.left + step * index, 1)

    def y(value: float) -> float:
        return round(bottom - (bottom - frame.top) * (value - low) / (high - low), 1)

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
        frame,
        *(_rule(frame, y(level)) for level in levels),
        *(_text(frame.left - 5, y(level) + 4, level, "end") for level in levels),
        el(
            "polyline", {"points": " ".join(f"{x(n)},{y(value)}" for n, value in enumerate(values))}
        ),
        *(dot(index, point) for index, point in (points or {}).items()),
        _text(frame.left, height - 4, ends[0], "start"),
        _text(frame.right, height - 4, ends[1], "end"),
    )


def histogram(
    bars: Sequence[Bar],
    theirs: Sequence[Bar] = (),
    *,
    frame: Frame = _PANEL,
    more: Attributes | None = None,
) -> Element:
    """Draw scores, beside any of `theirs`."""
    tallest, bottom = max(bar.games for bar in (*bars, *theirs)), frame.bottom
    step = (frame.right - frame.left) / len(bars)
    width = (step - 2) / (2 if theirs else 1)

    def column(bar: Bar, x: float, look: str | None) -> Element:
        height = (bottom - frame.top) * bar.games / tallest
        box = {"x": x, "y": bottom - height, "width": width, "height": height, "rx": 2}
        return el("rect", {**box, "class": look})

    parts = [_rule(frame, bottom)]
    for index, bar in enumerate(bars):
        x = frame.left + step * index
        parts.append(column(bar, x + 1, None))
        if theirs:
            parts.append(column(theirs[index], x + 1 + width, "theirs"))
        if frame.top >= _LINE_HEIGHT:
            y = bottom - (bottom - frame.top) * bar.games / tallest - 3
            parts.append(_text(x + step / 2, y, bar.games or ""))
        if frame.height - bottom >= _LINE_HEIGHT:
            # A pair of bars would seem to be the two halves of its range.
            label = f"{minus(bar.low)}–{minus(bar.high)}" if theirs else minus(bar.low)
            if not theirs or step > _DIGIT_WIDTH * len(label) or index % 2:
                parts.append(_text(x + step / 2 if theirs else x, frame.height - 4, label))
    words = ", ".join(_("{low} to {high}: {games}", **bar._asdict()) for bar in bars)
    return _chart(_("Games by score. {bars}", bars=words), frame, *parts, more=more)


def _chart(label: str, frame: Frame, *parts: Element, more: Attributes | None = None) -> Element:
    box = f"0 0 {frame.width} {frame.height}"
    attributes = {"class": "graph", "viewBox": box, "role": "img", "aria-label": label}
    return el("svg", {**attributes, **(more or {})}, *parts)


def _text(x: float, y: float, words: Child, anchor: str = "middle") -> Element:
    return el("text", {"x": x, "y": y, "text-anchor": anchor}, words)


def _rule(frame: Frame, y: float) -> Element:
    return el("line", {"x1": frame.left, "x2": frame.right, "y1": y, "y2": y})
