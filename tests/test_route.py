"""The public route, and the files that the server sends."""

import asyncio
import gzip
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import numpy as np
import pytest
from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from core.graphs.weights import example
from scripts.harness import Server
from ui.server import answer, asgi, files, route
from ui.server.shelves import Shelf


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def run(coroutine):
    """On a thread of its own, since Playwright keeps a loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def post(server, body):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("POST", "/api/reply", body if isinstance(body, bytes) else json.dumps(body))
    response = connection.getresponse()
    return response.status, json.loads(response.read())


def changing(page="unit_balls", **change):
    return {"page": page, "changes": [{"page": page, **change}]}


def test_asking_twice_gives_the_same_reply(server):
    request = changing(call=["add", 2, 2]) | {"scene": "v=1&b=7_9"}
    status, message = post(server, request)
    assert (status, message["scene"]) == (200, "v=1&b=7_9&candidates=2_2~")
    assert post(server, request) == (status, message)


@pytest.mark.parametrize(
    ("body", "status", "why"),
    [
        (b"", 400, "Invalid JSON"),
        (b"\xff", 400, "Invalid JSON"),
        (b"[" * 100_000, 400, "recursion limit"),
        (b" " * 5_000_001, 413, "at most 5,000,000 bytes"),
        ({}, 400, "'page': Field required"),
        ({"page": "../app"}, 400, "'page': Input should be"),
        ({"page": "knn", "colour": 1}, 400, "'colour': Extra inputs"),
        ({"page": "knn", "scene": "x" * 70_001}, 400, "at most 70000 characters"),
        ({"page": "knn", "changes": [{"page": "knn"}] * 65}, 400, "at most 64 items"),
        ({"page": "knn", "wish": "file"}, 400, "no field or action named 'file'"),
        ({"page": "knn", "wish": "share", "home": "javascript:alert(1)"}, 400, "'home'"),
        ({"page": "knn", "wish": "share", "home": "http://[:x/"}, 400, "'home'"),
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
    status, message = answer.answer(b'{"page": "knn"}')
    assert (status, b"secret" in message, "secret" in caplog.text) == (500, False, True)


def test_a_number_that_is_none_never_reaches_the_screen():
    assert answer.encoded({"name": "NaN"}) == b'{"name":"NaN"}'
    for number in (np.nan, np.float32("inf"), np.array([1, np.nan])):
        with pytest.raises(ValueError, match="expected value"):
            answer.encoded({"at": [number]})


def test_an_upload_is_reached_only_by_its_key_and_only_until_it_is_discarded():
    def has_file(key):
        request = {"page": "graphs", "scene": "source=file", "key": key}
        return b"not open here" not in answer.answer(json.dumps(request).encode())[1]

    mine, theirs = Shelf(), Shelf()
    mine.put("graphs", example("ring"))
    theirs.put("perception", {})
    key = mine.key
    assert [has_file(tried) for tried in (key, theirs.key, "", key[1:])] == [True, False, False, False]
    mine.discard()
    assert not has_file(key)


async def asgi_call(app, path, body=b"", **scope):
    sent = []

    async def receive():
        return {"type": "http.request", "body": body}

    async def send(message):
        sent.append(message)

    await app({"type": "http", "method": "GET", "path": path, "headers": [], **scope}, receive, send)
    return sent[-1]["body"]


def test_a_slow_scene_does_not_hold_up_the_next_visitor(monkeypatch):
    overtaken = threading.Event()

    def answer_to(body):
        return 200, str(overtaken.wait(30) if body == b"slow" else overtaken.set()).encode()

    async def both():
        app = asgi.routes()[0]
        calls = (asgi_call(app, "/api/reply", body, method="POST") for body in (b"slow", b"quick"))
        return await asyncio.gather(*calls)

    monkeypatch.setattr(route, "answer", answer_to)
    assert run(both())[0] == b"True"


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

    assert (status_of(report), status_of(asgi.prompt_connections(report))) == (200, 201)


@pytest.mark.parametrize("headless", [True, False])
def test_start_up_opens_a_browser_unless_headless_and_never_asks_for_our_address(monkeypatch, headless):
    opened, asked = threading.Event(), []
    options = {"server.headless": headless, "browser.serverAddress": "localhost"}
    monkeypatch.setattr("streamlit.get_option", options.get)
    monkeypatch.setattr("webbrowser.open", lambda _: opened.set())
    monkeypatch.setattr("gc.set_threshold", lambda _: None)
    monkeypatch.setattr(net_util, "get_internal_ip", lambda: None)
    monkeypatch.setattr(net_util, "get_external_ip", lambda: asked.append(1))

    async def start():
        async with asgi.lifespan(None):
            return is_url_from_allowed_origins("http://foreign.invalid")

    assert (run(start()), asked) == (False, [])
    assert opened.wait(0.2 if headless else 30) != headless
