"""The two forms of the page: one file that holds its assets, and a site that fetches them."""

import base64
import hashlib
import html
import json

from .cache import digest
from .embed import builder, embed_script
from .esbuild import bundle
from .notices import notices
from .page import WEB, Page, icon_link
from .preview import PICTURE, preview_tags
from .runtime import Asset


def single_file(page: Page, assets: list[Asset]) -> bytes:
    return page.render(
        allow={"worker-src": "blob:", "img-src": "data:"},
        head=icon_link(),
        notices=html.escape(notices(), quote=False),
        assets=held_assets(assets),
    )


def site(page: Page, assets: list[Asset], address: str = "") -> dict[str, bytes]:
    """Return the hosted site's files by path. `address` is where it will be, if that is known."""
    extras = {
        "notices.txt": notices().encode("utf-8-sig"),  # few hosts name a text's encoding
        "manifest.json": (WEB / "manifest.json").read_bytes(),
        **{icon.name: icon.read_bytes() for icon in sorted(WEB.glob("icons/*.png"))},
    }
    release = digest(_index(page, assets, address, release=""), *extras.values())
    return {
        **extras,
        **{asset.path: asset.gzipped for asset in assets},
        "index.html": _index(page, assets, address, release),
        "sw.js": service_worker(release, assets, list(extras), "index.html"),
        "embed.js": embed_script(page.catalogues),
        "demo.html": builder(page.catalogues),
        PICTURE: (WEB / PICTURE).read_bytes(),
    }


def _index(page: Page, assets: list[Asset], address: str, release: str) -> bytes:
    links = [
        icon_link(),
        '<link rel="apple-touch-icon" href="icon-192.png">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="alternate" id="single-file" href="poker-squares.html">',
    ]
    return page.render(
        allow={
            "worker-src": "blob: 'self'",
            "img-src": "data: 'self'",
            "connect-src": "'self'",
            "manifest-src": "'self'",
        },
        head="\n".join([*preview_tags(address), *links]),
        single_file="poker-squares.html",
        assets=linked_assets(assets, release),
    )


def held_assets(assets: list[Asset]) -> str:
    return "\n".join(_asset_tag(a, text=base64.b64encode(a.gzipped).decode()) for a in assets)


def linked_assets(assets: list[Asset], release: str) -> str:
    # Last, so that a page that has it is whole. Not a comment, which a host may strip.
    name = f'<script type="text/plain" id="release">{release}</script>'
    return "\n".join([*(_asset_tag(a, src=a.path) for a in assets), name])


def service_worker(name: str, assets: list[Asset], extras: list[str], page: str) -> bytes:
    digests = {  # a host may decompress them
        asset.path: [hashlib.sha256(data).hexdigest() for data in (asset.gzipped, asset.content)]
        for asset in assets
    }
    release = {"name": name, "page": page, "assets": digests, "extras": extras}
    return bundle("runtime/sw.js", define={"RELEASE": json.dumps(release)}).encode()


def _asset_tag(asset: Asset, *, src: str = "", text: str = "") -> str:
    """Write the tag from which web/runtime/assets.js reads an asset, or its address."""
    return (
        f'<script type="application/gzip" data-asset="{asset.name}" data-src="{src}"'
        f' data-size="{len(asset.content)}" data-gzipped="{len(asset.gzipped)}">{text}</script>'
    )
