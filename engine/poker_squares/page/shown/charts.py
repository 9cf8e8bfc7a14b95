"""Two small charts, in SVG. Each comes with its figures in words."""

from collections.abc import Iterable, Sequence
from math import ceil, floor

from ...records.statistics import Bar
from ...words import _
from ..protocol import Child, Element
from .tree import el

_WIDTH, _HEIGHT = 340, 130
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 332, 14, 110


def line_chart(
    title: str, values: Sequence[float], ends: tuple[str, str], marked: Iterable[int] = ()
) -> Element:
    """Two or more values. `ends` name the first and the last, and those `marked` get a dot."""
    low = floor(min(values) / 10) * 10
    high = max(low + 10, ceil(max(values) / 10) * 10)

    def x(index: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * index / (len(values) - 1), 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low), 1)

    levels = (low, (low + high) // 2, high)
    points = " ".join(f"{x(index)},{y(value)}" for index, value in enumerate(values))
    return _chart(
        f"{title}: {', '.join(str(round(value)) for value in values)}",
        *(_rule(y(level)) for level in levels),
        *(_text(_LEFT - 5, y(level) + 4, level, "end") for level in levels),
        el("polyline", {"points": points}),
        *(el("circle", {"cx": x(index), "cy": y(values[index]), "r": 4.5}) for index in marked),
        _text(_LEFT, _HEIGHT - 4, ends[0], "start"),
        _text(_RIGHT, _HEIGHT - 4, ends[1], "end"),
    )


def histogram(bars: Sequence[Bar]) -> Element:
    tallest, width = max(bar.games for bar in bars), (_RIGHT - _LEFT) / len(bars)
    parts = [_rule(_BOTTOM)]
    for index, bar in enumerate(bars):
        x, height = _LEFT + width * index, (_BOTTOM - _TOP) * bar.games / tallest
        box = {"x": x + 1, "y": _BOTTOM - height, "width": width - 2, "height": height, "rx": 2}
        parts += [
            el("rect", box),
            _text(x + width / 2, _BOTTOM - height - 3, bar.games or ""),
            _text(x, _HEIGHT - 4, bar.low),
        ]
    words = ", ".join(_("{low} to {high}: {games}", **bar._asdict()) for bar in bars)
    return _chart(_("Games by score. {bars}", bars=words), *parts)


def _chart(label: str, *parts: Element) -> Element:
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    return el("svg", {"class": "graph", "viewBox": box, "role": "img", "aria-label": label}, *parts)


def _text(x: float, y: float, words: Child, anchor: str = "middle") -> Element:
    return el("text", {"x": x, "y": y, "text-anchor": anchor}, words)


def _rule(y: float) -> Element:
    return el("line", {"x1": _LEFT, "x2": _RIGHT, "y1": y, "y2": y})
