"""Play the quick coach on fresh deals, and write the scores that a player's is set among."""

import argparse
import json
from collections import Counter

from tqdm import tqdm

from poker_squares import RULES, Game, Rules
from poker_squares.coach import coaches
from poker_squares.core.game import with_card_turned
from poker_squares.teaching.coach_scores import FILE

FIRST_DEAL = 1_000_001


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py standings", description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each rule set")
    presets = [name for name, rules in RULES.items() if coaches(rules)]
    parser.add_argument(
        "--rules", nargs="+", choices=presets, default=presets, help="keep the rest"
    )
    options = parser.parse_args()
    if (games := options.games) < 1:
        parser.error("--games must be 1 or more")
    spreads = json.loads(FILE.read_bytes())
    for rules in (RULES[name] for name in options.rules):
        deals = tqdm(range(FIRST_DEAL, FIRST_DEAL + games), str(rules), unit=" games")
        spreads[str(rules)] = dict(sorted(Counter(play(rules, deal) for deal in deals).items()))
    FILE.write_text(json.dumps(spreads, separators=(",", ":")) + "\n", newline="\n")


def play(rules: Rules, deal: int) -> int:
    game = Game(rules, deal)
    while not game.is_over:
        game = with_card_turned(game)
        game = game.play(game.advise()[0].move)
    return game.score.total


if __name__ == "__main__":
    main()
