"""Gradescope: a folder `submission_1001` for each, and the names in `submission_metadata.yml`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from poker_squares.errors import PokerSquaresError
from poker_squares.marking.sites.site import Label, Site
from poker_squares.matches.files import Tree, read_all

_NAMES = "submission_metadata.yml"


def _labels(_entries: Sequence[str], tree: Tree) -> Iterator[Label]:
    if _NAMES not in tree:
        return
    try:
        import yaml
    except ImportError:
        raise PokerSquaresError("reading Gradescope's names needs poker-squares[mark]") from None

    labels = [Label(_NAMES)]
    try:
        # This loader makes nothing but text, lists and mappings.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        submissions = yaml.load(read_all({_NAMES: tree[_NAMES]})[_NAMES], loader)
        people = [  # a group has several
            (entry, person.get(":name", ""), person.get(":sid", ""), person.get(":email", ""))
            for entry, submission in submissions.items()
            for person in submission.get(":submitters", [])
        ]
        # Students type their own ids, so two may have the same.
        owners = Counter(sid for _, sid, _ in {person[1:] for person in people})
        for entry, name, sid, email in people:
            id = sid if sid and owners[sid] == 1 else email
            labels.append(Label(entry, name or id, id, entry))
    except (yaml.YAMLError, AttributeError, TypeError) as error:
        cause = " ".join(str(error).split())[:200]
        raise PokerSquaresError(f"Gradescope's {_NAMES} cannot be read: {cause}") from None
    yield from labels


SITE = Site("Gradescope", _labels)
