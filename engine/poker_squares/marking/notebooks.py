"""Taking a bot out of a Jupyter notebook: its last definition, and all that this needs.

A notebook also has trials and plots, which would take long or fail where the bot is marked.
"""

import ast
import json
import re
import symtable
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from poker_squares.errors import PokerSquaresError
from poker_squares.matches.arena.entrants import defines_bot

_MAGIC = re.compile(r"^([ \t]*)(?:(?:[%?](?!=| )|!(?!=))[^\n]*|[\w.]+\?+[ \t]*$)", re.MULTILINE)
_TIMED = re.compile(r"^([ \t]*)%time +", re.MULTILINE)
_WRITES_FILE = re.compile(r"\s*%%(?:writefile|file) +([\w.-]+) *\n(.*)", re.DOTALL)
_OF_A_TURN = re.compile(r"^def (\w+)\(\s*(?:turn\b|grid\s*,\s*card\s*,\s*rules\b)", re.MULTILINE)
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class _Statement(NamedTuple):
    text: str
    binds: set[str]
    changes: set[str]
    """The names whose objects it fills in, as in `table[key] = 1` or `table.update(...)`."""
    uses: set[str]
    kind: type[ast.stmt] | None = None
    """None for a whole cell that this Python cannot read."""
    calls: tuple[tuple[str, set[str]], ...] = ()
    """Each function or method that it calls, with the names that it gives to that."""
    fillers: frozenset[str] = frozenset()
    """The functions and methods that it defines which change what they are given."""


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def written_files(notebook: bytes) -> dict[str, bytes]:
    """Return the files that the notebook's cells write with `%%writefile`."""
    found = filter(None, map(_WRITES_FILE.match, _cells(notebook)))
    return {cell[1]: cell[2].encode(errors="replace") for cell in found if cell[1].strip(".")}


def definitions(notebook: bytes) -> bytes:
    """Return the source of the notebook's bot, which is empty if it has none.

    That is its last `play` or `Bot`, or else its last function of a turn that returns something.
    """
    statements = [statement for cell in _cells(notebook) for statement in _statements(cell)]
    bots = [name for statement in statements for name in ("play", "Bot") if name in statement.binds]
    if not bots:
        answering = (
            statement.text
            for statement in statements
            if re.search(r"\breturn\b *\S", statement.text)
        )
        if not (others := [name for text in answering for name in _OF_A_TURN.findall(text)]):
            return b""
        statements += _statements(f"play = {others[-1]}")
        bots = ["play"]
    statements = [*_with_effects(statements, bots[-1])]
    needed, kept = {bots[-1], "*"}, list[_Statement]()
    while len(wanted := [s for s in statements if needed & (s.binds | s.changes)]) > len(kept):
        kept, needed = wanted, needed.union(*(statement.uses for statement in wanted))
    kept.sort(key=lambda statement: not statement.text.startswith("from __future__"))
    return "\n\n".join(statement.text for statement in kept).encode(errors="replace") + b"\n"


def _cells(notebook: bytes) -> list[str]:
    try:
        cells = [cell for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
        return [re.sub(r"\r\n?", "\n", "".join(cell["source"])) for cell in cells]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise PokerSquaresError("its notebook cannot be read; save it again in Jupyter") from None


def _with_effects(statements: list[_Statement], bot: str) -> Iterator[_Statement]:
    """Leave out drafts, and give a call such as `train()` the changes that its function makes."""
    modules = {
        name for s in statements if s.kind in (ast.Import, ast.ImportFrom) for name in s.binds
    }
    effects: dict[str, set[str]] = {}
    fillers: set[str] = set()
    for number, statement in enumerate(statements):
        later = (other.binds for other in statements[number + 1 :])
        if not statement.kind and statement.binds <= set().union(*later):
            continue
        changes = statement.changes | ({"*"} if "sys" in statement.changes else set())
        for name, given in statement.calls:
            filled = given & statement.uses - {bot} if name in fillers else ()
            changes = changes.union(effects.get(name, ()), filled)
        fillers |= statement.fillers - {"play"}
        if statement.kind in _DEFINITIONS:  # to call the bot is only to try it out
            effects |= dict.fromkeys(statement.binds - {bot}, changes)
            changes = set()
        yield statement._replace(changes=changes - modules)


def _statements(cell: str) -> list[_Statement]:
    """Read a cell as it is, since a line of Python may begin with %, or else without its magics."""
    plain = _MAGIC.sub(r"\1pass", _TIMED.sub(r"\1", cell))
    for source in (cell, plain):
        with suppress(*_UNREADABLE), warnings.catch_warnings(action="ignore"):
            return [part for node in ast.parse(source).body for part in _parts(node, source)]
    # It may be for a newer Python than this one. If not, the student should see the error.
    binds = set(re.findall(r"^(?:def|class) (\w+)", plain, re.MULTILINE))
    binds = binds or ({"play"} if defines_bot(plain.encode(errors="replace")) else set())
    return [_Statement(plain, binds, set(), set(re.findall(r"\w+", plain)))]


def _parts(node: ast.stmt, cell: str) -> list[_Statement]:
    """Read a statement. Each module of an import stands alone, since the bot may not need it."""
    if isinstance(node, ast.Import):
        return [_read(node, ast.unparse(ast.Import([name]))) for name in node.names]
    lines = cell.split("\n")
    start = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
    if node.col_offset or ";" in lines[(node.end_lineno or start) - 1]:
        return [_read(node, ast.unparse(node))]
    return [_read(node, "\n".join(lines[start - 1 : node.end_lineno]))]


def _read(node: ast.stmt, text: str) -> _Statement:
    top = symtable.symtable(text, "cell", "exec")
    binds = {
        symbol.get_name()
        for symbol in top.get_symbols()
        if symbol.is_assigned() or symbol.is_imported()
    }
    if isinstance(node, ast.ImportFrom) and (node.module == "__future__" or not binds):
        binds = {"*"}
    uses, inside = set(_globals(top)), [*ast.walk(node)]
    changes = uses.intersection(_changed(node))
    changes.update(name for part in inside if isinstance(part, ast.Global) for name in part.names)
    calls = tuple(_call(part) for part in inside if isinstance(part, ast.Call))
    functions = (part for part in inside if isinstance(part, ast.FunctionDef))
    fillers = frozenset(function.name for function in functions if _is_filler(function))
    return _Statement(text, binds, changes, uses, type(node), calls, fillers)


def _call(call: ast.Call) -> tuple[str, set[str]]:
    given = [call.func, *call.args, *(keyword.value for keyword in call.keywords)]
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
    return name, set(map(_root, given)) - {name}


def _is_filler(function: ast.FunctionDef) -> bool:
    """Whether it changes a parameter, or hands one to a call whose answer it does not want."""
    bare = (node.value for node in ast.walk(function) if isinstance(node, ast.Expr))
    calls = (
        _call(call) for call in bare if isinstance(call, ast.Call) and hasattr(call.func, "id")
    )
    changed = {*_changed(function)}.union(*(given for name, given in calls if name != "print"))
    return any(parameter.arg in changed for parameter in function.args.args)


def _globals(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (
        symbol.get_name()
        for symbol in table.get_symbols()
        if symbol.is_global() and symbol.is_referenced()
    )
    for inner in table.get_children():
        yield from _globals(inner)


def _changed(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                yield _root(node)
            case ast.Expr(ast.Call(ast.Attribute(target))):
                yield _root(target)
            case ast.Assign(value=ast.Call(ast.Attribute(target, "fit" | "train" | "learn"))):
                yield _root(target)


def _root(node: ast.expr) -> str:
    """Return `table` of `table[key].count`, or "" of what does not begin with a name."""
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
