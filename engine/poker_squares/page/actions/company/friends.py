"""Friends' results: reading them from a chat, correcting a name, and removing a friend."""

from collections.abc import Mapping

from poker_squares.errors import NotationError
from poker_squares.links import as_name, chats, check_length
from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.models.scopes import FRIENDS
from poker_squares.page.saves import friends
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import CHAT, RIVAL, names_for
from poker_squares.records.friends import Result, person
from poker_squares.text.messages import N_, _, ngettext
from poker_squares.ui import rule_names
from poker_squares.ui.notices import Notice

_PERCENT_A_STEP = 5


def set_own_name(exchange: Exchange, value: str) -> None:
    friends.set_own_name(exchange, as_name(value))


def read_chat(exchange: Exchange, text: str | None = None, *, is_quiet: bool = False) -> None:
    """Keep every result in `text`, or else in the panel's text box, and unless quiet show them."""
    chat, key = (
        exchange.panel_args.get("chat", "") if text is None else text,
        CHAT + exchange.browser["slot"],
    )
    if not chat and exchange.state.foreground:  # the button was pressed twice
        return
    check_length(chat, chats.MAX_CHAT)
    exchange.storage.put(key, chat)
    if not is_quiet:
        # Afresh, because every request carries the panel, and would carry the chat with it.
        exchange.open("friends")
    exchange.start_task(_read(chat, key, is_quiet))


def _read(text: str, key: str, is_quiet: bool) -> TaskSteps[None]:
    chat = yield from _with_progress(text)
    results = [
        result
        for link in chat.links
        if link.rules and link.deal
        for result in friends.results_of(link, link.rules, link.deal)
    ]
    deals = {(result.rules, result.deal) for result in results}
    exchange = yield from load_keys()
    doubtful = {result.deal for result in results if friends.may_be_own(exchange, result.name)}
    exchange = yield from load_keys(RIVAL, *(name for deal in doubtful for name in names_for(deal)))
    for rules, house in {(link.rules, link.house): None for link in chat.links}:
        if rules and house:
            rule_names.take_from_link(rules, house, exchange.settings)
    numbers, texts = {str(deal) for _rules, deal in deals}, exchange.storage.load(RIVAL).items()
    held = friends.read({key: text for key, text in texts if key.split("/")[1] in numbers})
    added = friends.add(
        exchange, (result for result in results if not friends.is_own(exchange, result)), held
    )
    exchange.storage.put(key, None)
    # By the next request the page has tried to store them. It brings the score to beat.
    deal = exchange.game.deal
    exchange = yield from load_keys(f"{RIVAL}{deal}/", *names_for(deal))
    friends.have_changed(exchange)
    if exchange.state.panel and exchange.state.panel.opened["name"] == "friends":
        exchange.state.panel.query.key = None
        if len(deals) == 1 and not is_quiet:
            exchange.open("standings", rules=str(results[0].rules), deal=str(results[0].deal))
    exchange.state.notice = (
        Notice() if is_quiet and not chat.unread else _report(exchange, chat, added)
    )


def _with_progress(text: str) -> TaskSteps[chats.Chat]:
    steps, shown = chats.read_chat(text), None
    while True:
        try:
            percent = int(100 * next(steps)) // _PERCENT_A_STEP * _PERCENT_A_STEP
        except StopIteration as done:
            chat: chats.Chat = done.value
            return chat
        exchange = yield from load_keys()
        if percent != shown:
            exchange.state.notice = Notice(_("Reading…"), "reading", percent=(shown := percent))


def _report(exchange: Exchange, chat: chats.Chat, added: int) -> Notice:
    id, said = "chat-read", [ngettext("Added {count:,} result.", "Added {count:,} results.", added)]
    if not chat.links:
        id, said = (
            "no-results",
            [_("There is no result in this text. A result is the link that Share gives.")],
        )
    elif not added:
        said = [_("Every result in it is here already.")]
    elif exchange.request["is_unsaved"]:
        said = [
            ngettext(
                "Read {count:,} result, which will be lost when this page closes.",
                "Read {count:,} results, which will be lost when this page closes.",
                added,
            )
        ]
    if chat.unread:
        said = said if added else [_("Nothing was added.")]
        said.append(
            ngettext(
                "{count:,} link is cut short or damaged. Ask for it again.",
                "{count:,} links are cut short or damaged. Ask for them again.",
                chat.unread,
            )
        )
    if chat.links and chat.without_result:
        said.append(
            ngettext(
                "{count:,} link holds no result.",
                "{count:,} links hold no result.",
                chat.without_result,
            )
        )
    return Notice(" ".join(said), id, is_refusal=not chat.links)


def rename(exchange: Exchange) -> None:
    """Give the panel's friend the name in its text box.

    Another friend's name joins the two. A name that was joined to this one parts them again.
    """
    args, storage = exchange.panel_args, exchange.storage
    if "name" not in args:
        return
    old, new = args["name"], as_name(args.get("typed", args["name"]))
    if not new:
        raise NotationError(N_("type a name first"), id="no-name", field="name")
    results, names = (
        friends.named(storage, old, args.get("key", "")),
        friends.corrections(storage.text(friends.RENAMED)),
    )
    sent = {key: _sent_as(key, result, names) for key, result in results.items()}
    text = _("The name is now {name}.", name=new)
    if person(new) != person(old) and {person(new), person(old)} <= {*sent.values()}:
        sent = {key: was for key, was in sent.items() if was == person(new)}
        text = _("{one} and {other} are two friends again.", one=old, other=new)
    elif old:
        names = _without(names, old)
    if friends.may_be_own(exchange, new):
        storage.load_deals(*{result.deal for result in results.values()})
    with exchange.history.step(FRIENDS, "renamed", text):
        for key, was in sent.items():
            result = results[key]._replace(name=new)
            storage.change(key, None if friends.is_own(exchange, result) else result.to_text())
            names = {sender: names[sender] for sender in names if sender != was}
            if was and (was != person(new) or was == person(old)):
                names[was] = new
        friends.correct(storage, names)
    _show(exchange)


def remove(exchange: Exchange, name: str, key: str = "") -> None:
    storage, results = exchange.storage, friends.named(exchange.storage, name, key)
    text = ngettext("Removed {count:,} result.", "Removed {count:,} results.", len(results))
    with exchange.history.step(FRIENDS, "removed", text):
        for stored in results:
            storage.change(stored, None)
        friends.correct(storage, _without(friends.corrections(storage.text(friends.RENAMED)), name))
    _show(exchange)


def _sent_as(key: str, result: Result, corrections: Mapping[str, str]) -> str:
    """The person under whose name a result came, which its key still tells."""
    names = (was for was in ("", *corrections) if key == RIVAL + result._replace(name=was).path)
    return next(names, person(result.name))


def _without(corrections: Mapping[str, str], name: str) -> dict[str, str]:
    return {was: now for was, now in corrections.items() if person(now) != person(name)}


def _show(exchange: Exchange) -> None:
    friends.have_changed(exchange)
    exchange.open("friends")
