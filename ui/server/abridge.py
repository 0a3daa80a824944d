"""Sends a large reply as its differences from one that the browser holds. `transport.js` fills it in."""

import time
from typing import NamedTuple

from pydantic_core import to_json

CUT = '{"'  # before each element's attributes, and each shape

_SMALL_BYTES = 20_000
_MOST_KEPT_BYTES = 16_000_000
_KEPT_SECONDS = 300

_kept: dict[str, tuple[float, bytes]] = {}  # with when it was last used, the earliest first


class Abridged(NamedTuple):
    body: bytes  # the reply, or a list of its pieces in which [start, end] stands for those of the held one
    name: str = ""  # under which the browser is to hold it from now on


def _differences(reply: bytes, held: bytes) -> bytes:
    earlier = held.decode().split(CUT)
    places = {piece: place for place, piece in enumerate(earlier)}
    pieces: list[str | list[int]] = []
    run: list[int] = []
    for piece in reply.decode().split(CUT):
        if run and run[1] < len(earlier) and earlier[run[1]] == piece:
            run[1] += 1
        else:
            run = [places[piece], places[piece] + 1] if piece in places else []
            pieces.append(run or piece)
    return to_json(pieces)


def _keep(name: str, reply: bytes) -> bytes:
    _kept.pop(name, None)
    _kept[name] = time.monotonic(), reply
    return reply


def discard_old_replies() -> None:
    """They may show a file that is closed by now, or a class that has ended."""
    size, expired = sum(len(reply) for _, reply in _kept.values()), time.monotonic() - _KEPT_SECONDS
    for name, (used, reply) in list(_kept.items()):
        if size <= _MOST_KEPT_BYTES and used > expired:
            break
        del _kept[name]
        size -= len(reply)


def abridged(reply: bytes, held: str) -> Abridged:
    """Whole, if this process does not know the held reply. For one thread only."""
    body = reply
    if len(reply) > _SMALL_BYTES and held in _kept:
        body = min(reply, _differences(reply, _keep(held, _kept[held][1])), key=len)
    if len(body) <= _SMALL_BYTES:
        return Abridged(body)
    # Python's hash has a secret key, so nobody can name a reply that was not sent to them.
    _keep(name := str(hash(reply)), reply)
    discard_old_replies()
    return Abridged(body, name)
