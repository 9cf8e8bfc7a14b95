"""Play the quick coach on fresh deals, and write the scores that a player's is set among."""

import argparse
import json
from collections import Counter

from tqdm import tqdm

from poker_squares import RULES, Game
from poker_squares.coach import coaches
from poker_squares.teaching.coach_scores import FILE

from .bench.support.players import FIRST_DEAL, coach, played_out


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
        totals = Counter(played_out(Game(rules, deal), coach).score.total for deal in deals)
        spreads[str(rules)] = dict(sorted(totals.items()))
    FILE.write_text(json.dumps(spreads, separators=(",", ":")) + "\n", newline="\n")


if __name__ == "__main__":
    main()
