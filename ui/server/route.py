"""POST api/reply."""

import time
import zlib

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from ui.server.answer import MAX_REQUEST_BYTES, answer
from ui.server.workers import Workers

_GZIP = 31

_workers = Workers(answer)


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
    status, message = await _workers.do(bytes(body))
    # The browser tells distance from load by this.
    headers = {"Server-Timing": f"reply;dur={1000 * (time.perf_counter() - start):.1f}"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        # Streamlit would pack it a seventh smaller, and take as long as a whole reply.
        message, headers["Content-Encoding"] = zlib.compress(message, 1, _GZIP), "gzip"
    return Response(message, status, headers, "application/json")
