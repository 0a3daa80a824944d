"""What the server holds of visitors' files, and for how long."""

import threading
import weakref

import numpy as np
import pytest

from core import InputError
from ui.lessons.your_data.study import Study
from ui.server import shelves
from ui.server.shelves import HOURS_KEPT, Shelf, discard_expired, uploads_under
from ui.shell.table_file import TableFile

MB = 1_000_000
LARGE = b"x,y,seen,class\n" + b"1,2.5,1,a\n7,,0,b\n,0.25,,a\n" * 10_000


@pytest.fixture(autouse=True)
def empty_server(monkeypatch):
    monkeypatch.setattr(shelves, "_by_secret", {})


def holding(size, unused_minutes=0):
    shelf = Shelf()
    shelf.put("file", object(), size)
    shelf.used -= 60 * unused_minutes
    return shelf


def test_a_shelf_is_kept_for_hours_after_its_last_use():
    kept, expired, used = (holding(1, 60 * HOURS_KEPT + minutes) for minutes in (-1, 1, 1))
    keys = kept.key, expired.key, used.key
    uploads_under(used.key)
    discard_expired()
    assert [bool(uploads_under(key)) for key in keys] == [True, False, True]


def test_large_files_leave_room_for_small_ones():
    holding(40 * MB)
    with pytest.raises(InputError, match="room"):
        holding(11 * MB)
    assert all(holding(MB).key for _ in range(60))


def test_the_largest_of_those_who_are_away_makes_room_and_nobody_in_vain():
    small, large, present = holding(MB, 60), holding(20 * MB, 20), holding(20 * MB)
    with pytest.raises(InputError, match="room"):
        holding(31 * MB)
    assert large.key
    holding(25 * MB)
    assert [bool(shelf.key) for shelf in (small, large, present)] == [True, False, True]


def test_a_class_that_opens_one_file_shares_one_copy():
    for shelf in (everyone := [Shelf() for _ in range(20)]):
        shelf.put("ratings", np.ones(MB))
    assert len({id(shelf.uploads["ratings"]) for shelf in everyone}) == 1


def test_one_large_table_is_unpacked_at_a_time_and_comes_back_the_same():
    mine, theirs = TableFile("", LARGE, {}), TableFile("", LARGE, {})
    study = Study(mine, "guess", ())
    first, held = study.data.X.copy(), [weakref.ref(study.table), weakref.ref(study.data)]
    assert study.kinds == {"x": "number", "y": "number", "seen": "yes_no", "class": "category"}
    theirs.read()
    assert [kept() for kept in held] == [None, None]
    np.testing.assert_array_equal(study.data.X, first)
    np.testing.assert_array_equal(first[:3], [(1, 2.5, 1), (7, np.nan, 0), (np.nan, 0.25, np.nan)])


def test_a_small_table_does_not_wait_for_a_large_one():
    reader = threading.Thread(target=TableFile("", b"x\n1\n", {}).read)
    with TableFile("", LARGE, {}).turn():
        reader.start()
        reader.join(60)
        assert not reader.is_alive()
