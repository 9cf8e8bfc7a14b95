"""Who is who in a folder or a zip. Which course site made it is decided once, for all of it."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from poker_squares.errors import PokerSquaresError, quoted
from poker_squares.marking.notebooks import is_notebook
from poker_squares.marking.sites import SITES
from poker_squares.marking.sites.site import Label
from poker_squares.marking.work import Work, has_bot, held, imported, is_zip, source_of, unpack
from poker_squares.matches.bot_side.loading import is_file
from poker_squares.matches.files import Tree, in_folder, in_zip, on_disk
from poker_squares.matches.forfeits import printable

PLAIN = "folder"
"""The word for `--from` where no site has named the files."""
MAX_STUDENTS = 5_000

_ARCHIVES = (".rar", ".7z", ".gz", ".tgz", ".tar")
_HANDED_IN = (".pdf", ".doc", ".docx", ".odt", ".pages", ".py.txt", ".java", *_ARCHIVES)
_NAMELESS = ("bot", "main")
FULL_NAME = re.compile(r"[^\W\d_a-z][^\W\d_]*(?:[ -][^\W\d_]+)* [^\W\d_a-z][^\W\d_]*")
_LONGEST_NAME = 120
_NOT_SHARED = "if bots need it, put it in a folder and give that as --shared"


class PassedOver(NamedTuple):
    file: str
    reason: str


class Submission(NamedTuple):
    """What one student handed in."""

    student: str
    attempts: list[Tree]
    """The latest first."""
    site: str = ""
    id: str = ""
    is_late: bool | None = None
    returned_as: str = ""
    entry: str = ""
    """Its name in the download, which the members of a group share."""

    is_in_order: bool = True
    """Whether the dates of the attempts could be read."""

    def work(self) -> Work:
        """Unpack the last attempt that has a bot, with any files that later ones have added."""
        later = list[Work]()
        for tree in self.attempts:
            if (work := unpack(tree, self.student)).has_bot:
                break
            later.insert(0, work)
        if not (later and work.has_bot):
            return later[-1] if later else work
        added = {name: data for attempt in later for name, data in attempt.files.items()}
        added.pop(PurePosixPath(work.bot).name, None)
        added.pop(work.bot, None)
        why = later[-1].problem or "it has no function called play"
        remark = f"The last attempt of {self.student} has no bot ({why}), so an earlier one counts."
        return work.with_files(added, self.student)._replace(remark=remark)


class Download(NamedTuple):
    site: str
    submissions: list[Submission]
    passed_over: list[PassedOver]
    guessed: Sequence[str] = ()
    """The students whose names the zip may have spelt otherwise."""

    def summary(self) -> str:
        count = len(self.submissions)
        kind = (
            f"a download from {SITES[self.site].name}" if self.site in SITES else "a plain folder"
        )
        return f"This is {kind}, with {count:,} student{'s' * (count != 1)}."


@contextmanager
def opened(source: Path, skipped: Iterable[Path], owner: str | None = None) -> Iterator[Tree]:
    """List a folder, a zip or one file. With an `owner`, that file may be data."""
    if source.is_dir():
        yield in_folder(source, skipped)
    elif not source.exists():
        raise PokerSquaresError(f"there is no folder or zip called {str(source)!r}")
    elif not is_zip(source.name) and (owner or _is_work(source.name)):
        yield {source.name: on_disk(source)}
    elif source.suffix.lower() == ".csv":
        raise PokerSquaresError(
            f"{source} is not students' work; for a gradebook, give --gradebook"
        )
    else:
        with source.open("rb") as stream:
            yield in_zip(stream)


def read(tree: Tree, source: Path, site: str | None = None, owner: str | None = None) -> Download:
    """Sort files into students' work. `site` and `owner` are what `--from` and `--as` said."""
    name = source.resolve().name if source.is_dir() else source.stem
    if not tree:
        raise PokerSquaresError(f"there is no student's work in {str(source)!r}")
    download = _sorted(tree, source, name, site, owner)
    if len(download.submissions) > MAX_STUDENTS:
        raise PokerSquaresError(f"{source} has more than {MAX_STUDENTS:,} students")
    if not download.submissions:
        raise PokerSquaresError(f"there is no student's work in {str(source)!r}")
    if not (site or owner or download.site in SITES) and all(
        map(_is_a_class, download.submissions)
    ):
        raise PokerSquaresError(
            f"{quoted(download.submissions[0].student)} seems to hold the work of several students;"
            f" give that alone, or give --from {PLAIN} if it is one student's"
        )
    if owner and len(download.submissions) > 1:
        raise PokerSquaresError(f"--as is for one student's work. {download.summary()}")
    if owner and not site:  # a name that only looks like a site's must not say whose it is
        return download._replace(
            submissions=[Submission(tidy(owner), download.submissions[0].attempts)]
        )
    guessed = [
        submission.student
        for submission in download.submissions
        if not submission.student.isascii()
        and any(f.is_guessed for f in submission.attempts[0].values())
    ]
    return download._replace(guessed=guessed)


def tidy(name: str) -> str:
    words = printable(unicodedata.normalize("NFC", name)).split()
    return " ".join(words)[:_LONGEST_NAME] or "unnamed"


def _sorted(tree: Tree, source: Path, name: str, site: str | None, owner: str | None) -> Download:
    is_wrapped = False
    while True:  # look inside a folder that holds all the rest
        entries = _entries(tree)
        if found := _labelled(entries, tree, site, is_one_students=bool(owner)):
            return _from_site(*found, entries)
        if len(entries) > 1 or (only := next(iter(entries))) in tree:
            break
        tree, name, is_wrapped = entries[only], only, True
    if site in SITES:
        raise PokerSquaresError(f"no file in {source} is named as {SITES[site].name} names them")
    return _plain(entries, tree, source, name, is_wrapped, site, owner)


def _is_a_class(submission: Submission) -> bool:
    """Whether what was taken for one student's folder or zip is itself a download or a section."""
    tree = {name: held(data) for name, data in submission.work().files.items()}
    with suppress(PokerSquaresError):
        found = _sorted(tree, Path(), submission.student, None, None).submissions if tree else []
        return sum(bool(s.site or FULL_NAME.fullmatch(s.student)) for s in found) > 1
    return False


def _entries(tree: Tree) -> dict[str, Tree]:
    """Group files by the file or folder at the top. A folder's files are named from inside it."""
    entries = defaultdict[str, Tree](dict)
    for name, file in tree.items():
        top, _, rest = name.partition("/")
        entries[top][rest or top] = file
    return entries


def _labelled(
    entries: dict[str, Tree], tree: Tree, asked: str | None, *, is_one_students: bool = False
) -> tuple[str, list[Label]] | None:
    names = [*entries]
    tried = [site for site in SITES if asked in (None, site)]
    found = {site: labels for site in tried if (labels := [*SITES[site].labels(names, tree)])}
    sure = [
        site for site in found if asked or not SITES[site].could_be_chance(found[site], names, tree)
    ]
    # The sites are in order of how telling their names are.
    claimed = {label.entry for label in found[sure[0]]} if sure else set()
    rivals = [site for site in sure if not claimed >= {label.entry for label in found[site]}]
    if found and (rivals or not sure) and not is_one_students:
        choices = " or ".join(f"--from {site}" for site in [*found, PLAIN])
        example = quoted([*found.values()][-1][0].entry)
        raise PokerSquaresError(f"cannot tell where files like {example} are from; give {choices}")
    return (sure[0], found[sure[0]]) if sure else None


def _from_site(site: str, labels: list[Label], entries: dict[str, Tree]) -> Download:
    by_student = defaultdict[str, list[Label]](list)
    for label in (label for label in labels if label.student):
        by_student[label.id or label.student].append(label)
    submissions = []
    for own in by_student.values():
        times = sorted({label.attempt for label in own}, reverse=True)
        attempts = [
            _files([file for file in own if file.attempt == time], entries) for time in times
        ]
        last = max(own, key=lambda label: label.attempt)
        said = (
            site,
            printable(last.id),
            last.is_late,
            printable(last.returned_as),
            printable(last.entry),
        )
        is_in_order = len(times) == 1 or all(all(time[:3]) for time in times)
        submissions.append(Submission(tidy(last.student), attempts, *said, is_in_order))
    labelled = {label.entry for label in labels}
    others = _loose({name: files for name, files in entries.items() if name not in labelled})
    return Download(site, submissions + others.submissions, others.passed_over)


def _files(labels: list[Label], entries: dict[str, Tree]) -> Tree:
    """Return one attempt's files, under the names that the student gave them."""
    tree, aliases = Tree(), Counter(label.alias for label in labels)
    for label in labels:
        if not (file := entries.get(label.entry, {}).get(label.entry)):
            tree |= entries.get(label.entry, {})
            continue
        names = [label.file or label.entry]
        if is_file(label.alias) or is_notebook(label.alias):
            names = [label.alias]  # in place of any that was uploaded before it
        elif label.alias and aliases[label.alias] == 1:
            # It cannot be told if the site or the student numbered it, so data goes by both names.
            names.append(label.alias)
        tree |= dict.fromkeys(names, file)
    return tree


def _plain(
    entries: dict[str, Tree],
    tree: Tree,
    source: Path,
    name: str,
    is_wrapped: bool,
    site: str | None,
    owner: str | None,
) -> Download:
    """Read what no site has named: a class, or the work of the student whose `name` it has."""
    bots = [e for e, files in entries.items() if any(has_bot(*file) for file in files.items())]
    nameless = [entry for entry in bots if entry in tree and _stem(entry).lower() in _NAMELESS]
    others = [entry for entry in bots if entry not in nameless]
    if not owner and nameless and source.name == nameless[0]:
        raise PokerSquaresError(f"{source.name} does not say whose it is; add --as NAME")
    has_others_names = any(FULL_NAME.fullmatch(_stem(e)) and _stem(e) != name for e in entries)
    could_be_one = len(bots) == 1 and bool(nameless or (is_wrapped and len(tree) > 1))
    strays = {_stem(entry) for entry in entries if is_file(entry) and entry not in bots}
    has_strays = not nameless and bool(strays - _imported(tree))
    if owner or (could_be_one and not (has_others_names or has_strays)):
        # A late student's folder may have kept the name that the site gave it.
        if not owner and (found := _labelled({name: tree}, {}, site)):
            return _from_site(*found, {name: tree})
        return Download(PLAIN, [Submission(tidy(owner or name), [tree])], [])
    people = [entry for entry in others if entry not in tree or not _stem(entry).islower()]
    has_few_people = len(people) < 2 or 2 * len(people) <= len(others)
    if not site and (has_few_people if nameless else could_be_one and not has_others_names):
        raise PokerSquaresError(
            f"cannot tell if {quoted(name)} is a class or one student's work;"
            f" give --from {PLAIN} for a class, or --as NAME for one student"
        )
    return _loose(entries)


def _imported(tree: Tree) -> set[str]:
    return imported({name: source_of(name, file) for name, file in tree.items()})


def _loose(entries: dict[str, Tree]) -> Download:
    """Take each file, folder or zip as the work of the student whose name it has."""
    loose = {name: files[name] for name, files in entries.items() if [*files] == [name]}
    helpers = _imported(loose)
    stems = {name: _stem(name) if name in loose else name for name in entries}
    with_code = {stems[name] for name, files in entries.items() if any(map(_is_work, files))}
    kept, passed_over = [], []
    for name, files in entries.items():
        if name.startswith("_"):
            reason = f"its name begins with _; {_NOT_SHARED}"
        elif stems[name] in helpers and not any(has_bot(*file) for file in files.items()):
            reason = f"it has no bot, and another file imports it; {_NOT_SHARED}"
        elif any(map(_is_work, files)):
            reason = ""
        elif stems[name] not in with_code and (
            any(file.lower().endswith(_HANDED_IN) for file in files)
            or (name not in loose and FULL_NAME.fullmatch(name))
        ):
            reason = ""  # somebody handed it in, and gets a row that says what is wrong
        else:
            reason = f"it is nobody's bot; {_NOT_SHARED}"
        if reason:
            passed_over.append(PassedOver(printable(name), reason))
        else:
            kept.append(name)
    counts = Counter(tidy(stems[name]).casefold() for name in kept)
    names = (stems[name] if counts[tidy(stems[name]).casefold()] == 1 else name for name in kept)
    submissions, taken = [], Counter[str]()
    for student, entry in zip(map(tidy, names), kept, strict=True):
        taken[student] += 1
        number = f" ({taken[student]})" if taken[student] > 1 else ""
        submissions.append(Submission(student + number, [entries[entry]]))
    return Download(PLAIN, submissions, passed_over)


def _is_work(name: str) -> bool:
    return is_file(name) or is_notebook(name) or is_zip(name)


def _stem(name: str) -> str:
    return PurePosixPath(name).stem
