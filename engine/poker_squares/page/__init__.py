"""The page's one way into the engine: a request in, a reply out, both as JSON.

    session -> routes -> actions/ (what the player can do)
                         working/ (what is being worked out)
                         stored/  (what is kept in the browser)
            -> shown/ (what is on the screen)

docs/architecture.md describes the exchange. It is private to the page and may change.
"""

import json

from .session import Session

_session = Session()
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def handle(request: str) -> str:
    return _encode(_session.handle(json.loads(request)))
