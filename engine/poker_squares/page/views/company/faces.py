"""The faces of the opponents, and the badge that stands for a person."""

from poker_squares.opponents import opponent
from poker_squares.records.party import Player
from poker_squares.ui.elements import Element, el


def face(id: str) -> Element:
    """The face of the opponent that has this id. The drawings are in web/symbols.svg."""
    attributes = {"class": "face", "viewBox": "0 0 64 64", "aria-hidden": "true", "data-key": id}
    return el("svg", attributes, el("use", {"href": f"#face-{id}"}))


def seat_face(player: Player, seat: int) -> Element:
    """An opponent's face; or a person's initial, on the colour of their seat."""
    if player.level:
        return face(opponent(player.level).id)
    name = player.name or str(seat + 1)
    initial = next(filter(str.isalnum, name), name[:1]).upper()[:1]
    attributes = {"class": "face", "data-seat": seat, "data-initial": initial}
    return el("span", {**attributes, "aria-hidden": "true"})
