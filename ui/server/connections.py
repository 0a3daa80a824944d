"""Settings of the web server's connections for which `streamlit run` has no option."""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send

_KEEP_ALIVE_SECONDS = 120
_OPEN_FILES = 10_000
_CLIENT_WENT_AWAY = (64, 1236)  # Windows' ERROR_NETNAME_DELETED and ERROR_CONNECTION_ABORTED


def prompt_connections(app: ASGIApp) -> ASGIApp:
    """Send replies at once, and keep connections open between gestures.

    Without uvloop, Nagle's algorithm holds a reply's body for 40 ms behind its headers. And a connection
    closed after 5 s of thought costs the next gesture another round trip.
    """

    async def tuned(scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(AttributeError, OSError):  # another server, or a connection that has closed
            transport = receive.__self__.transport  # type: ignore[attr-defined]
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            transport.get_protocol().timeout_keep_alive = _KEEP_ALIVE_SECONDS
        await app(scope, receive, send)

    return tuned


def allow_many_connections() -> None:
    """Raise the limit of open files. Each phone holds two, and a shell often allows only 256 or 1,024."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard < 0 else min(hard, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def keep_accepting(loop: asyncio.AbstractEventLoop) -> None:
    """On Windows, accept again when a client drops its connection while it is being accepted.

    Python's event loop there takes that for a broken listener and closes it (CPython issue 93821).
    """
    if (proactor := getattr(loop, "_proactor", None)) is None:
        return
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept_once(listener)
            except OSError as error:
                if getattr(error, "winerror", None) not in _CLIENT_WENT_AWAY:
                    raise

    proactor.accept = lambda listener: loop.create_task(accept(listener))
