"""What a move does to each line through its cell, as facts that can be checked by counting."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from math import fsum, sqrt
from typing import NamedTuple

from poker_squares.coach.advice import Advice
from poker_squares.core.cards import Card
from poker_squares.core.cells import SIDE, Line
from poker_squares.core.game import Game, card_of
from poker_squares.core.hands import Hand, classify
from poker_squares.core.moves import Move
from poker_squares.core.rules import Rules, spare_cards
from poker_squares.teaching.draws import ALL_CARDS, bits_of, cards_in, draw_for, ranks_of
from poker_squares.teaching.grades import unit
from poker_squares.teaching.reasons.line_values import chances, fitted, ways

SUITED_RUNS = (Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH)
FIVE_CARD_RUNS = (*SUITED_RUNS, Hand.FLUSH, Hand.STRAIGHT)
_WORTH_WAITING = 0.85
"""A hand that gains less than this share of its points would probably have come anyway."""


class Kind(Enum):
    """What a card does to a line. A hand is good or bad as it pays more or less than is held."""

    MAKES = auto()
    """The line then holds a good hand."""
    MAKES_EARLY = auto()
    """The line then holds a good hand, which `outs` other cards could make later."""
    TRADES = auto()
    """The line then holds a good hand, but can no longer become the better `second`."""
    INVESTS = auto()
    """The line then holds a bad hand, and the good hand `second` is more likely."""
    NEARS = auto()
    """The line then needs one of `outs` cards for a good hand."""
    BUILDS = auto()
    """The line then has `size` cards of a straight or flush, and `outs` cards fit it."""
    HELPS = auto()
    """The line then holds a hand that pays no more, but a good hand is more likely."""
    AVOIDS = auto()
    """A bad hand was possible, and then is not."""
    GUARDS = auto()
    """A bad hand is then less likely."""
    STARTS = auto()
    """The line was empty, and gains by the card."""
    USES_UP = auto()
    """The line was empty, and is worth more so."""
    RULES_OUT = auto()
    """A good hand was possible, and then is not. If one card would have made it, `outs` did.

    A `second` hand, nearly as promising, may be ruled out with it.
    """
    HINDERS = auto()
    """A good hand is then less likely."""
    SPOILS = auto()
    """The line then holds a bad hand."""
    RISKS = auto()
    """A bad hand is then more likely."""


class Fact(NamedTuple):
    """One thing that a move does to one line."""

    move: Move
    line: Line
    gain: float
    """What the line gains by the card, in expected points. A loss is negative."""
    kind: Kind
    hand: Hand = Hand.NOTHING
    size: int = 0
    outs: int = 0
    matches: int = 0
    """For a hand of equal ranks, the unseen cards that match one already in the line."""
    second: Hand | None = None
    pays: int | None = None
    """The points for a bad hand, since a player may not expect it to be bad."""

    @property
    def is_made(self) -> bool:
        """Whether the score goes up at once, which is what a player notices first."""
        return self.kind in (Kind.MAKES, Kind.MAKES_EARLY, Kind.TRADES)

    def plain(self) -> Fact:
        """The fact without the drawback of the hand that it makes, if it still gains."""
        if self.is_made and self.gain > 0:
            return self._replace(kind=Kind.MAKES, outs=0, second=None)
        return self._replace(kind=Kind.MAKES, outs=0) if self.kind is Kind.MAKES_EARLY else self


def is_notable(fact: Fact, rules: Rules) -> bool:
    """Whether a fact is a gain that deserves mention even if it decides nothing."""
    return fact.is_made or (
        fact.kind not in (Kind.STARTS, Kind.HELPS) and fact.gain > unit(rules) / 4
    )


def makes_big_hand(game: Game, move: Move) -> bool:
    """Whether a move at once gives a line a paying hand that beats two pair in poker."""
    points = game.rules.points
    for line in game.rules.lines:
        if move.target in line.cells:
            held = [card for cell in line.cells if (card := game.grid[cell])]
            hand = classify([*held, card_of(game, move)])
            if hand not in (Hand.PAIR, Hand.TWO_PAIR) and points[hand] > points[classify(held)]:
                return True
    return False


def facts_of(game: Game, moves: Sequence[Move], advice: Sequence[Advice]) -> list[Fact]:
    """Find the chief thing that each move does to each of its lines, where there is one."""
    by_card: dict[Card, list[Move]] = {}
    for move in moves:
        if move.target:
            by_card.setdefault(card_of(game, move), []).append(move)
    return [fact for same in by_card.values() for fact in _facts_of_card(game, same, advice)]


def unshared(game: Game, fact: Fact, rival: Move) -> Fact | None:
    """A fact without any harm that a rival move does too, or None if that leaves nothing."""
    if fact.kind is Kind.USES_UP:
        ours, theirs = (_empty_lines(game, move) for move in (fact.move, rival))
        return None if fact.line in theirs or theirs - ours else fact
    if rival.target not in fact.line.cells:
        return fact
    held = bits_of(game.grid[cell] for cell in fact.line.cells)
    return _Change(game, held, card_of(game, rival)).without_own_harm(fact)


def _empty_lines(game: Game, move: Move) -> set[Line]:
    """The empty lines that a move puts a card in."""
    lines = (line for line in game.rules.lines if move.target in line.cells)
    return {line for line in lines if not any(game.grid[cell] for cell in line.cells)}


def _facts_of_card(game: Game, moves: list[Move], advice: Sequence[Advice]) -> list[Fact]:
    card, rules = card_of(game, moves[0]), game.rules
    changes = {
        line: _Change(game, held, card)
        for line in rules.lines
        if (held := bits_of(game.grid[cell] for cell in line.cells)).bit_count() < SIDE
    }
    values = {
        choice.cell: choice.expected
        for choice in advice
        if choice.cell and choice.move.reserve == moves[0].reserve
    }
    alone = {line: fsum(change.by_hand.values()) for line, change in changes.items()}
    least = unit(rules) / 4
    firm = [line for line, change in changes.items() if change.before and abs(alone[line]) > least]
    gains = fitted(alone, values, firm)
    return [
        fact
        for move in moves
        for line, change in changes.items()
        if move.target in line.cells and (fact := change.fact(move, line, gains[line]))
    ]


class _Change:
    """One line, without the card and with it."""

    def __init__(self, game: Game, held: int, card: Card) -> None:
        # Cards on a reserve can still be played, and so can the face-up one if it stays in hand.
        unseen = ALL_CARDS ^ bits_of([*game.grid, card, *game.discarded])
        to_come = game.cards_left - 1 + spare_cards(game.rules) - len(game.discarded)
        self.rules, self.unseen = game.rules, unseen
        self.before, self.after = held, held | 1 << card.number
        points = game.rules.points
        self.was, self.now = classify(cards_in(self.before)), classify(cards_in(self.after))
        self.lead = {hand: points[hand] - points[self.was] for hand in Hand}
        """What each hand pays over the one that the line holds."""
        old, new = (
            chances(held, unseen, to_come, game.rules) for held in (self.before, self.after)
        )
        self.by_hand = {h: (new.get(h, 0) - old.get(h, 0)) * self.lead[h] for h in Hand}
        """The line's gain, split by the hands whose chances change."""

    def fact(self, move: Move, line: Line, gain: float) -> Fact | None:
        fact = Fact(move, line, gain, Kind.STARTS if gain > 0 else Kind.USES_UP)
        if not self.before:
            return fact
        if self.lead[self.now] > 0:
            return self._made(fact._replace(kind=Kind.MAKES, hand=self.now))
        if self.lead[self.now] < 0 and gain <= 0:
            return fact._replace(kind=Kind.SPOILS, hand=self.now, pays=self.rules.points[self.now])
        hands = self._chief_hands(gain > 0)
        is_run = gain > 0 and hands and hands[0] in FIVE_CARD_RUNS
        if self.after.bit_count() == SIDE - 1 and not is_run:
            # Four cards of a straight or a flush look good even where they are not.
            for hand in (Hand.FLUSH, Hand.STRAIGHT):
                if self.lead[hand] > 0 and (outs := self._outs(self.after, hand)):
                    return fact._replace(kind=Kind.NEARS, hand=hand, outs=outs)
        if not hands:
            return None
        hand = hands[0]
        fact, is_possible = fact._replace(hand=hand), self._share(self.after, hand) > 0
        if hand not in FIVE_CARD_RUNS:
            fact = fact._replace(matches=(ranks_of(self.before) & self.unseen).bit_count())
        if self.lead[self.now] < 0 < self.lead[hand]:
            return fact._replace(kind=Kind.INVESTS, hand=self.now, second=hand)
        if self.lead[hand] < 0:
            kind = Kind.RISKS if gain <= 0 else Kind.GUARDS if is_possible else Kind.AVOIDS
            return fact._replace(kind=kind, pays=self.rules.points[hand])
        if gain <= 0:
            if is_possible:
                return fact._replace(kind=Kind.HINDERS)
            outs = self._outs(self.before, hand)
            ended = [h for h in hands[1:] if self.lead[h] > 0 and not self._share(self.after, h)]
            second = ended[0] if ended and not outs else None
            return fact._replace(kind=Kind.RULES_OUT, outs=outs, second=second)
        if outs := self._outs(self.after, hand):
            return fact._replace(kind=Kind.NEARS, outs=outs)
        if hand in FIVE_CARD_RUNS and (
            draw := draw_for(line, hand, self.after, self.unseen, self.rules)
        ):
            size = self.after.bit_count()
            return fact._replace(kind=Kind.BUILDS, size=size, outs=len(draw.cards))
        return fact._replace(kind=Kind.HELPS) if self.now is not self.was else None

    def without_own_harm(self, fact: Fact) -> Fact | None:
        """A fact about another card in this line, less the harm that this card does as well."""
        was, now = (self._share(held, fact.hand) for held in (self.before, self.after))
        if fact.kind in (Kind.TRADES, Kind.RULES_OUT):
            is_spared = fact.second and self._share(self.after, fact.second)
            second = fact.second if is_spared else None
            if fact.kind is Kind.TRADES:
                return fact if second else fact._replace(kind=Kind.MAKES, second=None)
            if now:
                return fact._replace(second=second)
            return fact._replace(hand=second, second=None) if second else None
        is_shared = {
            Kind.HINDERS: now < was,
            Kind.RISKS: now > was,
            Kind.SPOILS: self.now is fact.hand,
        }
        return None if is_shared.get(fact.kind) else fact

    def _made(self, fact: Fact) -> Fact:
        """Say why a hand that the card makes is worth less than it looks, if it is."""
        lead = self.lead[self.now]
        outs = self._outs(self.before, self.now) if fact.gain < lead * _WORTH_WAITING else 0
        lost = [h for h in Hand if self.lead[h] > lead and not self._share(self.after, h)]
        if self.now is Hand.PAIR:  # It would puzzle to hear that a pair costs three of a kind.
            lost = [hand for hand in lost if hand in FIVE_CARD_RUNS]
        second = min(lost, key=self.by_hand.__getitem__, default=None)
        is_early = outs > 1 and self.now in (Hand.FULL_HOUSE, *FIVE_CARD_RUNS)
        is_early = is_early and second not in SUITED_RUNS
        if second and -self.by_hand[second] > max(0, fact.gain) / 2 and not is_early:
            return fact._replace(kind=Kind.TRADES, second=second)
        return fact._replace(kind=Kind.MAKES_EARLY, outs=outs) if outs else fact

    def _chief_hands(self, is_gain: bool) -> list[Hand]:
        """The hands that do most for a gain or a loss, where plain counting bears that out."""
        sign, weights = 1 if is_gain else -1, {}
        for hand, points in self.by_hand.items():
            if sign * points > 0:
                old, new = self._share(self.before, hand), self._share(self.after, hand)
                if sign * (new - old) * self.lead[hand] > 0:
                    # A player thinks first of the likelier hands, and of a hope that is ended.
                    weights[hand] = sign * points * sqrt(abs(points / self.lead[hand]))
                    weights[hand] *= 6 if self.lead[hand] > 0 and not new else 1
        hands = sorted(weights, key=weights.__getitem__, reverse=True)
        return [hand for hand in hands if weights[hand] >= weights[hands[0]] / 3]

    def _share(self, held: int, hand: Hand) -> float:
        counts = ways(held, self.unseen, self.rules)
        return counts.get(hand, 0) / sum(counts.values())

    def _outs(self, held: int, hand: Hand) -> int:
        """Count the cards that would make the hand at once. A straight flush may stand in."""
        cards, points = cards_in(held), self.rules.points
        will_do = [hand]
        if hand in (Hand.STRAIGHT, Hand.FLUSH):
            will_do += [suited for suited in SUITED_RUNS if points[suited] >= points[hand]]
        if len(cards) == SIDE:
            return 0
        return sum(classify([*cards, card]) in will_do for card in cards_in(self.unseen))
