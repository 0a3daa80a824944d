"""Visitors' uploads, which the route finds by a secret key. A shelf lasts as long as its session."""

import secrets
from typing import Any
from weakref import WeakValueDictionary

_by_key: WeakValueDictionary[str, "Shelf"] = WeakValueDictionary()


class Shelf:
    def __init__(self) -> None:
        self.uploads: dict[str, Any] = {}
        self.key = ""

    def put(self, page: str, upload: Any) -> None:
        """The key changes too, which tells the browser to ask for its stage again."""
        if upload is self.uploads.get(page):
            return
        self.uploads = self.uploads | {page: upload}
        # The old key stays good: a request that carries it may be on its way.
        self.key = secrets.token_urlsafe(24)
        _by_key[self.key] = self


def uploads_under(key: str) -> dict[str, Any]:
    shelf = _by_key.get(key)
    return shelf.uploads if shelf else {}
