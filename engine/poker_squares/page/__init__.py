"""The page's one way into the engine: a request in, a reply out, both as JSON.

docs/architecture.md describes the exchange. It is private to the page and may change.
"""

import json

from .session import Session

_session = Session()


def handle(request: str) -> str:
    return json.dumps(_session.handle(json.loads(request)))
