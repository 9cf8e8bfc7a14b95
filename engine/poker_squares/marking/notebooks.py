"""Taking a bot out of a Jupyter notebook: its last definition, and all that this needs.

A notebook also has trials and plots, which would take long or fail where the bot is marked.
"""

import ast
import json
import re
import symtable
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from poker_squares.errors import PokerSquaresError
from poker_squares.matches.arena.entrants import defines_bot

_MAGIC = re.compile(r"^([ \t]*)(?:[%!?](?!=| )[^\n]*|[\w.]+\?+[ \t]*$)", re.MULTILINE)
_OF_A_TURN = re.compile(r"^def (\w+)\(\s*(?:turn\b|grid\s*,\s*card\s*,\s*rules\b)", re.MULTILINE)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class _Statement(NamedTuple):
    text: str
    binds: set[str]
    changes: set[str]
    """The names whose objects it fills in, as in `table[key] = 1` or `table.update(...)`."""
    uses: set[str]
    kind: type[ast.stmt] | None = None
    """None for a whole cell that this Python cannot read."""
    calls: frozenset[str] = frozenset()


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def definitions(notebook: bytes) -> bytes:
    """Return the source of the notebook's bot, which is empty if it has none.

    That is its last `play` or `Bot`, or else its last function of a turn that returns something.
    """
    try:
        cells = [c for c in json.loads(notebook)["cells"] if c["cell_type"] == "code"]
        texts = (re.sub(r"\r\n?", "\n", "".join(cell["source"])) for cell in cells)
        sources = [_MAGIC.sub(r"\1pass", text) for text in texts]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise PokerSquaresError("its notebook cannot be read; save it again in Jupyter") from None
    statements = [statement for source in sources for statement in _statements(source)]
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


def _with_effects(statements: list[_Statement], bot: str) -> Iterator[_Statement]:
    """Leave out drafts, and give a call such as `train()` the changes that its function makes."""
    modules = {
        name for s in statements if s.kind in (ast.Import, ast.ImportFrom) for name in s.binds
    }
    effects: dict[str, set[str]] = {}
    for number, statement in enumerate(statements):
        later = (other.binds for other in statements[number + 1 :])
        if not statement.kind and statement.binds <= set().union(*later):
            continue
        changes = statement.changes - modules | ({"*"} if "sys" in statement.changes else set())
        called = set().union(*(effects.get(name, ()) for name in statement.calls))
        if statement.kind in _DEFINITIONS:
            effects |= dict.fromkeys(statement.binds, changes | called)
            yield statement._replace(changes=set())
        else:  # whatever uses the bot is a trial of it
            yield statement._replace(changes=set() if bot in statement.uses else changes | called)


def _statements(cell: str) -> Iterator[_Statement]:
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = [part for node in ast.parse(cell).body for part in _parts(node, cell)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # It may be for a newer Python than this one. If not, the student should see the error.
        binds = set(re.findall(r"^(?:def|class) (\w+)", cell, re.MULTILINE))
        binds = binds or ({"play"} if defines_bot(cell.encode(errors="replace")) else set())
        statements = [_Statement(cell, binds, set(), set(re.findall(r"\w+", cell)))]
    yield from statements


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
    called = (part.func for part in inside if isinstance(part, ast.Call))
    calls = frozenset(function.id for function in called if isinstance(function, ast.Name))
    return _Statement(text, binds, changes, uses, type(node), calls)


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
                target = node.value
            case ast.Expr(ast.Call(ast.Attribute(target))):
                pass
            case _:
                continue
        while isinstance(target, ast.Subscript | ast.Attribute):
            target = target.value
        if isinstance(target, ast.Name):
            yield target.id
