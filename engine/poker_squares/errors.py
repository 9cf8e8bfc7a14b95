"""What the engine raises. Every message names its cause and is fit to show to a player."""


class PokerSquaresError(ValueError):
    """Input that the engine refuses."""


class NotationError(PokerSquaresError):
    """Text that is not a card, cell, grid, rule set, deal number or saved game."""


class IllegalMoveError(PokerSquaresError):
    """A move, or a request for advice, that the position does not allow."""


def quoted(value: object) -> str:
    """Someone's input as it may stand in a message: short, on one line, no control codes."""
    if isinstance(value, int) and value.bit_length() > 80:
        return "a number that long"  # str() itself refuses the longest integers
    text = str(value)
    return repr(text if len(text) <= 24 else text[:24] + "…")
