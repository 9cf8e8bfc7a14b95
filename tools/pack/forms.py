"""The two forms of the page: one file that holds its assets, and a site that fetches them."""

import base64
import hashlib
import html
import json
from collections.abc import Mapping
from urllib.parse import quote

from poker_squares import RULES

from .cache import digest
from .early import language_names
from .esbuild import bundle
from .notices import notices
from .page import WEB, Page, as_html, csp, csp_hash, fill
from .runtime import Asset


def single_file(page: Page, assets: list[Asset]) -> bytes:
    return page.render(
        allow={"worker-src": "blob:", "img-src": "data:"},
        head=_icon_link(),
        notices=html.escape(notices(), quote=False),
        assets="\n".join(_asset_tag(a, text=base64.b64encode(a.gzipped).decode()) for a in assets),
    )


def site(page: Page, assets: list[Asset]) -> dict[str, bytes]:
    extras = {
        "notices.txt": notices().encode("utf-8-sig"),  # few hosts name a text's encoding
        "manifest.json": (WEB / "manifest.json").read_bytes(),
        **{icon.name: icon.read_bytes() for icon in sorted(WEB.glob("icons/*.png"))},
    }
    release = digest(_index(page, assets, release=""), *extras.values())
    return {
        **extras,
        **{asset.path: asset.gzipped for asset in assets},
        "index.html": _index(page, assets, release),
        "sw.js": _service_worker(release, assets, list(extras)),
        "embed.js": bundle("embed/embed.js").encode(),
        "demo.html": _demo(page),
    }


def _index(page: Page, assets: list[Asset], release: str) -> bytes:
    links = [
        _icon_link(),
        '<link rel="apple-touch-icon" href="icon-192.png">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="alternate" id="single-file" href="poker-squares.html">',
    ]
    # Last, so that a page that has it is whole. Not a comment, which a host may strip.
    name = f'<script type="text/plain" id="release">{release}</script>'
    return page.render(
        allow={
            "worker-src": "blob: 'self'",
            "img-src": "data: 'self'",
            "connect-src": "'self'",
            "manifest-src": "'self'",
        },
        head="\n".join(links),
        single_file="poker-squares.html",
        assets="\n".join([*(_asset_tag(a, src=a.path) for a in assets), name]),
    )


def _service_worker(name: str, assets: list[Asset], extras: list[str]) -> bytes:
    digests = {  # a host may decompress them
        asset.path: [hashlib.sha256(data).hexdigest() for data in (asset.gzipped, asset.content)]
        for asset in assets
    }
    release = {"name": name, "assets": digests, "extras": extras}
    return bundle("runtime/sw.js", define={"RELEASE": json.dumps(release)}).encode()


def _demo(page: Page) -> bytes:
    style, script = bundle("embed/demo.css"), bundle("embed/demo.js")
    allow = {
        "script-src": f"'self' {csp_hash(script)}",
        "style-src": csp_hash(style),
        "frame-src": "'self'",
        "img-src": "data:",
    }
    return fill(
        (WEB / "embed/demo.html").read_text(encoding="utf-8"),
        head=f"{csp(allow)}\n{_icon_link()}\n<style>{style}</style>",
        rules=_options({name: rules.title for name, rules in RULES.items()}),
        languages=_options(language_names(page.catalogues)),
        scripts=f"<script>{script}</script>",
    ).encode()


def _options(titles: Mapping[str, str]) -> str:
    return "".join(as_html(("option", {"value": value}, [text])) for value, text in titles.items())


def _icon_link() -> str:
    icon = (WEB / "icons/icon.svg").read_text(encoding="utf-8")
    return f'<link rel="icon" href="data:image/svg+xml,{quote(icon)}">'


def _asset_tag(asset: Asset, *, src: str = "", text: str = "") -> str:
    """What web/runtime/assets.js reads."""
    return (
        f'<script type="application/gzip" data-asset="{asset.name}" data-src="{src}"'
        f' data-size="{len(asset.content)}" data-gzipped="{len(asset.gzipped)}">{text}</script>'
    )
