"""Build the lab: one file that holds its assets, and a page of the site that fetches them."""

import html
from collections.abc import Mapping

from .cache import digest
from .early import early_words
from .esbuild import bundle
from .forms import held_assets, linked_assets, service_worker
from .notices import notices
from .page import WEB, Page, csp, csp_hash, fill, icon_link, main_script
from .runtime import Asset

SINGLE_FILE, PAGE = "poker-squares-lab.html", "lab.html"


def lab(
    game: Page, assets: list[Asset], catalogues: Mapping[str, bytes]
) -> tuple[bytes, dict[str, bytes]]:
    """Return the single file, and the site's files by path."""
    script, frame = main_script("lab/main.js"), bundle("lab/frame.js")
    style, words = bundle("lab/lab.css"), early_words(catalogues)
    # The frame inherits the page's policy, and adds its own, which allows no address at all.
    sandbox = csp({"script-src": f"{csp_hash(frame)} 'wasm-unsafe-eval'", "worker-src": "blob:"})
    sandbox = html.escape(f"<!doctype html>{sandbox}<script>{frame}</script>")
    policy = {
        "script-src": " ".join([*map(csp_hash, (game.guard, script, frame)), "'wasm-unsafe-eval'"]),
        "style-src": "'unsafe-inline'",  # CodeMirror writes its own style sheet
        "img-src": "data:",
    }

    def render(allow: Mapping[str, str], link: str, tags: str) -> bytes:
        head = [csp({**policy, **allow}), icon_link(), link, f"<style>{style}</style>", words]
        return fill(
            (WEB / "lab/lab.html").read_text(encoding="utf-8"),
            head="\n".join([*head, f"<script>{game.guard}</script>"]),
            symbols=(WEB / "symbols.svg").read_text(encoding="utf-8"),
            sandbox=f'<iframe sandbox="allow-scripts" inert srcdoc="{sandbox}"></iframe>',
            scripts=f"<script>{script}</script>",
            notices=html.escape(notices(has_editor=True), quote=False),
            assets=tags,
        ).encode()

    def hosted(release: str) -> bytes:
        link = f'<link rel="alternate" id="single-file" href="{SINGLE_FILE}">'
        allow = {"worker-src": "blob: 'self'", "connect-src": "'self'"}
        return render(allow, link, linked_assets(assets, release))

    single, release = render({"worker-src": "blob:"}, "", held_assets(assets)), digest(hosted(""))
    return single, {
        **{asset.path: asset.gzipped for asset in assets},
        PAGE: hosted(release),
        "lab-sw.js": service_worker(release, assets, [], PAGE),
    }
