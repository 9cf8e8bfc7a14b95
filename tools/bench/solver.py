"""Measure the solver beside plain annealing, and print the tables of docs/solver.md."""

import argparse
import csv
import os
import platform
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import median, quantiles
from time import process_time

from tqdm import tqdm

from poker_squares import RULES
from poker_squares.deals import dealt_cards

from ..env import ROOT
from ._in_chromium import in_chromium
from ._solvers import Solved, anneal, solve

FILES = ("best-arrangements", "fresh-arrangements")
SCORE_HEADS = (
    "deals",
    "best known",
    "solver",
    "matched",
    "beaten",
    "proven",
    "annealing, equal time",
)
TIME_HEADS = (
    "",
    "ten lines: median, longest",
    "twelve lines: median, longest",
    "all the work allowed",
    "slice: median, 99th percentile",
)
UNPROVEN_DEAL = 1_000_138
"""In Shuffle this deal takes all the work that the solver is allowed."""


@dataclass(frozen=True)
class Deal:
    rules: str
    cards: str
    best_known: int


@dataclass(frozen=True)
class Run:
    solved: Solved
    seconds: float


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench solver", description=__doc__)
    parser.add_argument(
        "--anneal",
        type=float,
        default=1.0,
        metavar="SECONDS",
        help="time for each deal in the longer run of annealing (default: %(default)s)",
    )
    seconds = parser.parse_args().anneal
    if not 0 < seconds <= 600:
        parser.error("--anneal must be above 0, and at most 600")

    groups = read_groups()
    deals = [deal for group in groups.values() for deal in group]
    deals.append(Deal("shuffle", " ".join(dealt_cards(UNPROVEN_DEAL)), 0))
    native = run_all("CPython", deals, solve, process_time)
    with in_chromium() as page:
        in_page = run_all("Chromium", deals, lambda *a: page.call(solve, *a), page.thread_time)
    scores = [score_row(name, group, native, seconds) for name, group in groups.items()]

    print(f"{os.cpu_count()} cores, {platform.machine()}\n")
    table([*SCORE_HEADS, f"annealing, {seconds:g} s"], scores)
    table(
        TIME_HEADS,
        [
            time_row(f"CPython {platform.python_version()}", native),
            time_row(f"Chromium {page.version.partition('.')[0]}", in_page),
        ],
    )
    same = sum(native[deal].solved["grid"] == in_page[deal].solved["grid"] for deal in deals)
    print(f"The two give the same layout for {same} of {len(deals)} deals.")


def read_groups() -> dict[str, list[Deal]]:
    groups: dict[str, list[Deal]] = {}
    for name in FILES:
        with (ROOT / "tests/data" / f"{name}.tsv").open() as file:
            for row in csv.DictReader(file, delimiter="\t"):
                deal = Deal(row["rules"], row["cards"], int(row["best_known"]))
                groups.setdefault(f"`{deal.rules}` in `{name}`", []).append(deal)
    return groups


def run_all(
    place: str, deals: list[Deal], solve: Callable[[str, str], Solved], clock: Callable[[], float]
) -> dict[Deal, Run]:
    solve(deals[0].cards, deals[0].rules)  # so that no deal is charged for the imports
    runs = {}
    for deal in tqdm(deals, place, leave=False):
        start = clock()
        runs[deal] = Run(solve(deal.cards, deal.rules), clock() - start)
    return runs


def score_row(name: str, deals: list[Deal], runs: dict[Deal, Run], seconds: float) -> list[object]:
    known = sum(deal.best_known for deal in deals)

    def share(totals: Iterable[int]) -> str:
        total = sum(totals)
        return f"{total:,} ({total / known:.1%})"

    return [
        f"{len(deals)} {name}",
        f"{known:,}",
        share(runs[deal].solved["total"] for deal in deals),
        sum(runs[deal].solved["total"] == deal.best_known for deal in deals),
        sum(runs[deal].solved["total"] > deal.best_known for deal in deals),
        sum(runs[deal].solved["is_proven"] for deal in deals),
        share(anneal(deal.cards, deal.rules, runs[deal].seconds) for deal in deals),
        share(anneal(d.cards, d.rules, seconds) for d in tqdm(deals, "annealing", leave=False)),
    ]


def time_row(place: str, runs: dict[Deal, Run]) -> list[object]:
    *usual, (_, unproven) = runs.items()
    ten, twelve = (
        [run.seconds for deal, run in usual if len(RULES[deal.rules].lines) == lines]
        for lines in (10, 12)
    )
    slices = [1000 * seconds for run in runs.values() for seconds in run.solved["slices"]]
    return [
        place,
        *(f"{median(seconds):.2f} s, {max(seconds):.2f} s" for seconds in (ten, twelve)),
        f"{unproven.seconds:.1f} s",
        f"{median(slices):.1f} ms, {quantiles(slices, n=100)[-1]:.1f} ms",
    ]


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print()


if __name__ == "__main__":
    main()
