"""Visitors' uploads, found by a secret key that only their tab has. So they outlast a lost session."""

import hashlib
import pickle
import secrets
import threading
import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from core import InputError

HOURS_KEPT = 3  # since the last use

_ROOM_BYTES = 100_000_000  # for all shelves together
_KEPT_FOR_SMALL_BYTES = 50_000_000
_SMALL_BYTES = 2_000_000
_AWAY_SECONDS = 15 * 60  # after which a shelf may have to make room

_by_secret: dict[str, "Shelf"] = {}
_changing = threading.RLock()


class _Kept(NamedTuple):
    upload: Any
    size: int
    identity: object


class Shelf:
    def __init__(self) -> None:
        self.kept: dict[str, _Kept] = {}
        self.used = time.monotonic()
        self._secret = secrets.token_urlsafe(24)
        self._changes = 0

    @property
    def uploads(self) -> dict[str, Any]:
        return {name: kept.upload for name, kept in self.kept.items()}

    @property
    def key(self) -> str:
        """It changes with the contents, which tells the browser to ask for its stage again."""
        return f"{self._secret}.{self._changes}" if self.kept else ""

    def put(self, name: str, upload: Any, size: int | None = None) -> None:
        """None takes it away. If the server has no room, this raises and what was there stays.

        Without a `size` it must never change, because a class that opens one file shares one copy.
        """
        if size is None:
            data = pickle.dumps(upload)
            new = _Kept(upload, len(data), hashlib.sha256(data).digest())
        else:
            new = _Kept(upload, size, object())
        with _changing:
            self.used = time.monotonic()
            kept = {other: old for other, old in self.kept.items() if other != name}
            if upload is not None:
                twin = _contents(_by_secret.values()).get(new.identity)
                kept[name] = twin or new
                if not twin:
                    spare = _KEPT_FOR_SMALL_BYTES if new.size > _SMALL_BYTES else 0
                    _make_room(new.size + spare - (self.kept[name].size if name in self.kept else 0))
            self.kept = kept
            self._changes += 1
            _by_secret[self._secret] = self

    def is_unused_for(self, seconds: float) -> bool:
        return time.monotonic() - self.used > seconds

    def discard(self) -> None:
        self.kept = {}
        del _by_secret[self._secret]


def shelf_under(key: str) -> Shelf | None:
    """An older key to it is as good: a request that carries one may be on its way."""
    if shelf := _by_secret.get(key.partition(".")[0]):
        shelf.used = time.monotonic()
    return shelf


def uploads_under(key: str) -> dict[str, Any]:
    shelf = shelf_under(key)
    return shelf.uploads if shelf else {}


def discard_expired() -> None:
    with _changing:
        for shelf in list(_by_secret.values()):
            if shelf.is_unused_for(HOURS_KEPT * 3600):
                shelf.discard()


def _contents(shelves: Iterable[Shelf]) -> dict[object, _Kept]:
    return {kept.identity: kept for shelf in shelves for kept in shelf.kept.values()}


def _size(shelves: Iterable[Shelf]) -> int:
    return sum(kept.size for kept in _contents(shelves).values())


def _make_room(size: int) -> None:
    """The largest shelves of visitors who are away go first, and none goes in vain."""
    staying = sorted(
        _by_secret.values(), key=lambda shelf: (shelf.is_unused_for(_AWAY_SECONDS), _size([shelf]))
    )
    leaving = []
    while _size(staying) + size > _ROOM_BYTES:
        if not staying or not staying[-1].is_unused_for(_AWAY_SECONDS):
            raise InputError("uploads.no_room", minutes=_AWAY_SECONDS // 60)
        leaving.append(staying.pop())
    for shelf in leaving:
        shelf.discard()
