"""Measure the solver beside plain annealing, and print its figures for docs/benchmarks.md."""

import argparse
import csv
import os
import platform
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import call
from statistics import median
from time import process_time
from typing import Any

from tqdm import tqdm

from poker_squares import RULES
from poker_squares.core.deals import dealt_cards
from tools.env import ROOT

from .support.in_chromium import in_chromium
from .support.solvers import Solved, anneal, slices, solve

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
    "slice: median, longest",
)
SLICED_EVERY = 12
"""Slices are timed on one deal in this many."""
UNPROVEN_DEAL = 1_000_138
"""In Shuffle this deal takes all the work that the solver is allowed."""


@dataclass(frozen=True)
class Deal:
    rules: str
    cards: str
    best_known: int


@dataclass(frozen=True)
class TimedSolve:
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
    native, native_times = measure("CPython", deals, call, process_time)
    with in_chromium() as page:
        in_page, page_times = measure("Chromium", deals, page.call, page.thread_time)
    scores = [score_row(name, group, native, seconds) for name, group in groups.items()]

    print(f"{os.cpu_count()} cores, {platform.machine()}\n")
    table([*SCORE_HEADS, f"annealing, {seconds:g} s"], scores)
    times = [
        [f"CPython {platform.python_version()}", *native_times],
        [f"Chromium {page.version.partition('.')[0]}", *page_times],
    ]
    table(TIME_HEADS, times)
    same = sum(native[deal].solved == in_page[deal].solved for deal in deals)
    print(f"The two give the same layout for {same} of {len(deals)} deals.")


def read_groups() -> dict[str, list[Deal]]:
    groups: dict[str, list[Deal]] = {}
    for name in FILES:
        with (ROOT / "tests/data" / f"{name}.tsv").open() as file:
            for row in csv.DictReader(file, delimiter="\t"):
                deal = Deal(row["rules"], row["cards"], int(row["best_known"]))
                groups.setdefault(f"`{deal.rules}` in `{name}`", []).append(deal)
    return groups


def measure(
    place: str, deals: list[Deal], call: Callable[..., Any], clock: Callable[[], float]
) -> tuple[dict[Deal, TimedSolve], list[str]]:
    """Each deal's result, and a row of times. The last deal is the one that is not proven."""
    pauses = [
        1000 * seconds
        for deal in deals[:-1:SLICED_EVERY]
        for seconds in call(slices, deal.cards, deal.rules)
    ]
    runs = {}
    for deal in tqdm(deals, place, leave=False):
        start = clock()
        runs[deal] = TimedSolve(call(solve, deal.cards, deal.rules), clock() - start)
    ten, twelve = (
        [runs[deal].seconds for deal in deals[:-1] if len(RULES[deal.rules].lines) == lines]
        for lines in (10, 12)
    )
    return runs, [
        *(f"{median(seconds):.2f} s, {max(seconds):.2f} s" for seconds in (ten, twelve)),
        f"{runs[deals[-1]].seconds:.1f} s",
        f"{median(pauses):.1f} ms, {max(pauses):.1f} ms",
    ]


def score_row(
    name: str, deals: list[Deal], runs: dict[Deal, TimedSolve], seconds: float
) -> list[object]:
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


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print()


if __name__ == "__main__":
    main()
