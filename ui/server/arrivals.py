"""Large uploads reach memory one at a time. Until then they wait in the web server's nameless files."""

import asyncio
from contextlib import AsyncExitStack

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.runtime import get_instance

_LARGE_BYTES = 1_000_000
_PATIENCE_SECONDS = 10
_GLANCE_SECONDS = 0.02


def one_upload_at_a_time(app: ASGIApp) -> ASGIApp:
    turn = asyncio.Lock()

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
            if size > _LARGE_BYTES and message["type"] == "http.request" and not message.get("more_body"):
                await held.enter_async_context(turn)
            return message

        async with AsyncExitStack() as held:
            await app(scope, all_but_the_end, send)
            session, file = scope["path"].split("/")[-2:]
            # The drop zone removes the file from here as it takes it.
            for _ in range(int(_PATIENCE_SECONDS / _GLANCE_SECONDS) if size > _LARGE_BYTES else 0):
                if not get_instance().uploaded_file_mgr.get_files(session, [file]):
                    break
                await asyncio.sleep(_GLANCE_SECONDS)

    return paced
