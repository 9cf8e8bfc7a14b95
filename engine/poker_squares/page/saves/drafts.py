"""Drafts: house rules, a position or a seating that the player has begun, kept for later.

A draft is the arguments of its panel. It is stored at every change, so closing the panel or
reloading the page loses nothing. Two tabs that work on one draft end up with one each.
"""

import json
from collections.abc import Mapping

from poker_squares.page.exchange import Exchange
from poker_squares.page.models.scopes import DRAFT_PANELS, draft_scope, scope_of
from poker_squares.text.messages import _
from poker_squares.ui.notices import Offer, forked
from poker_squares.ui.storage import BESIDE, DRAFTS, TAB, fields_of

_CALLED_BY_A_SLIP = 2
"""A caller who is more cards than this into a new deal has moved on from the old one."""


def save(exchange: Exchange) -> None:
    """Store the open panel's arguments, if it is an editor and the player has changed them."""
    old, panel = exchange.began_in, exchange.state.panel
    if not (old and panel and old["name"] in DRAFT_PANELS):
        return
    if panel.opened["serial"] == old["serial"] and panel.opened["args"] != old["args"]:
        key = put(exchange, old["name"], panel.opened["args"])
        exchange.history.follow(scope_of(old), key)
        if int(panel.opened["args"].get("cards", 0)) > _CALLED_BY_A_SLIP:
            exchange.history.forget(scope_of(old))


def put(exchange: Exchange, panel: str, args: Mapping[str, str]) -> str:
    """Store a draft, and return its key."""
    scope = draft_scope(panel, args.get("editing", ""))
    key = _key(exchange, scope)
    kept = exchange.storage.keep(key, json.dumps(args), _seen(exchange, scope))
    if kept != key:
        exchange.history.forget(scope)
        exchange.state.notice = forked()
    exchange.storage.put(TAB + DRAFTS + scope, kept)
    return kept


def replace(
    exchange: Exchange, args: Mapping[str, str], id: str, text: str, *, is_blank: bool = False
) -> None:
    """Give the open editor other arguments, which can be undone. Blank ones are not a draft."""
    assert exchange.began_in
    panel, scope = exchange.began_in["name"], scope_of(exchange.began_in)
    key = put(exchange, panel, exchange.began_in["args"])
    with exchange.history.step(scope, id, text):
        exchange.storage.change(key, None if is_blank else json.dumps(args))
    exchange.open(panel, **args)


def load(exchange: Exchange, panel: str, editing: str = "") -> dict[str, str]:
    """The arguments of this tab's draft, or else of any that another has left."""
    scope = draft_scope(panel, editing)
    key, keys = _key(exchange, scope), _keys(exchange, scope)
    if keys and key not in keys:
        exchange.storage.put(TAB + DRAFTS + scope, key := keys[0])
    fields = fields_of(exchange.storage.now(key))
    return {name: value for name, value in fields.items() if isinstance(value, str)}


def offer_others(exchange: Exchange) -> None:
    """Tell of the drafts that other tabs have left, when an editor has just been opened."""
    panel = exchange.state.panel
    if not (panel and panel.opened["name"] in DRAFT_PANELS):
        return
    scope, notice = scope_of(panel.opened), exchange.state.notice
    is_new = not exchange.began_in or exchange.began_in["serial"] != panel.opened["serial"]
    if is_new and set(_keys(exchange, scope)) - {_key(exchange, scope)}:
        offer = Offer("other", _("Show the other draft"), "other_draft", {"scope": scope})
        text = notice.text or _("Another tab has left a draft too.")
        exchange.tell(notice.id or "other-draft", text, *notice.offers, offer)


def take_next(exchange: Exchange, scope: str) -> None:
    """Make the next of a scope's drafts this tab's."""
    if keys := _keys(exchange, scope):
        later = (key for key in keys if key > _key(exchange, scope))
        exchange.storage.put(TAB + DRAFTS + scope, next(later, keys[0]))
        exchange.history.forget(scope)


def drop(exchange: Exchange) -> None:
    """The open editor's draft has been put to use. What another tab has made of it stays."""
    if exchange.began_in and exchange.began_in["name"] in DRAFT_PANELS:
        scope = scope_of(exchange.began_in)
        key = _key(exchange, scope)
        if fields_of(exchange.storage.now(key)).items() <= _seen(exchange, scope).items():
            exchange.storage.change(key, None)
        exchange.history.forget(scope)


def _key(exchange: Exchange, scope: str) -> str:
    return exchange.storage.now(TAB + DRAFTS + scope) or DRAFTS + scope


def _keys(exchange: Exchange, scope: str) -> list[str]:
    texts = exchange.storage.latest(DRAFTS).items()
    return sorted(
        k for k, text in texts if k.partition(BESIDE)[0] == DRAFTS + scope and fields_of(text)
    )


def _seen(exchange: Exchange, scope: str) -> Mapping[str, str]:
    old = exchange.began_in
    return old["args"] if old and scope_of(old) == scope else {}
