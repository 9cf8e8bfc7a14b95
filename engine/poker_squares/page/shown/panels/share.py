"""Texts and links to pass on. A page with no address of its own gives what a friend can type in."""

from ....links import Link
from ....records.daily import days_played, streak
from ....rules import is_preset
from ....words import _, ngettext
from ...exchange import Exchange
from ...protocol import Child
from ...stored.history import outcomes
from ...stored.shelf import DAILIES
from ..sheet import Content
from ..tree import copyable, para
from ..verdicts import full_caption


def show(exchange: Exchange) -> Content:
    game = exchange.game
    # The path of a local file is private, and of no use to a friend.
    site = exchange.site if exchange.site.startswith("http") else ""
    if exchange.table.behind:
        pose = f"{site}#{Link(game.rules, grid=game.grid, card=game.card)}"
        return Content(
            _("Share"),
            [copyable("shared-position", _("This position"), pose, 4), _paste_note(site)],
        )
    name = game.rules.title if is_preset(game.rules) else str(game.rules)
    link = f"{site}#{Link(game.rules, game.deal)}"
    if site:
        play = link
        deal = copyable("shared-deal", _("A link to this deal"), link, 2)
        replay_title = _("A replay link, move by move")
    else:
        play = _("Play it: {rules}, deal {number}", rules=name, number=game.deal)
        words = _("Poker Squares: {rules}, deal {number}", rules=name, number=game.deal)
        deal = copyable("shared-deal", _("This deal"), words, 2)
        replay_title = _("A replay code, move by move")
    body: list[Child] = [deal]
    if game.is_over:
        title = f"{_('Poker Squares')} · {full_caption(exchange.table)}"
        result = "\n".join([title, _outcome(exchange), play])
        replay = f"{site}#{Link(game.rules, game.deal, game.moves)}"
        body = [
            copyable("shared-result", _("Your result, with no spoilers"), result, 4),
            deal,
            copyable("shared-replay", replay_title, replay, 2),
        ]
    return Content(_("Share"), [*body, _paste_note(site)])


def _paste_note(site: str) -> Child:
    note = _("A friend can paste any of these under “Choose a game”.")
    return None if site else para(note, look="quiet")


def _outcome(exchange: Exchange) -> str:
    record, game = exchange.table.record, exchange.game
    parts = [ngettext("{count} point", "{count} points", game.score.total)]
    if game.is_won:
        parts.append(_("won"))
    if record.par:
        parts.append(_("par {par}", par=record.par.total))
    dailies = exchange.awaited("dailies", lambda: outcomes((DAILIES,))) if record.daily else None
    if (
        dailies
        and (run := streak(days_played(dailies.games.values(), game.rules), exchange.today)) > 1
    ):
        parts.append(ngettext("{count}-day streak", "{count}-day streak", run))
    return " · ".join(parts)
