"""The page's one way into the engine: a request in, a reply out, both as JSON.

`session` carries out each request. It finds the action in `routes`, lets it change the `state`,
has `saves` store what changed, and has `views` draw the screen. docs/architecture.md follows one
click all the way. The exchange is private to the page, and may change.
"""

import json

from poker_squares.page.session import Session
from poker_squares.page.views.patch import patch
from poker_squares.ui.elements import Child

_session = Session()
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_sent: Child = None


def handle(request: str) -> str:
    global _sent
    reply = _session.handle(json.loads(request))
    if screen := reply.get("screen"):
        screen["table"], _sent = patch(_sent, screen["table"]), screen["table"]
    return _encode(reply)
