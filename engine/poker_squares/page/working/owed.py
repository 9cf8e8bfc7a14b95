"""Par for finished games that were left before it was ready. Their records show what is owed."""

from ...rules import as_rules
from ..exchange import Errand, at_hand
from ..stored.history import outcomes
from .analysis import Analysis, has_par

_PARS_A_VISIT = 10
"""Each takes seconds of thought, so a long import without any is caught up with over time."""


def pay_all() -> Errand[None]:
    games = (yield from outcomes()).games
    owed = [key for key, one in games.items() if one.hands and one.par is None]
    possible = {rules for rules in {games[key].rules for key in owed} if has_par(as_rules(rules))}
    owed = sorted((k for k in owed if games[k].rules in possible), key=lambda k: -games[k].started)
    for key in owed[:_PARS_A_VISIT]:
        yield from pay(key)


def pay(key: str, analysis: Analysis | None = None) -> Errand[None]:
    """`analysis` is the thinking already done on that game, if any."""
    record = (yield from at_hand(key)).shelf.record(key)
    if not record or record.par:
        return
    analysis = analysis or Analysis(record.game)
    if job := analysis.par_job(record.game):
        yield from job.wait()
    shelf = (yield from at_hand(key)).shelf
    if (par := analysis.par(record.game)) and shelf.record(key) == record:
        shelf.replace(key, shelf.text(key), record._replace(par=par).to_text())
