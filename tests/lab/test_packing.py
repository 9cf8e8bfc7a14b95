"""What the build makes of the lab."""

import io
import json
import re
from gettext import GNUTranslations

from tools.env import ROOT
from tools.messages import compiled
from tools.pack.notices import EDITOR


def test_the_single_file_is_within_its_size(dist):
    assert (dist / "poker-squares-lab.html").stat().st_size < 9_000_000


def test_its_own_javascript_is_within_400_lines():
    assert sum(len(path.read_bytes().splitlines()) for path in ROOT.glob("web/lab/*.js")) <= 400


def test_the_game_gets_neither_its_words_nor_its_files(dist):
    german = GNUTranslations(io.BytesIO(compiled(leave_out="lab/")["de.mo"]))
    assert (german.gettext("Lessons"), german.gettext("Share")) == ("Lessons", "Teilen")
    for name in ("index.html", "sw.js"):
        assert not re.search(rb"lab-assets/\w|cm-editor", (dist / "site" / name).read_bytes())


def test_every_package_that_the_editor_needs_has_its_notice():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    needed = [name for name in packages[""]["dependencies"] if name.startswith("@codemirror/")]
    for name in needed:
        needed += set(packages[f"node_modules/{name}"].get("dependencies", ())) - set(needed)
    assert set(needed) == set(EDITOR)
