"""What the opponent says when either player makes a big hand."""

from poker_squares.core.game import Game
from poker_squares.core.names import hand_name
from poker_squares.records.lockstep import cards_used
from poker_squares.teaching.made import big_hand_just_made
from poker_squares.text.messages import _, capitalised


def remark(name: str, own: Game, theirs: Game) -> str:
    """A few words on the latest card, or none. A position always gets the same ones."""
    yours, mine = big_hand_just_made(own), big_hand_just_made(theirs)
    if not (hand := mine or yours):
        return ""
    made = capitalised(hand_name(hand))
    if yours and mine:
        choices = [_("A good card for us both!"), _("Two can play at that game.")]
    elif mine:
        choices = [_("{hand}! Just what I needed.", hand=made), _("{hand} for me!", hand=made)]
    else:
        choices = [_("{hand}! Nicely done.", hand=made), _("Oh, I wish I had that."), _("Not bad!")]
    return _("{name}: “{words}”", name=name, words=choices[cards_used(own) % len(choices)])
