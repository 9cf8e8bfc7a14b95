"""Export and import. The page moves the bytes, and all else is done here, a slice at a time."""

from collections import defaultdict

from poker_squares.errors import NotationError
from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.queries.exercises import attempts
from poker_squares.page.saves import career, history, saving
from poker_squares.page.state.tab import Rival
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import (
    DAILIES,
    DAMAGED,
    GAMES,
    PRACTICE,
    RIVAL,
    names_for,
    new_key,
)
from poker_squares.page.storage_risks import ask_to_keep
from poker_squares.records.archive import (
    MOST_NAMES,
    Archive,
    write_archive,
)
from poker_squares.records.copies import merge
from poker_squares.records.record import Record
from poker_squares.text.messages import N_, _, ngettext
from poker_squares.ui import exports, rule_names

_GAMES_A_SLICE = 100
_MOST_TRIES = 5


def export(exchange: Exchange) -> None:
    ask_to_keep(exchange, may_prompt=True)
    exchange.start_task(_export())


def import_file(
    exchange: Exchange, size: str, value: str = "", unopened: str = "", name: str = ""
) -> None:
    exchange.tell("importing", _("Importing…"))
    exchange.start_task(_import(size, value, unopened))


def _export() -> TaskSteps[None]:
    from poker_squares.page.saves import company  # here, to keep start-up short

    exchange = yield from load_keys(
        GAMES, DAILIES, DAMAGED, PRACTICE, *company.KEYS, *exports.FOLDERS
    )
    storage, names = exchange.storage, rule_names.stored(exchange.settings)
    texts = storage.load(GAMES, DAILIES)
    read = yield from history.records(texts)
    unread = storage.load(DAMAGED) | {key: text for key, text in texts.items() if key not in read}
    games = [record for record in read.values() if record.is_begun]
    kept = exports.exported(storage, *exports.FOLDERS)
    text = yield from write_archive(
        games, unread, attempts(storage), *names, company.exported(exchange), kept
    )
    exchange = yield from load_keys()
    name = f"poker-squares-{exchange.today}.json"
    exchange.reply["download"] = {"name": name, "text": text}
    if panel := exchange.state.panel:
        exchange.state.panel = panel._replace(exported=text)
        exchange.reply["focus"] = "copy-exported"
    # A page is not told whether a download was allowed, so it cannot say that this one was.
    said = ngettext(
        "The file {name} holds {count:,} game. If it was not saved, copy the text.",
        "The file {name} holds {count:,} games. If it was not saved, copy the text.",
        len(games),
        name=name,
    )
    exchange.tell("export-offered", said)


def _import(size: str, value: str, unopened: str) -> TaskSteps[None]:
    archive = yield from exports.read_file(size, value, unopened)
    for _try in range(_MOST_TRIES):
        if counts := (yield from _merge(archive)):
            break
    else:
        words = N_("nothing was imported: another tab keeps changing the games; close it first")
        raise NotationError(words, id="import-conflict")
    added, updated, others = counts

    yield from career.recall()
    table = (yield from load_keys()).table
    exchange = yield from load_keys(
        table.key, f"{RIVAL}{table.game.deal}/", *names_for(table.game.deal)
    )
    if exchange.table.key == table.key:
        saving.catch_up(exchange)
        exchange.state.rival = Rival()
    if exchange.state.panel:
        exchange.state.panel.query.key = None
    ask_to_keep(exchange, may_prompt=True)
    said = [ngettext("Imported {count:,} game.", "Imported {count:,} games.", added)]
    if updated:
        said.append(
            ngettext(
                "Brought up to date: {count:,} game.",
                "Brought up to date: {count:,} games.",
                updated,
            )
        )
    said += others
    if (known := len(archive.records) - added - updated) > 0:
        said.append(
            ngettext("Already here: {count:,} game.", "Already here: {count:,} games.", known)
        )
    if archive.faults:
        said.append(
            ngettext(
                "Could not read {count:,} game ({cause}).",
                "Could not read {count:,} games ({cause}).",
                len(archive.faults),
                cause=archive.faults[0],
            )
        )
    exchange.tell("imported", " ".join(said))


def _merge(archive: Archive) -> TaskSteps[tuple[int, int, list[str]] | None]:
    """Store all of an archive or none of it. None means that play changed a record meanwhile.

    Returns how many games are new, how many were taken further, and the words for all else.
    """
    from poker_squares.page.saves import company  # here, to keep start-up short

    texts = (yield from load_keys(GAMES, DAILIES)).storage.load(GAMES, DAILIES)
    # Copies of one game share a deal, so each deal is merged by itself.
    arriving: defaultdict[str, list[Record]] = defaultdict(list)
    for record in archive.records:
        arriving[str(record.game.deal)].append(record)
    touched = {key: text for key, text in texts.items() if key.split("/")[1] in arriving}
    held: defaultdict[str, dict[str, Record]] = defaultdict(dict)
    for key, record in (yield from history.records(touched)).items():
        held[str(record.game.deal)][key] = record

    taken = set(texts)
    changed: dict[str, str | None] = {}

    def take_key(record: Record) -> str:
        taken.add(key := new_key(record, taken))
        return key

    updated = 0
    for number, (deal, records) in enumerate(arriving.items(), 1):
        for key, merged in merge(held[deal], records, take_key).items():
            changed[key] = merged and merged.to_text()
            updated += bool(merged and key in held[deal] and held[deal][key].game != merged.game)
        if number % _GAMES_A_SLICE == 0:
            yield

    exchange = yield from load_keys(PRACTICE, *company.KEYS, *exports.FOLDERS)
    said = company.take_in(exchange, archive.company, archive.records)
    said += _take_in_the_rest(exchange, archive)
    for key, text in changed.items():
        exchange.storage.replace(key, texts.get(key), text)
    exchange.reply["all_or_none"] = True
    trouble = (yield from load_keys()).take_trouble()
    if trouble == "full":
        words = N_("nothing was imported: this browser’s storage is full or blocked")
        raise NotationError(words, id="storage-full")
    added = len(changed.keys() - texts.keys())
    return None if trouble else (added, updated, said)


def _take_in_the_rest(exchange: Exchange, archive: Archive) -> list[str]:
    storage, said, before = exchange.storage, [], len(exchange.rule_names)
    left = rule_names.take_in(archive.names, archive.former_names, exchange.settings)
    if count := len(exchange.rule_names) - before:
        said.append(
            ngettext(
                "Added {count:,} set of house rules.", "Added {count:,} sets of house rules.", count
            )
        )
    if left := left + archive.names_left:
        said.append(
            ngettext(
                "Only {limit:,} house rules can be kept, so {count:,} name was left out.",
                "Only {limit:,} house rules can be kept, so {count:,} names were left out.",
                left,
                limit=MOST_NAMES,
            )
        )
    made = attempts(storage)
    later = {
        id: tried for id, tried in archive.attempts.items() if id not in made or tried > made[id]
    }
    for id, attempt in later.items():
        storage.change(PRACTICE + id, attempt.to_text())
    if later:
        said.append(
            ngettext(
                "Added your progress in {count:,} exercise.",
                "Added your progress in {count:,} exercises.",
                len(later),
            )
        )
    return said + exports.take_in(storage, archive.kept, *exports.FOLDERS)
