"""Visitors' uploads, in memory. Each is found by a secret id that only its tab has."""

import hashlib
import threading
import time
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, field

from core import InputError
from ui.stage.course import reader_of
from ui.stage.files import HOURS_KEPT, Upload
from ui.stage.jobs import forget_all_but

_ROOM_BYTES = 80_000_000  # for all uploads together
_KEPT_FOR_SMALL_BYTES = 30_000_000
_SMALL_BYTES = 2_000_000
_MOST_UPLOADS = 10_000
_AWAY_SECONDS = 15 * 60  # after which an upload may have to make room


@dataclass
class _Stored:
    page: str
    upload: Upload
    used: float = field(default_factory=time.monotonic)

    def is_unused_for(self, seconds: float) -> bool:
        return time.monotonic() - self.used > seconds


_by_id: dict[str, _Stored] = {}
_changing = threading.RLock()
_packing = threading.Lock()  # a picture can take 200 MB to open


def add(id: str, page: str, name: str, read: Callable[[], bytes]) -> None:
    """Keep what the page needs of a file, or why it was refused. Adding the same id again does nothing."""
    with _packing:
        if id in _by_id:
            return
        try:
            content, length = reader_of(page).pack(read())
            upload = Upload(name, content, hashlib.sha256(content).hexdigest(), length)
            with _changing:
                _by_id[id] = _Stored(page, _fit(upload))
        except InputError as error:
            with _changing:
                _by_id[id] = _Stored(page, Upload(name, refusal=copy(error)))  # its traceback holds the file
        with _changing:
            if len(_by_id) > _MOST_UPLOADS:
                delete([min(_by_id, key=lambda other: _by_id[other].used)])


def has(id: str) -> bool:
    return id in _by_id


def find(id: str, page: str) -> Upload | None:
    if (stored := _by_id.get(id)) and stored.page == page:
        stored.used = time.monotonic()
        return stored.upload
    return None


def delete(ids: Iterable[str]) -> None:
    """Delete uploads, and all that was made of them."""
    with _changing:
        for id in ids:
            _by_id.pop(id, None)
        forget_all_but({stored.upload.digest for stored in _by_id.values()})


def delete_expired() -> None:
    with _changing:
        delete([id for id, stored in _by_id.items() if stored.is_unused_for(HOURS_KEPT * 3600)])


def _fit(upload: Upload) -> Upload:
    """Find room for an upload, or refuse it. A class that opens one file shares one copy.

    The largest uploads of visitors who are away make way, and none does so in vain.
    """
    contents = {stored.upload.digest: stored.upload.content for stored in _by_id.values()}
    if upload.digest in contents:
        return upload._replace(content=contents[upload.digest])
    spare = _KEPT_FOR_SMALL_BYTES if len(upload.content) > _SMALL_BYTES else 0
    lacking = sum(map(len, contents.values())) + len(upload.content) + spare - _ROOM_BYTES
    in_use = {stored.upload.digest for stored in _by_id.values() if not stored.is_unused_for(_AWAY_SECONDS)}
    unused, leaving = sorted(contents.keys() - in_use, key=lambda digest: len(contents[digest])), set()
    while lacking > 0:
        if not unused:
            raise InputError("uploads.no_room", minutes=_AWAY_SECONDS // 60)
        leaving.add(digest := unused.pop())
        lacking -= len(contents[digest])
    if leaving:
        delete([id for id, stored in _by_id.items() if stored.upload.digest in leaving])
    return upload
