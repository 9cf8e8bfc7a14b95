"""Plays the shipped weights for a mark in compiled code, for samples too large for the coach.

It makes the quick coach's moves, on decks of its own, but counts the wins exactly only in the last
three cells, where the coach counts four. It does not know the rule that cards must touch.
"""

from random import Random

import numpy as np

from poker_squares import RULES, Game, Hand, Rules
from poker_squares.coach.network.any_points import ADAPTER_ROWS
from poker_squares.coach.network.features import ALL_CARDS, ROWS
from poker_squares.coach.network.spare_features import SPARE_ROWS
from poker_squares.coach.network.weights import (
    any_weights_file,
    full_win_file,
    head_weights_file,
    unpacked,
    weights_file,
)
from poker_squares.coach.network.win.full_features import WIN_ROWS
from poker_squares.coach.network.win.head_features import HEAD_ROWS
from poker_squares.core.rules import spare_cards
from poker_squares.steps import finish
from tools.train.export import as_floats
from tools.train.loops import head as head_loop
from tools.train.loops import many_rules
from tools.train.loops.rule_samples import house_rules, sample_of
from tools.train.model.compiled import entry_point
from tools.train.model.head import Head, in_points
from tools.train.model.points import Floats, Network, network_for
from tools.train.model.win import SOLVED, Goal, evaluate, goal_for
from tools.train.selfplay.points import seed_random
from tools.train.selfplay.spares import GameLog, cards_placed, new_log, play


def stated_chances(rules: Rules, games: int, seed: int) -> Floats:
    """For each game, the chance stated with each number of cards placed. The last is the result."""
    assert rules.mark is not None
    assert not rules.touching
    stated = np.zeros((games, 26))
    seed_random(seed)
    if path := full_win_file(rules):
        net = network_for(rules, WIN_ROWS)
        net.weights[:] = as_floats(finish(unpacked(path, WIN_ROWS)))
        _play_full(net, goal_for(rules, rules.mark), stated)
    else:
        _play_head(*shipped_head(rules), new_log(), rules.discards, rules.reserves, stated)
    return stated


def wins_for_points(rules: Rules, games: int, seed: int) -> list[bool]:
    """For each game, whether play for points reached the mark."""
    (net, head), log, wins = shipped_head(rules), new_log(), []
    seed_random(seed)
    for _ in range(games):
        steps = play(net, None, log, rules.discards, rules.reserves, False, 0)
        wins.append(bool(round(in_points(head, log.chosen[steps - 1])) >= head.mark[0]))
    return wins


def drawn_house_rules(count: int, seed: int) -> list[Rules]:
    """House rules at random, each with a mark near the total that the coach expects."""
    rng, drawn = Random(f"calibration {seed}"), []
    for _ in range(count):
        points, diagonals, discards, reserves = house_rules(rng)
        rules = RULES["box"].replace(
            points=dict(zip(Hand, map(round, points), strict=True)),
            diagonals=diagonals,
            discards=discards,
            reserves=reserves,
        )
        expected = Game(rules, 1).advise()[0].expected
        drawn.append(rules.replace(win_mark=round(expected * rng.uniform(0.9, 1.25))))
    return drawn


def shipped_head(rules: Rules) -> tuple[Network, Head]:
    """The network for points and its head, set to play these rules for their mark."""
    assert rules.mark is not None
    if not (path := weights_file(rules)):
        model = many_rules.as_shipped(finish(unpacked(any_weights_file(), ADAPTER_ROWS)))
    elif spare_cards(rules):
        model = many_rules.as_shipped(finish(unpacked(path, SPARE_ROWS)))
    else:
        model = many_rules.of_preset(rules, finish(unpacked(path, ROWS)))
    head = head_loop.from_file(finish(unpacked(head_weights_file(), HEAD_ROWS)))
    sample = sample_of(rules)
    if model.is_adapted:
        many_rules.adapt_to(model, sample)
    head_loop.play_for(model, head, sample, rules.mark - len(rules.lines) * min(sample.points))
    return model.twelve if rules.diagonals else model.ten, head


@entry_point
def _play_head(
    net: Network, head: Head, log: GameLog, discards: int, reserves: int, stated: Floats
) -> None:
    for game in range(len(stated)):
        steps = play(net, head, log, discards, reserves, False, 0)
        stated[game] = log.chosen[steps - 1]
        for step in range(steps - 1, -1, -1):
            stated[game, : cards_placed(log, step) + 1] = log.best[step]


@entry_point
def _play_full(net: Network, goal: Goal, stated: Floats) -> None:
    for game in range(len(stated)):
        held, empty, unseen = np.zeros(net.lines, np.int64), (1 << 25) - 1, ALL_CARDS
        for turn, number in enumerate(np.random.permutation(52)[: 26 - SOLVED]):
            card, chances = 1 << number, np.full(25, -1.0)
            unseen ^= card
            evaluate(net, goal, held, empty, unseen, card, chances)
            cell = int(chances.argmax())
            stated[game, turn:] = chances[cell]
            if not 0 < chances[cell] < 1:
                break
            empty ^= 1 << cell
            for slot in range(net.through[cell, 4]):
                held[net.through[cell, slot]] |= card
