"""Friends' results: reading them from a chat, correcting a name, and removing a friend."""

import json

from poker_squares.errors import NotationError
from poker_squares.links import as_name
from poker_squares.links.chats import results_in
from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.protocol import action
from poker_squares.page.saves import friends
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import rule_names
from poker_squares.page.storage.access import RIVAL, names_for
from poker_squares.records.friends import person
from poker_squares.text.messages import N_, _, ngettext


def set_own_name(exchange: Exchange, value: str) -> None:
    exchange.settings["name"] = as_name(value)


def read_chat(exchange: Exchange, text: str | None = None, *, is_quiet: bool = False) -> None:
    """Keep every result in `text`, or else in the panel's text box, and unless quiet show them."""
    chat = exchange.panel_args.get("chat", "") if text is None else text
    exchange.start_task(_read(chat, is_quiet))


def _read(chat: str, is_quiet: bool) -> TaskSteps[None]:
    links, added = (yield from results_in(chat)), 0
    if not (links or is_quiet):
        words = N_("there is no result in this text; a result is the link that Share gives")
        raise NotationError(words, id="no-results")
    for link in links:
        assert link.rules
        assert link.deal
        exchange = yield from load_keys(
            f"{RIVAL}{link.deal}/", friends.RENAMED, *names_for(link.deal)
        )
        if link.house:
            rule_names.take_from_link(link.rules, link.house, exchange.settings)
        added += friends.keep(exchange, link, link.rules, link.deal)
    exchange = yield from load_keys(f"{RIVAL}{exchange.game.deal}/")  # for the score to beat
    friends.have_changed(exchange)
    if is_quiet:
        return
    if len({(link.rules, link.deal) for link in links}) == 1:
        exchange.open("standings", rules=str(links[0].rules), deal=str(links[0].deal))
    else:
        exchange.open("friends")
    said = ngettext("Added {count:,} result.", "Added {count:,} results.", added)
    exchange.answer("chat-read", said if added else _("Every result in it is here already."))


def rename(exchange: Exchange) -> None:
    """Give the panel's friend the name in its text box. Another friend's name joins the two."""
    args, storage = exchange.panel_args, exchange.storage
    if "name" not in args:
        return
    old, new = args["name"], as_name(args.get("typed", args["name"]))
    if not new:
        raise NotationError(N_("type a name first"), id="no-name", field="name")
    results = friends.named(storage, old, args.get("key", ""))
    texts: dict[str, str | None] = {
        key: result._replace(name=new).to_text() for key, result in results.items()
    }
    if old:
        earlier = friends.corrections(storage.text(friends.RENAMED) or "")
        names = {was: new if person(now) == person(old) else now for was, now in earlier.items()}
        texts[friends.RENAMED] = json.dumps(names | {person(old): new})
    _change(exchange, texts, "renamed", _("The name is now {name}.", name=new))


def remove(exchange: Exchange, name: str, key: str = "") -> None:
    results = friends.named(exchange.storage, name, key)
    said = ngettext("Removed {count:,} result.", "Removed {count:,} results.", len(results))
    _change(exchange, dict.fromkeys(results), "removed", said)


def restore(exchange: Exchange, texts: str) -> None:
    """Undo a change, given what each key held before it."""
    _write(exchange, json.loads(texts))


def _change(exchange: Exchange, texts: dict[str, str | None], id: str, said: str) -> None:
    stored = exchange.storage.load(RIVAL)
    undo = action("restore_friends", texts=json.dumps({key: stored.get(key) for key in texts}))
    _write(exchange, texts)
    exchange.answer(id, said, offer=(_("Undo"), undo))


def _write(exchange: Exchange, texts: dict[str, str | None]) -> None:
    for key, text in texts.items():
        exchange.storage.writes[key] = {"text": text}
    friends.have_changed(exchange)
    exchange.open("friends")
