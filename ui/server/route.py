"""POST api/reply, and what it shares with the rooms' route."""

import gzip
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import Response

from ui.frame.host import Host
from ui.server.answer import HOST, JOBS, HttpReply, encode_answer, refuse, serve_request
from ui.server.memory import MemoryGauge
from ui.server.scheduler import Scheduler
from ui.server.second_process import SecondProcess, can_answer
from ui.stage.protocol import MAX_REQUEST_BYTES, BadRequest, Request, decode_request
from ui.worker.process import Compressed, compress

_SMALL_BYTES = 10_000
_MOST_HELD_BYTES = 15_000_000  # of larger requests, while they are received and answered

scheduler = Scheduler()
second_process = SecondProcess(scheduler)
memory = MemoryGauge()

_held: dict[int, int] = {}  # the bytes so far of each larger request, by its identity


async def _receive(http: HttpRequest) -> bytes | None:
    """Read a body, cut short if it is too long or its sender has gone. None if there is no room for it."""
    body = bytearray()
    with suppress(ClientDisconnect):
        async for chunk in http.stream():
            body += chunk
            if len(body) > _SMALL_BYTES:
                _held[id(http)] = len(body)
                if sum(_held.values()) > _MOST_HELD_BYTES:
                    return None
            if len(body) > MAX_REQUEST_BYTES:
                break
    return bytes(body)


def current_host() -> Host:
    return HOST._replace(is_busy=True) if scheduler.is_busy else HOST


async def respond(http: HttpRequest, answer: Callable[[bytes], Awaitable[HttpReply]]) -> Response:
    """Give a request's body to `answer`, and send what it returns."""
    try:
        if (body := await _receive(http)) is None:
            return Response(status_code=503, headers={"Retry-After": "1"})
        start = time.perf_counter()
        status, content = await answer(body)
    except BadRequest as error:
        status, content = refuse(error)
    finally:
        _held.pop(id(http), None)
    # The browser tells a far server from a busy one by this.
    headers = {"Server-Timing": f"reply;dur={1000 * (time.perf_counter() - start):.1f}"}
    if "gzip" in http.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = compress(content), "gzip"
    elif isinstance(content, Compressed):
        content = gzip.decompress(content)
    return Response(content, status, headers, "application/json")


async def _answer(body: bytes) -> HttpReply:
    request = decode_request(Request, body)
    answer = scheduler.submit(
        request.page,
        lambda: encode_answer(lambda: serve_request(request, current_host())),
        body if can_answer(request) else b"",
    )
    if memory.is_short or JOBS.is_working_on("large"):
        second_process.stop()
    else:
        second_process.take_work()
    return await answer


async def reply_route(http: HttpRequest) -> Response:
    return await respond(http, _answer)
