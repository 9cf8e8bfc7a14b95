"""The two forms of the page: one file that holds its assets, and a site that fetches them."""

import base64
import hashlib
import html
import json
from urllib.parse import quote

from .cache import digest
from .esbuild import bundle
from .notices import notices
from .page import WEB, Page
from .runtime import Asset


def single_file(page: Page, assets: list[Asset]) -> bytes:
    return page.render(
        allow={"worker-src": "blob:", "img-src": "data:"},
        head=_icon_link(),
        notices=f"<pre>{html.escape(notices(), quote=False)}</pre>",
        assets="\n".join(_asset_tag(a, text=base64.b64encode(a.gzipped).decode()) for a in assets),
    )


def site(page: Page, assets: list[Asset]) -> dict[str, bytes]:
    offline = {asset.path: asset.gzipped for asset in assets}
    offline["notices.txt"] = notices().encode("utf-8-sig")  # few hosts name a text's encoding
    offline["index.html"] = page.render(
        allow={
            "worker-src": "blob: 'self'",
            "img-src": "data: 'self'",
            "connect-src": "'self'",
            "manifest-src": "'self'",
        },
        head=_icon_link() + '\n<link rel="alternate" id="single-file" href="poker-squares.html">',
        notices='<a href="notices.txt" target="_blank" rel="noopener">Read the licences</a>',
        assets="\n".join(_asset_tag(a, src=a.path) for a in assets),
    )
    return offline


def _icon_link() -> str:
    icon = (WEB / "icons/icon.svg").read_text(encoding="utf-8")
    return f'<link rel="icon" href="data:image/svg+xml,{quote(icon)}">'


def _asset_tag(asset: Asset, *, src: str = "", text: str = "") -> str:
    """What web/runtime/assets.js reads."""
    return (
        f'<script type="application/gzip" data-asset="{asset.name}" data-src="{src}"'
        f' data-size="{len(asset.content)}" data-gzipped="{len(asset.gzipped)}">{text}</script>'
    )
