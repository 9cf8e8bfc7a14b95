import sys
from pathlib import Path

from tools.env import ToolError

from . import build

out = Path(sys.argv[1])
try:
    build(out)
except (ToolError, OSError) as error:
    sys.exit(f"build.py: {error}")
page = out / "poker-squares.html"
print(f"Built {page} ({page.stat().st_size / 1e6:.2f} MB) and {out / 'site'}")
