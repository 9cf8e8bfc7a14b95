"""What the players of a party are called."""

from poker_squares.links import as_name
from poker_squares.opponents import opponent
from poker_squares.records.party import Party
from poker_squares.text.messages import _, translated


def seat_name(seat: int) -> str:
    return _("Player {number}", number=seat + 1)


def player_names(party: Party) -> list[str]:
    """By seat. Players of one name are numbered, so that it is plain whose turn it is."""
    names = [
        translated(opponent(level).name) if level else as_name(name) or seat_name(seat)
        for seat, (name, level) in enumerate(party.players)
    ]
    return [
        f"{name} {names[: seat + 1].count(name)}" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]
