"""A whole run, from the command's options to what it prints."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict

from poker_squares.coach.advice import check_goal
from poker_squares.core.deals import as_deal
from poker_squares.core.rules import Rules, as_rules
from poker_squares.errors import PokerSquaresError
from poker_squares.links import Link
from poker_squares.matches.arena import contest
from poker_squares.matches.arena.display import tables
from poker_squares.matches.arena.entrants import named, starters
from poker_squares.matches.arena.playing import play, take_out_luck
from poker_squares.matches.arena.results import tally
from poker_squares.matches.arena.systems import SYSTEMS
from poker_squares.matches.match import Match, Terms
from poker_squares.matches.players import check_can_play
from poker_squares.matches.spreadsheets import csv_bytes, csv_text


def run_arena(options: Namespace) -> None:
    if options.csv and (options.json or options.links):
        raise PokerSquaresError("--csv prints the table alone; leave out --json and --links")
    if (options.shared or options.packages) and not options.sandbox:
        raise PokerSquaresError("--shared and --with are for a bot in the sandbox; add --sandbox")
    rules, entrants, first = as_rules(options.rules), named(options.bots), as_deal(options.deal)
    bots = [*entrants]
    deals = range(first, as_deal(first + options.games - 1) + 1)
    terms = _terms(options)
    kinds, seed = options.systems or [*SYSTEMS], 1 if options.seed is None else options.seed
    rule_sets = contest.drawn(kinds, seed, rules) if terms.is_contest else [rules]
    different = [*dict.fromkeys(rule_sets)]
    for rule_set in different:
        check_goal(rule_set, terms.goal)
    for bot in bots:
        check_can_play(bot, rules)
    hosts = starters(entrants, options.sandbox, options.shared, options.packages)
    matches = play(hosts, different, deals, terms, options.jobs)
    if not (options.raw or terms.is_contest or rules.cards_move):
        take_out_luck(matches, options.jobs)

    settings = {"deal": first, "games": len(deals), "untidy": terms.untidy, "goal": terms.goal}
    title = f"deals {first} to {deals[-1]}"
    title += f", {terms.untidy} placed at random" if terms.untidy else ""
    title += ", the coach playing for the win" if terms.goal == "win" else ""
    if terms.is_contest:
        systems, places = contest.results(kinds, rule_sets, bots, matches)
        data = {"seed": seed, **settings, "prepare": terms.prepare, "clock": terms.clock}
        data |= {"systems": [*map(asdict, systems)], "ranking": [*map(asdict, places)]}
        text = f"Contest of seed {seed}, {title}\n\n{contest.as_text(systems, places)}"
        sheet = contest.as_rows(systems, places)
    else:
        standings, differences = tally(bots, matches)
        data = {"rules": rules.name, **settings}
        data |= {"bots": [*map(asdict, standings)], "differences": [*map(asdict, differences)]}
        text = f"{rules.title}, {title}\n\n{tables(standings, differences, rules.mark, len(deals))}"
        sheet = [[*standings[0].row()], *([*standing.row().values()] for standing in standings)]
    if options.links:
        data["links"] = links = _links(matches, different, bots, options.site)
        text += "\n\n" + "\n".join("{bot} scored {total}: {link}".format(**link) for link in links)
    if options.csv:
        sys.stdout.buffer.write(csv_bytes(csv_text(sheet)))
    else:
        print(json.dumps(data) if options.json else text)


def _terms(options: Namespace) -> Terms:
    """Read the terms of the run from the options, where a time of 0 is no limit."""
    is_contest = options.contest or options.systems is not None or options.seed is not None
    prepare, clock = options.prepare, options.clock
    if is_contest:
        prepare = contest.PREPARE_SECONDS if prepare is None else prepare
        clock = contest.CLOCK_SECONDS if clock is None else clock
    return Terms(
        options.untidy,
        options.goal,
        limit=options.limit or None,
        prepare=prepare or None,
        clock=clock or None,
        is_contest=is_contest,
    )


def _links(
    matches: Sequence[Match], rule_sets: list[Rules], bots: list[str], site: str
) -> list[dict[str, object]]:
    in_order = sorted(matches, key=lambda m: (rule_sets.index(m.rules), m.deal, bots.index(m.bot)))
    return [
        {
            "bot": match.bot,
            "deal": match.deal,
            "total": match.total,
            "link": f"{site.partition('#')[0]}#{Link(match.rules, match.deal, match.moves)}",
        }
        for match in in_order
    ]
