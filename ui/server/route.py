"""POST api/reply, and what it shares with the rooms' route."""

import time
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import Response

from ui.frame.host import Host
from ui.server.answer import HOST, Answer, encode_answer, refuse, serve_request
from ui.server.scheduler import Scheduler
from ui.stage.protocol import MAX_REQUEST_BYTES, BadRequest, Request, decode_request

_GZIP = 31
_SMALL_BYTES = 10_000
_MOST_HELD_BYTES = 15_000_000  # of larger requests, while they are received and answered

scheduler = Scheduler()


class _Overloaded(Exception):
    """So many large requests are under way that this one must come again."""


class _Bodies:
    """Receives requests' bodies, and bounds the memory that they hold together."""

    def __init__(self) -> None:
        self._held = 0

    @asynccontextmanager
    async def receive(self, http: HttpRequest) -> AsyncIterator[bytes]:
        """Give the body, cut short once it is too long or if the sender has gone."""
        body, counted = bytearray(), 0
        try:
            with suppress(ClientDisconnect):
                async for chunk in http.stream():
                    body += chunk
                    if len(body) > _SMALL_BYTES:
                        self._held, counted = self._held + len(body) - counted, len(body)
                        if self._held > _MOST_HELD_BYTES:
                            raise _Overloaded
                    if len(body) > MAX_REQUEST_BYTES:
                        break
            yield bytes(body)
        finally:
            self._held -= counted


_bodies = _Bodies()


def current_host() -> Host:
    return HOST._replace(is_busy=True) if scheduler.is_busy else HOST


async def respond(http: HttpRequest, answer: Callable[[bytes], Awaitable[Answer]]) -> Response:
    """Give a request's body to `answer`, and send what it returns."""
    start = time.perf_counter()
    try:
        async with _bodies.receive(http) as body:
            start = time.perf_counter()
            status, content = await answer(body)
    except BadRequest as error:
        status, content = refuse(error)
    except _Overloaded:
        return Response(status_code=503, headers={"Retry-After": "1"})
    # The browser tells a far server from a busy one by this.
    headers = {"Server-Timing": f"reply;dur={1000 * (time.perf_counter() - start):.1f}"}
    if "gzip" in http.headers.get("accept-encoding", ""):
        # Streamlit would pack it a seventh smaller, and take as long as a whole reply.
        content, headers["Content-Encoding"] = zlib.compress(content, 1, _GZIP), "gzip"
    return Response(content, status, headers, "application/json")


async def _answer(body: bytes) -> Answer:
    request = decode_request(Request, body)
    return await scheduler.run(
        request.page, lambda: encode_answer(lambda: serve_request(request, current_host()))
    )


async def reply_route(http: HttpRequest) -> Response:
    return await respond(http, _answer)
