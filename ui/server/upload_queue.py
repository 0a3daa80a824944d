"""Large uploads reach memory one at a time. Until then they wait in the web server's nameless files."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.runtime import get_instance

_LARGE_BYTES = 1_000_000
_PATIENCE_SECONDS = 10.0
_GLANCE_SECONDS = 0.02
_MOST_SMALL = 20  # that have arrived and are not yet taken


def one_upload_at_a_time(
    app: ASGIApp, streamlit_files: Callable[[], Any] = lambda: get_instance().uploaded_file_mgr
) -> ASGIApp:
    """Hold back an upload's last bytes until the page's script has taken the one before from Streamlit."""
    large, small = asyncio.Semaphore(1), asyncio.Semaphore(_MOST_SMALL)

    async def paced(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "PUT" or "/_stcore/upload_file/" not in scope["path"]:
            await app(scope, receive, send)
            return
        size = 0

        async def all_but_the_end() -> Message:
            """Only the last piece waits, so that a slow phone holds up nobody."""
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if message["type"] == "http.request" and not message.get("more_body"):
                await held.enter_async_context(large if size > _LARGE_BYTES else small)
            return message

        async with AsyncExitStack() as held:
            await app(scope, all_but_the_end, send)
            await _wait_until_taken(streamlit_files(), *scope["path"].split("/")[-2:])

    return paced


async def _wait_until_taken(files: Any, session: str, file: str) -> None:
    """A file that no script takes is deleted, since Streamlit would keep it as long as its session."""
    for _ in range(int(_PATIENCE_SECONDS / _GLANCE_SECONDS)):
        if not files.get_files(session, [file]):
            return
        await asyncio.sleep(_GLANCE_SECONDS)
    files.remove_file(session, file)
