"""What the engine raises. Every message names its cause and is fit to show to a player."""

from poker_squares.text.messages import N_


class PokerSquaresError(ValueError):
    """Input that the engine refuses."""

    def __init__(self, *args: object, id: str = "", field: str = "") -> None:
        super().__init__(*args)
        self.id = id
        """Names the cause to code, whatever its words and their language."""
        self.field = field
        """For an error about one field of a rule set, the hand's id or the option's name."""

    @property
    def words(self) -> str:
        """The message as it was given, so that it can still be translated."""
        message = self.args[0] if self.args else ""
        return message if isinstance(message, str) else str(self)


class NotationError(PokerSquaresError):
    """Text that is not a card, cell, grid, rule set, deal number or saved game."""


class IllegalMoveError(PokerSquaresError):
    """A move, or a request for advice, that the position does not allow."""


def quoted(value: object) -> str:
    """Someone's input as it may stand in a message: short, on one line, no control codes."""
    if isinstance(value, int) and value.bit_length() > 80:
        return N_("a number that long")  # str() itself refuses the longest integers
    text = str(value)
    return repr(text if len(text) <= 24 else text[:24] + "…")
