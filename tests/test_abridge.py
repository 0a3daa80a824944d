"""A large reply goes as its differences from the one that the browser holds."""

import json

from hypothesis import given
from hypothesis import strategies as st

from ui.frame.reply import Request, encoded, reply
from ui.server import abridge
from ui.server.abridge import CUT, abridged
from ui.stage.course import lesson_named
from ui.stage.links import spelled

BULK = b'{"bulk":"' + b"x" * 30_000
PIECES = st.lists(st.sampled_from([CUT, CUT, "a", "天", '"', "\\", "{"]), max_size=30).map("".join)


def filled_in(body, held):
    earlier = held.decode().split(CUT)
    runs = (earlier[slice(*each)] if isinstance(each, list) else [each] for each in json.loads(body))
    return CUT.join(piece for run in runs for piece in run).encode()


@given(PIECES, PIECES)
def test_filling_in_gives_the_reply_back(before, after):
    held, new = (BULK + (CUT + text).encode() for text in (before, after))
    body, name = abridged(new, abridged(held, "").name)
    assert (filled_in(body, held), name) == (new, "")


def test_typing_in_the_largest_table_sends_little():
    cells = [[str((row * column) % 7) for column in range(21)] for row in range(31)]
    scene = spelled(lesson_named("feature_table").scene().but(cells=cells))
    typing = {"page": "feature_table", "call": ("write", "en", 3, 3, "1")}
    held, new = (
        encoded(reply(Request(page="feature_table", scene=scene, changes=c))) for c in ([], [typing])
    )
    body = abridged(new, abridged(held, "").name).body
    assert filled_in(body, held) == new
    assert len(body) < 40_000 < len(new) / 5


def test_a_reply_is_whole_once_the_held_one_is_forgotten(monkeypatch):
    monkeypatch.setattr(abridge, "_MOST_KEPT_BYTES", 100_000)
    replies = [BULK + b'{"n":%d' % number for number in range(5)]
    names = [abridged(each, "").name for each in replies]
    assert list(abridge._kept) == names[2:]
    assert abridged(replies[1], names[4]).body.startswith(b"[")
    assert abridged(replies[1], names[0]) == (replies[1], names[1])


def test_an_unused_reply_leaves_the_memory(monkeypatch):
    name = abridged(BULK, "").name
    abridge.discard_old_replies()
    assert name in abridge._kept
    monkeypatch.setattr(abridge, "_KEPT_SECONDS", -1)
    abridge.discard_old_replies()
    assert not abridge._kept
