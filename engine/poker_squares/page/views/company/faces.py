"""The faces of the opponents, and the badge that stands for a person."""

from functools import cache

from poker_squares.ui.elements import Element, el

_INK, _WHITE = "#26222b", "#fffdf7"


def _shape(fill: str, path: str) -> Element:
    return el("path", {"fill": fill, "d": path})


def _line(colour: str, width: float, path: str) -> Element:
    return el("path", {"fill": "none", "stroke": colour, "stroke-width": width, "d": path})


def _oval(fill: str, x: float, y: float, across: float, down: float = 0) -> Element:
    return el("ellipse", {"fill": fill, "cx": x, "cy": y, "rx": across, "ry": down or across})


def _both_sides(*left: Element) -> Element:
    """The left half of a face, and its mirror image."""
    return el("g", {}, *left, el("g", {"transform": "matrix(-1 0 0 1 64 0)"}, *left))


def _eye(x: float, y: float, size: float) -> Element:
    glint = _oval(_WHITE, x + size / 3, y - size / 3, size / 3)
    return el("g", {}, _oval(_INK, x, y, size), glint)


_DRAWINGS = {
    "crab": (
        _oval("#c9e7f2", 32, 32, 32),
        _both_sides(
            _line("#c9421f", 3, "M17 40q-6-3-6-11M17 46l-7 3M21 51l-5 5M26 34V23"),
            _shape("#e4572e", "M12 32C2 31 2 19 9 15l3 9 5-8c5 5 4 15-5 16z"),
            _oval(_WHITE, 26, 22, 5),
            _eye(26.6, 22.5, 2.7),
        ),
        _oval("#e4572e", 32, 42, 18, 12.5),
        _both_sides(_oval("#f6916c", 21, 43, 3)),
        _line(_INK, 1.8, "M26 42q6 7 12 0"),
    ),
    "hare": (
        _oval("#dcecbf", 32, 32, 32),
        _both_sides(
            _shape("#b48a5f", "M23 33C14 20 15 6 21 4c7 2 11 15 9 28z"),
            _shape("#f3c3b8", "M24.5 28C19 20 19 11 21.5 9c4 3 6 11 5.5 19z"),
        ),
        _oval("#b48a5f", 32, 42, 16.5, 15.5),
        _shape(_WHITE, "M29 50h6v5.5h-6z"),
        _both_sides(
            _oval("#f4e6d0", 27.5, 47.5, 5.5, 4.5),
            _eye(24.5, 38.5, 2.7),
            _line(_INK, 0.8, "M23 47l-11-2M23 49l-10 3M32 52v3"),
        ),
        _shape("#b8545c", "M28.5 43h7L32 47z"),
    ),
    "magpie": (
        _oval("#f6e7b4", 32, 32, 32),
        _shape(
            "#23283a", "M10 55c1-12 3-19 3-27a15.5 15.5 0 0 1 31 0c0 10 4 18 4 32a32 32 0 0 1-38-5z"
        ),
        _shape(_WHITE, "M27 63.5c-1-11 5-20 18-22q3 9 3 18a32 32 0 0 1-21 4z"),
        _shape("#3579c8", "M10 55l2-14c10 1 14 11 12 22a32 32 0 0 1-14-8z"),
        _line("#d79a12", 2.4, "M55 30a4.5 4.5 0 1 0 .1 0"),
        _shape("#5b6274", "M41 22l18 7-17 4q-3-5-1-11z"),
        _oval(_WHITE, 33, 25, 4.6),
        _eye(34, 25, 2.7),
    ),
    "flamingo": (
        _oval("#c4ebe2", 32, 32, 32),
        _line("#f27d9d", 9.5, "M27 19C12 24 19 36 27 43s6 12 2 15"),
        _shape("#f27d9d", "M9 54c7-7 19-3 26 2l1 7.7A32 32 0 0 1 9 54z"),
        _oval("#f27d9d", 31, 20, 11.5, 10.5),
        _shape("#fde5dc", "M39 14c11 3 16 11 13 25-4-8-8-11-15-12q4-6 2-13z"),
        _shape(_INK, "M52.3 26q1.5 6-.3 13-3-6-6-8.5z"),
        _oval(_WHITE, 32, 18.5, 4),
        _eye(32.7, 18.7, 2.4),
    ),
    "cat": (
        _oval("#f7d9c4", 32, 32, 32),
        _both_sides(_shape("#77808f", "M12 32l2-22 16 11z"), _shape("#f3c3b8", "M16 25l1-10 8 6z")),
        _oval("#77808f", 32, 37, 21, 18),
        _line("#515966", 2, "M32 20v7M26.5 21l1 5M37.5 21l-1 5"),
        _both_sides(
            _oval("#c8e36a", 23, 35, 4.6, 4.2),
            _oval(_INK, 23, 35, 1.6, 3.6),
            _oval("#eef0f2", 28, 46, 5, 4),
            _line(_WHITE, 0.9, "M22 45L6 42M22 47.5L8 50"),
        ),
        _shape("#e4808a", "M28.5 41h7L32 45z"),
    ),
    "ladybird": (
        _oval("#cfe8c2", 32, 32, 32),
        _oval("#d8282f", 32, 41, 21, 19),
        _line(_INK, 1.6, "M32 36v23.5"),
        _oval(_INK, 32, 26, 14, 12),
        _both_sides(
            _line(_INK, 1.6, "M27 16q-1-6-6-7"),
            _oval(_INK, 20.5, 9, 2.3),
            _oval(_INK, 18.5, 41, 3.6),
            _oval(_INK, 25, 51, 3.6),
            _oval(_WHITE, 26.5, 24, 4.2),
            _eye(27, 24.5, 2.3),
        ),
        _line(_WHITE, 1.5, "M28 31.5q4 3.5 8 0"),
    ),
    "fox": (
        _oval("#d5e2f5", 32, 32, 32),
        _both_sides(
            _shape("#e8772a", "M12 31l1-22 17 12z"), _shape("#5a3220", "M15.5 24l.5-10 8 6.5z")
        ),
        _shape("#e8772a", "M32 18c13 0 20 8 25 21L32 56 7 39c5-13 12-21 25-21z"),
        _both_sides(
            _shape(_WHITE, "M7 39c10-5 21-1 25.2 13v5C22 54 12 47 7 39z"),
            _eye(23, 34, 2.6),
            _line("#5a3220", 1.3, "M19 28.5l7 2"),
        ),
        _oval(_INK, 32, 52.5, 3.8, 3),
    ),
    "owl": (
        _oval("#37406b", 32, 32, 32),
        _shape(
            "#96683f",
            "M12 11l11 6q9-3 18 0l11-6c-1 12 5 26-1 46.5a32 32 0 0 1-38 0C7 37 13 23 12 11z",
        ),
        _line("#e9d2a8", 1.5, "M21 51q3 4 6 0M37 51q3 4 6 0M29 56q3 4 6 0"),
        _both_sides(
            _oval("#f4e6d0", 22.5, 32, 10.5),
            _oval("#f2b632", 23, 32, 6.4),
            _eye(23, 32, 3.9),
        ),
        _shape("#e08a1e", "M32 35l4 4-4 8-4-8z"),
    ),
}


@cache
def face(id: str) -> Element:
    """The face of the opponent that has this id."""
    attributes = {"class": "face", "viewBox": "0 0 64 64", "aria-hidden": "true", "data-key": id}
    return el("svg", attributes, *_DRAWINGS[id])


def badge(name: str, seat: int) -> Element:
    """A person's initial, on the colour of their seat."""
    initial = next(filter(str.isalnum, name), name[:1]).upper()[:1]
    attributes = {"class": "face", "data-seat": seat, "data-initial": initial}
    return el("span", {**attributes, "aria-hidden": "true"})
