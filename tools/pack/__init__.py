"""Build the single files, the site and the wheel."""

import os
from pathlib import Path

from tools.messages import compiled

from .forms import single_file, site
from .lab import SINGLE_FILE, lab
from .page import Page
from .preview import site_address
from .runtime import build_assets, build_lab_assets, build_wheel


def build(out: Path, address: str = "") -> None:
    """Write everything into `out`. `address` is where the site will be hosted, if that is known."""
    address = address and site_address(address)
    wheel_name, wheel = build_wheel()
    catalogues = compiled(leave_out="lab/")
    assets = build_assets(wheel_name, wheel, catalogues)
    lab_assets = build_lab_assets(assets, wheel_name, wheel, compiled())
    page = Page.bundle(catalogues)
    single = single_file(page, assets)
    files = {wheel_name: wheel, "poker-squares.html": single}
    files[SINGLE_FILE], lab_site = lab(page, lab_assets, catalogues)
    hosted = files | site(page, assets, address) | lab_site
    files |= {f"site/{name}": data for name, data in hosted.items()}

    for name, data in files.items():
        _write(out / name, data)
    # The folder may be the user's own, so only what an earlier build left there is removed.
    ours = ["poker_squares-*.whl", "site/poker_squares-*.whl", "site/assets/*.????????????.gz"]
    ours.append("site/lab-assets/*.????????????.gz")
    for path in [path for pattern in ours for path in out.glob(pattern)]:
        if path.relative_to(out).as_posix() not in files:
            path.unlink()


def _write(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a browser never reads half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)
