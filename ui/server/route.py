"""POST api/reply."""

import time
import zlib
from contextlib import suppress

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from ui.server.abridge import abridged
from ui.server.answer import MAX_REQUEST_BYTES, answer
from ui.server.workers import Workers

_GZIP = 31

workers: Workers[tuple[int, bytes]] = Workers()


async def body_of(request: Request) -> bytes:
    """Cut short once it is too long, or if the sender has gone."""
    body = bytearray()
    with suppress(ClientDisconnect):
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_REQUEST_BYTES:
                break
    return bytes(body)


def packed(request: Request, status: int, message: bytes, start: float | None = None) -> Response:
    # The browser tells distance from load by this.
    headers = {"Server-Timing": f"reply;dur={1000 * (time.perf_counter() - start):.1f}"} if start else {}
    if (held := request.headers.get("x-held")) is not None:
        message, headers["X-Hold"] = abridged(message, held)
    if "gzip" in request.headers.get("accept-encoding", ""):
        # Streamlit would pack it a seventh smaller, and take as long as a whole reply.
        message, headers["Content-Encoding"] = zlib.compress(message, 1, _GZIP), "gzip"
    return Response(message, status, headers, "application/json")


async def reply_route(request: Request) -> Response:
    body, start = await body_of(request), time.perf_counter()
    return packed(request, *await workers.do(lambda: answer(body)), start)
