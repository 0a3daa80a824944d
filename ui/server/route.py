"""POST api/reply."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from ui.server.answer import MAX_REQUEST_BYTES, answer

# Threads that all want Python slow each other down, so replies take turns. A slow one steps aside.
_TURN_SECONDS = 0.02
_turn = asyncio.Lock()
_threads = ThreadPoolExecutor(16, "reply")


async def reply_route(request: Request) -> Response:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_REQUEST_BYTES:
                break
    except ClientDisconnect:
        return Response(status_code=400)
    start = time.perf_counter()
    async with _turn:
        job = asyncio.get_running_loop().run_in_executor(_threads, answer, bytes(body))
        await asyncio.wait([job], timeout=_TURN_SECONDS)
    status, message = await job
    # The browser tells distance from load by this.
    timing = {"Server-Timing": f"reply;dur={1000 * (time.perf_counter() - start):.1f}"}
    return Response(message, status, timing, "application/json")
