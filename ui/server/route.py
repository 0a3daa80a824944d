"""POST api/reply."""

import asyncio
import time
import zlib
from concurrent.futures import ThreadPoolExecutor, wait

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from ui.server.answer import MAX_REQUEST_BYTES, answer

_TURN_SECONDS = 0.025
_PAUSE_SECONDS = 0.002
_MOST_AT_ONCE = 16
_GZIP = 31


class Turns:
    """Threads that all want Python slow each other down, so the server waits for one reply at a time.

    A reply that outlasts its turn keeps its thread and goes on in the background.
    """

    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1)
        self.room = asyncio.Semaphore(_MOST_AT_ONCE)
        self.busy_since = self.busy_until = 0.0

    async def answer(self, body: bytes) -> tuple[int, bytes, float]:
        """With the seconds for which the server has been answering without a pause."""
        if (start := time.perf_counter()) > self.busy_until + _PAUSE_SECONDS:
            self.busy_since = start
        since = self.busy_since
        async with self.room:
            job = self.thread.submit(answer, body)
            if wait([job], _TURN_SECONDS).not_done:
                self.thread.shutdown(wait=False)
                self.thread = ThreadPoolExecutor(1)
                await asyncio.wrap_future(job)
        self.busy_until = time.perf_counter()
        return *job.result(), self.busy_until - since


_turns = Turns()


async def reply_route(request: Request) -> Response:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_REQUEST_BYTES:
                break
    except ClientDisconnect:
        return Response(status_code=400)
    status, message, busy = await _turns.answer(bytes(body))
    # The browser tells distance from load by this.
    headers = {"Server-Timing": f"reply;dur={1000 * busy:.1f}"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        # Streamlit would pack it a seventh smaller, and take as long as a whole reply.
        message, headers["Content-Encoding"] = zlib.compress(message, 1, _GZIP), "gzip"
    return Response(message, status, headers, "application/json")
