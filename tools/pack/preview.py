"""The title, line and picture that a chat shows for a link to the site (Open Graph)."""

import html
from urllib.parse import urlsplit

from tools.env import ToolError

PICTURE = "preview.png"


def site_address(text: str) -> str:
    """Check the address that the site will have, and end it with a slash."""
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise ToolError(f"{text!r} is not a site's address, such as https://example.org/game/")
    return text.removesuffix("/index.html").rstrip("/") + "/"


def preview_tags(address: str) -> list[str]:
    """Write the tags. Chats need the picture's whole address, so without one there is none."""
    properties = {
        "og:type": "website",
        "og:title": "Poker Squares",
        "og:description": "Place 25 cards on a grid so that every line makes a poker hand.",
    }
    if address:
        properties |= {
            "og:url": address,
            "og:image": address + PICTURE,
            "og:image:width": "1200",
            "og:image:height": "630",
            "og:image:alt": "Playing cards on a grid of five rows and five columns",
            "twitter:card": "summary_large_image",
        }
    return [
        f'<meta property="{name}" content="{html.escape(value)}">'
        for name, value in properties.items()
    ]
