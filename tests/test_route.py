"""The public route, and the files that the server sends."""

import asyncio
import gzip
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from queue import SimpleQueue
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import numpy as np
import pytest
from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from scripts.harness import Server
from ui.server import asgi, connections, files, memory, route, second_process, upload_store
from ui.server.scheduler import LIVE_CLASS, Scheduler
from ui.stage.protocol import Dialog, encode_reply
from ui.worker.process import compress


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def run(coroutine):
    """On a thread of its own, since Playwright keeps a loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def post(server, body, path="/api/reply"):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("POST", path, body if isinstance(body, bytes) else json.dumps(body))
    response = connection.getresponse()
    return response.status, json.loads(response.read())


def changing(page="unit_balls", **change):
    return {"page": page, "changes": [{"page": page, **change}]}


def test_asking_twice_gives_the_same_reply(server):
    request = changing(call=["add", 2, 2]) | {"query": "v=1&b=7_9"}
    status, message = post(server, request)
    assert (status, message["query"]) == (200, "v=1&b=7_9&candidates=2_2~")
    assert post(server, request) == (status, message)


@pytest.mark.parametrize(
    ("body", "status", "why"),
    [
        (b"", 400, "Invalid JSON"),
        (b"\xff", 400, "Invalid JSON"),
        (b"[" * 1000, 400, "recursion limit"),
        (changing(edits={"a": [[]] * 1_200_000}), 413, "at most 20,000 values"),
        ({"page": "slide", "kind": "python"}, 400, "no field or action named 'python'"),
        (b" " * 5_000_001, 413, "at most 5,000,000 bytes"),
        ({}, 400, "'page': Field required"),
        ({"page": "../app"}, 400, "'page': Input should be"),
        ({"page": "knn", "colour": 1}, 400, "'colour': Extra inputs"),
        ({"page": "knn", "query": "x" * 70_001}, 400, "at most 70000 characters"),
        ({"page": "knn", "changes": [{"page": "knn"}] * 65}, 400, "at most 64 items"),
        ({"page": "knn", "kind": "download"}, 400, "no field or action named 'download'"),
        ({"page": "knn", "kind": "share", "home": "javascript:alert(1)"}, 400, "'home'"),
        ({"page": "knn", "kind": "share", "home": "http://[:x/"}, 400, "'home'"),
        (changing(call=["model_dump"]), 400, "no field or action named 'model_dump'"),
        (changing(edits={"a.0.0": 1}), 400, "no field or action named '0'"),
        (changing("lectures", edits={"colour": 1}), 400, "no field or action named 'colour'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_a_clear_refusal(server, body, status, why):
    answered, message = post(server, body)
    assert answered == status
    assert why in message["refused"]


def test_a_fault_of_ours_is_logged_and_shows_nothing_of_itself(monkeypatch, caplog):
    monkeypatch.setattr("ui.lessons.knn.view.draw", lambda *_: {}["secret"])
    status, message = run(route._answer(b'{"page": "knn"}'))
    assert (status, b"secret" in message, "secret" in caplog.text) == (500, False, True)


def test_a_number_that_is_none_never_reaches_the_screen():
    assert encode_reply(Dialog(["NaN"])) == b'{"dialog":["NaN"]}'
    for number in (np.nan, np.float32("inf"), np.array([1, np.nan])):
        with pytest.raises(ValueError, match="expected value"):
            encode_reply(Dialog([number]))


def test_a_room_refuses_a_large_request_and_too_many_waits(server):
    def send(**fields):
        message = {"role": "student", "secret": "s" * 26, "request": {"page": "slide"}} | fields
        return post(server, message, "/api/room?room=ABCD2345")

    status, reply = send(request={"page": "slide", "lecture": "x" * 200_000})
    assert (status, "200,000 bytes" in reply["refused"]) == (413, True)
    status, reply = send(request=changing(edits={"a": [[]] * 1_200_000}))
    assert (status, "20,000 values" in reply["refused"]) == (413, True)
    statuses = [send(since=1)[0] for _ in range(202)]  # enough, even if a new ten seconds begins among them
    assert (set(statuses[:100]), 429 in statuses) == ({200}, True)


def test_commas_and_brackets_in_text_are_not_counted_as_values(server):
    assert post(server, {"page": "knn", "query": '[{,\\"' * 12_000})[0] == 200


def test_an_upload_is_reached_only_by_its_id_and_only_until_it_is_forgotten():
    def answer(**request):
        return run(route._answer(json.dumps({"page": "graphs", **request}).encode()))[1]

    def has_file(id):
        return b"not open here" not in answer(query="source=file", files={"graphs": {"ids": {"file": id}}})

    upload_store.add(mine := "m" * 26, "graphs", "ring.csv", lambda: b"a,b\nb,c\nc,a")
    assert [has_file(tried) for tried in (mine, "t" * 26, "", mine[1:])] == [True, False, False, False]
    answer(kind="forget", forget=[mine])
    assert not has_file(mine)


async def asgi_call(app, path, body=b"", **scope):
    sent = []

    async def receive():
        return {"type": "http.request", "body": body}

    async def send(message):
        sent.append(message)

    await app({"type": "http", "method": "GET", "path": path, "headers": [], **scope}, receive, send)
    return sent[-1]["body"]


def test_a_slow_scene_does_not_hold_up_the_next_visitor():
    overtaken = threading.Event()

    async def both():
        scheduler = Scheduler()
        return await asyncio.gather(
            scheduler.submit("knn", lambda: overtaken.wait(30)), scheduler.submit("knn", overtaken.set)
        )

    assert run(both())[0]


def test_a_class_and_other_pages_pass_a_crowd_of_slow_scenes():
    started, passed = [], threading.Event()

    def slow():
        started.append("slow")
        return passed.wait(30)

    def last():
        started.append("other page")
        passed.set()

    async def crowd():
        scheduler = Scheduler()
        slows = [scheduler.submit("dimensions", slow) for _ in range(24)]
        return await asyncio.gather(
            *slows,
            scheduler.submit("knn", last),
            scheduler.submit(LIVE_CLASS, lambda: started.append(LIVE_CLASS)),
        )

    assert all(run(crowd())[:24])
    assert started[:4].count("slow") == 2
    assert started.index(LIVE_CLASS) < started.index("other page")


def test_large_requests_are_turned_away_while_others_fill_the_room_for_them(monkeypatch):
    monkeypatch.setattr(route, "_MOST_HELD_BYTES", 50_000)
    body, app = json.dumps({"page": "slide", "query": "x" * 30_000}).encode(), asgi.routes()[0]

    async def together(count):
        return await asyncio.gather(
            *(asgi_call(app, "/api/reply", body, method="POST") for _ in range(count))
        )

    assert list(map(bool, run(together(2)))) == [True, False]
    assert run(together(1))[0]


def test_a_second_process_gives_the_same_replies_and_leaves_the_rest_to_the_server(monkeypatch):
    monkeypatch.setattr(second_process, "_has_two_cores", lambda: True)
    body = json.dumps(changing(edits={"b": [7, 1]})).encode()
    trial, release = b'{"page": "digits", "query": "trial.running=1"}', threading.Event()

    async def share():
        scheduler = Scheduler()
        second = second_process.SecondProcess(scheduler)
        stuck = [scheduler.submit("knn", lambda: release.wait(60)) for _ in range(20)]
        answered, declined = (scheduler.submit("knn", lambda: "the server", each) for each in (body, trial))
        second.take_work()
        status, content = await asyncio.wait_for(answered, 60)
        assert (status, gzip.decompress(content)) == await route._answer(body)
        second.stop()
        release.set()
        assert (await declined, all(await asyncio.gather(*stuck))) == ("the server", True)
        while second._process:
            await asyncio.sleep(0.01)

    run(share())


@pytest.mark.parametrize(("limit", "expected"), [(1, "stop"), (10**12, "take_work")])
def test_the_second_process_is_ended_when_memory_is_short(monkeypatch, limit, expected):
    monkeypatch.setattr(memory, "_SHORT_BYTES", limit)
    monkeypatch.setattr(route, "memory", memory.MemoryGauge())
    monkeypatch.setattr(route, "second_process", second := Mock())

    async def ask():
        watching = asyncio.create_task(route.memory.watch())
        await asyncio.sleep(0)
        await route._answer(b'{"page": "unit_balls"}')
        watching.cancel()

    run(ask())
    assert [name for name, *_ in second.method_calls] == [expected]


def test_sixty_phones_share_one_compression(monkeypatch):
    compress, calls = gzip.compress, []
    monkeypatch.setattr(gzip, "compress", lambda *given: calls.append(1) or compress(*given))
    app = files.CompressedFiles(None, "/")

    async def arrive():
        zipped = [(b"accept-encoding", b"gzip")]
        return await asyncio.gather(*(asgi_call(app, "/knn", headers=zipped) for _ in range(60)))

    assert set(map(gzip.decompress, run(arrive()))) == {run(asgi_call(app, "/knn"))}
    assert len(calls) == 1


def test_without_uvloop_replies_are_not_held_back():
    import uvicorn

    async def report(scope, receive, send):
        wire = receive.__self__.transport.get_extra_info("socket")
        await send(
            {
                "type": "http.response.start",
                "status": 200 + wire.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY),
            }
        )
        await send({"type": "http.response.body"})

    def status_of(app):
        server = uvicorn.Server(uvicorn.Config(app, loop="asyncio", lifespan="off", log_config=None))
        with socket.create_server(("127.0.0.1", 0)) as listener:
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            connection = HTTPConnection(*listener.getsockname(), timeout=30)
            connection.request("GET", "/")
            status = connection.getresponse().status
            server.should_exit = True
            thread.join()
        return status

    assert (status_of(report), status_of(connections.prompt_connections(report))) == (200, 201)


def test_on_windows_a_connection_that_drops_while_it_is_accepted_does_not_close_the_listener():
    class Dropped(OSError):
        winerror = 64

    outcomes = [Dropped(), "connection", OSError("the listener is closed")]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    async def serve():
        loop = SimpleNamespace(_proactor=SimpleNamespace(accept=accept), create_task=asyncio.create_task)
        connections.keep_accepting(loop)
        assert await loop._proactor.accept(None) == "connection"
        with pytest.raises(OSError, match="closed"):
            await loop._proactor.accept(None)

    run(serve())


@pytest.mark.parametrize(
    ("bound", "host"),
    [(None, "localhost"), ("0.0.0.0", "localhost"), ("192.0.2.7", "192.0.2.7"), ("::1", "[::1]")],
)
def test_the_browser_is_opened_where_the_server_listens(monkeypatch, bound, host):
    opened = SimpleQueue()
    monkeypatch.setattr(
        "streamlit.get_option", {"server.address": bound, "browser.serverAddress": "localhost"}.get
    )
    monkeypatch.setattr("webbrowser.open", opened.put)
    asgi._open_browser()
    assert opened.get(timeout=30).startswith(f"http://{host}:")


@pytest.mark.parametrize("headless", [True, False])
def test_start_up_opens_a_browser_unless_headless_and_never_asks_for_our_address(monkeypatch, headless):
    opened, asked = threading.Event(), []
    options = {"server.headless": headless, "browser.serverAddress": "localhost"}
    monkeypatch.setattr("streamlit.get_option", options.get)
    monkeypatch.setattr("webbrowser.open", lambda _: opened.set())
    monkeypatch.setenv("DISTANCE_PLAYGROUND_WORKER", "0")
    monkeypatch.setattr("gc.set_threshold", lambda _: None)
    monkeypatch.setattr(net_util, "get_internal_ip", lambda: None)
    monkeypatch.setattr(net_util, "get_external_ip", lambda: asked.append(1))

    async def start():
        async with asgi.lifespan(None):
            return is_url_from_allowed_origins("http://foreign.invalid")

    assert (run(start()), asked) == (False, [])
    assert opened.wait(0.2 if headless else 30) != headless


@pytest.mark.parametrize("made", [b"{}", compress(b"{}")])
def test_a_reply_is_compressed_once_or_not_at_all_as_the_browser_accepts(monkeypatch, made):
    monkeypatch.setattr(route, "_answer", AsyncMock(return_value=(200, made)))
    plain, packed = (
        run(asgi_call(asgi.routes()[0], "/api/reply", b"{}", method="POST", headers=headers))
        for headers in ([], [(b"accept-encoding", b"gzip")])
    )
    assert plain == gzip.decompress(packed) == b"{}"
