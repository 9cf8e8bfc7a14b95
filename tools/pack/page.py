"""Fill in web/index.html: what the single file and the hosted page have in common."""

import base64
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote

from poker_squares.markup import as_html
from poker_squares.page.views.early import empty_table
from tools.env import ROOT, ToolError

from .early import early_panels, early_words
from .esbuild import bundle

WEB = ROOT / "web"


@dataclass(frozen=True)
class Page:
    """The page's template, with its bundled style and scripts.

    They go inline, so that the board needs one request and no host can mislabel them.
    """

    template: str
    style: str
    guard: str
    script: str
    pictures: str
    """A script that the page holds as text, and runs when it is first wanted."""
    catalogues: Mapping[str, bytes]

    @classmethod
    def bundle(cls, catalogues: Mapping[str, bytes]) -> Self:
        return cls(
            template=(WEB / "index.html").read_text(encoding="utf-8"),
            style=bundle("style/main.css"),
            guard=bundle("runtime/guard.js", target=["es5"]),
            script=main_script("main.js"),
            pictures=bundle("pictures/pictures.js"),
            catalogues=catalogues,
        )

    def render(
        self,
        *,
        allow: Mapping[str, str],
        head: str,
        assets: str,
        notices: str = "",
        single_file: str | None = None,
    ) -> bytes:
        """Write the page. The single file holds `notices`, and the site links to `single_file`."""
        hashes = map(csp_hash, (self.guard, self.script, self.pictures))
        scripts = " ".join([*hashes, "'wasm-unsafe-eval'"])
        policy = csp({"script-src": scripts, "style-src": csp_hash(self.style), **allow})
        words, panels = early_words(self.catalogues), early_panels(self.catalogues, single_file)
        return fill(
            self.template,
            head=f"{policy}\n{head}\n<style>{self.style}</style>\n{words}\n<script>{self.guard}</script>",
            symbols=(WEB / "symbols.svg").read_text(encoding="utf-8"),
            table=as_html(empty_table()),
            scripts=f"<script>{self.script}</script>\n{panels}",
            pictures=f'<script type="text/plain" id="pictures">{self.pictures}</script>',
            notices=notices,
            assets=assets,
        ).encode()


def main_script(entry: str) -> str:
    """Bundle a script whose last statement tells the guard that it was parsed and has run."""
    return bundle(entry, footer={"js": 'document.currentScript.id = "main-script";'})


def icon_link() -> str:
    icon = (WEB / "icons/icon.svg").read_text(encoding="utf-8")
    return f'<link rel="icon" href="data:image/svg+xml,{quote(icon)}">'


def csp(allow: Mapping[str, str]) -> str:
    """A Content-Security-Policy that forbids everything else."""
    rules = {"default-src": "'none'", "base-uri": "'none'", "form-action": "'none'", **allow}
    content = "; ".join(f"{directive} {sources}" for directive, sources in rules.items())
    return f'<meta http-equiv="Content-Security-Policy" content="{content}">'


def csp_hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def fill(template: str, **parts: str) -> str:
    """Put each part in place of its `<!-- name -->`."""
    for name, part in parts.items():
        marker = f"<!-- {name} -->"
        if template.count(marker) != 1:
            raise ToolError(f"the page's template must hold {marker} exactly once")
        template = template.replace(marker, part)
    return template
