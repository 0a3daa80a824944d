"""What the server holds of visitors' files, and for how long."""

import asyncio
import os
import secrets
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from streamlit.testing.v1 import AppTest

from ui.lessons.your_data.study import Study
from ui.server import asgi, upload_queue, upload_store
from ui.stage.files import HOURS_KEPT
from ui.tables.table_file import TableFile

MB = 1_000_000
LARGE = b"x,y,seen,class\n" + b"1,2.5,1,a\n7,,0,b\n,0.25,,a\n" * 20_000


@pytest.fixture(autouse=True)
def empty_server(monkeypatch):
    monkeypatch.setattr(upload_store, "_by_id", {})


def run(coroutine):
    """On a thread of its own, since Playwright keeps a loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def add(content, unused_minutes=0):
    upload_store.add(id := secrets.token_hex(), "your_data", "t.csv", lambda: content)
    upload_store._by_id[id].used -= 60 * unused_minutes
    return id


def is_held(id):
    return upload_store.has(id) and not upload_store._by_id[id].upload.refusal


def test_the_servers_sweep_deletes_an_upload_three_hours_after_its_last_use(monkeypatch, tmp_path):
    monkeypatch.setenv("DISTANCE_PLAYGROUND_DATA", str(tmp_path))
    monkeypatch.setattr(asgi, "_SWEEP_SECONDS", 0)
    kept, expired, used = (add(b"%d" % minutes, 60 * HOURS_KEPT + minutes) for minutes in (-1, 1, 2))
    upload_store.find(used, "your_data")

    async def sweep_once():
        sweeper = asyncio.create_task(asgi._sweep())
        for _ in range(3):
            await asyncio.sleep(0)
        sweeper.cancel()

    run(sweep_once())
    assert (HOURS_KEPT, [is_held(id) for id in (kept, expired, used)]) == (3, [True, False, True])


def test_large_files_leave_room_for_small_ones():
    assert [is_held(add(os.urandom(size * MB))) for size in (20, 20, 11)] == [True, True, False]
    assert all(is_held(add(os.urandom(MB))) for _ in range(39))


def test_the_largest_of_those_who_are_away_makes_room_and_nobody_in_vain():
    small, large, present = add(os.urandom(MB), 60), add(os.urandom(20 * MB), 20), add(os.urandom(25 * MB))
    assert (is_held(add(os.urandom(26 * MB))), is_held(large)) == (False, True)
    assert is_held(add(os.urandom(20 * MB)))
    assert [is_held(id) for id in (small, large, present)] == [True, False, True]


def test_a_class_that_opens_one_file_shares_one_copy_which_one_close_does_not_take():
    content = os.urandom(10 * MB)
    first, *rest = (add(content) for _ in range(10))
    upload_store.delete([first])
    assert len({id(upload_store.find(each, "your_data").content) for each in rest}) == 1
    assert all(map(is_held, rest))


def test_one_large_table_is_unpacked_at_a_time_and_comes_back_the_same():
    ids = add(LARGE), add(LARGE + b"\n")
    mine, theirs = (TableFile(upload_store.find(id, "your_data"), {}) for id in ids)
    study = Study(mine, "guess", ())
    first, held = study.data.X.copy(), [weakref.ref(study.table), weakref.ref(study.data)]
    assert study.kinds == {"x": "number", "y": "number", "seen": "yes_no", "class": "category"}
    theirs.read()
    assert [kept() for kept in held] == [None, None]
    np.testing.assert_array_equal(study.data.X, first)
    np.testing.assert_array_equal(first[:3], [(1, 2.5, 1), (7, np.nan, 0), (np.nan, 0.25, np.nan)])
    table = weakref.ref(study.table)
    upload_store.delete(ids)
    assert table() is None


class StreamlitFiles(dict):
    def get_files(self, session, names):
        return [name for name in names if name in self]

    def remove_file(self, session, name):
        del self[name]


def test_a_large_upload_arrives_only_once_the_one_before_is_taken_or_given_up(monkeypatch):
    monkeypatch.setattr(upload_queue, "_PATIENCE_SECONDS", 0.1)
    files, beside = StreamlitFiles(), {}

    async def streamlit(scope, receive, send):
        await receive()
        beside[name := scope["path"].split("/")[-1]] = set(files)
        files[name] = True

    async def put(app, name, size):
        async def receive():
            return {"type": "http.request", "body": bytes(size)}

        await app({"method": "PUT", "path": f"/_stcore/upload_file/session/{name}"}, receive, None)

    async def arrive():
        app = upload_queue.one_upload_at_a_time(streamlit, lambda: files)
        await asyncio.gather(put(app, "first", 2 * MB), put(app, "second", 2 * MB), put(app, "small", 9))

    run(arrive())
    assert beside["small"] == {"first"}
    assert "first" not in beside["second"]
    assert not files


def test_streamlits_session_lets_go_of_a_file_once_it_is_stored():
    id = secrets.token_hex(13)
    app = AppTest.from_string("from ui.shell.file_picker import take_file; take_file()", default_timeout=60)
    app.run().file_uploader[0].upload(f"{id}.your_data.74", LARGE).run()
    assert is_held(id)
    assert app.session_state["file"].closed
