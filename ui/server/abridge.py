"""Sends a large reply as its differences from one that the browser holds. `transport.js` fills it in."""

from collections import OrderedDict
from typing import NamedTuple

from pydantic_core import to_json

CUT = '{"'  # before each element's attributes, and each shape

_SMALL_BYTES = 20_000
_MOST_KEPT_BYTES = 16_000_000

_kept: OrderedDict[str, bytes] = OrderedDict()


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


def abridged(reply: bytes, held: str) -> Abridged:
    """Whole, if this process does not know the held reply. For one thread only."""
    body = reply
    if len(reply) > _SMALL_BYTES and held in _kept:
        _kept.move_to_end(held)
        body = min(reply, _differences(reply, _kept[held]), key=len)
    if len(body) <= _SMALL_BYTES:
        return Abridged(body)
    # Python's hash has a secret key, so nobody can name a reply that was not sent to them.
    _kept[name := str(hash(reply))] = reply
    _kept.move_to_end(name)
    while sum(map(len, _kept.values())) > _MOST_KEPT_BYTES:
        _kept.popitem(last=False)
    return Abridged(body, name)
