"""Write each protocol.d.ts from its protocol.py, for `tsc` to check the pages against."""

import ast

from .env import ROOT

TARGET, LAB_TARGET = ROOT / "web/protocol.d.ts", ROOT / "web/lab/protocol.d.ts"

_PLAIN = {
    "str": "string",
    "int": "number",
    "float": "number",
    "bool": "boolean",
    "object": "unknown",
}
_GENERIC = {
    "list": "Array<{}>",
    "Sequence": "Array<{}>",
    "dict": "Record<{}>",
    "Mapping": "Record<{}>",
    "tuple": "[{}]",
    "NotRequired": "{}",
}


def declarations(folder: str = "page") -> str:
    made = f"// Made from {folder}/protocol.py by `python3 build.py protocol`. Edit that file."
    shared_files = ["markup.py", "ui/protocol.py"] if folder == "page" else []
    files = [*shared_files, f"{folder}/protocol.py"]
    lines, sources = [made], (ROOT / "engine/poker_squares" / file for file in files)
    for node in (node for source in sources for node in ast.parse(source.read_bytes()).body):
        match node:
            case ast.ImportFrom("poker_squares.markup" | "poker_squares.ui.protocol", names) if (
                folder != "page"
            ):
                shared = ", ".join(one.name for one in names)
                lines.append(f'import type {{ {shared} }} from "../protocol.js";')
            case ast.AnnAssign(target=ast.Name(name), value=ast.expr() as value):
                lines.append(f"export type {name} = {_type(value)};")
            case ast.ClassDef(name, [ast.Name(base)], keywords, body):
                fields = [field for field in body if isinstance(field, ast.AnnAssign)]
                is_total = not any(keyword.arg == "total" for keyword in keywords)
                head = f"export type {name} = " + ("" if base == "TypedDict" else f"{base} & ")
                lines += [head + "{", *(_field(f, is_total) for f in fields), "};"]
    return "\n".join(lines) + "\n"


def _field(field: ast.AnnAssign, is_total: bool) -> str:
    is_required = is_total and not ast.unparse(field.annotation).startswith("NotRequired")
    return f"  {ast.unparse(field.target)}{'' if is_required else '?'}: {_type(field.annotation)};"


def _type(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return _PLAIN.get(name, name)
        case ast.Constant(None):
            return "null"
        case ast.Constant(str(text)):
            return _type(ast.parse(text, mode="eval").body)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{_type(left)} | {_type(right)}"
        case ast.Tuple(items):
            return ", ".join(map(_type, items))
        case ast.Subscript(ast.Name("Literal"), ast.Tuple(items)):
            return " | ".join(f'"{ast.literal_eval(item)}"' for item in items)
        case ast.Subscript(ast.Name(name), inner):
            return _GENERIC[name].format(_type(inner))
    raise TypeError(f"TypeScript has no {ast.unparse(node)}")


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
    LAB_TARGET.write_text(declarations("lab"), encoding="utf-8", newline="\n")
