"""The routes, middleware and start-up that app.py gives to `st.App`."""

import asyncio
import gc
import signal
import socket
import sqlite3
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import net_util
from streamlit.web.server.server_util import get_url

from ui.rooms import lesson, store
from ui.server.abridge import discard_old_replies
from ui.server.arrivals import one_upload_at_a_time
from ui.server.files import CompressedFiles
from ui.server.rooms import let_go_on, room_route
from ui.server.route import reply_route
from ui.server.shelves import discard_expired
from ui.worker import runtime

# A reply builds thousands of lists, none in a cycle, and the default would search them after every 700.
GC_THRESHOLD = 50_000

_KEEP_ALIVE_SECONDS = 120


def _base() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}/".replace("//", "/")


def routes() -> list[Route]:
    return [
        Route(f"{_base()}api/reply", reply_route, methods=["POST"]),
        Route(f"{_base()}api/room", room_route, methods=["POST"]),
    ]


def middleware() -> list[Middleware]:
    return [
        Middleware(prompt_connections),
        Middleware(one_upload_at_a_time),
        Middleware(CompressedFiles, base=_base()),
    ]


def prompt_connections(app: ASGIApp) -> ASGIApp:
    """`streamlit run` has no option for either setting, so they are made on uvicorn's connection.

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


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    # To judge a WebSocket from a foreign origin, Streamlit would ask an outside service for our address.
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    gc.set_threshold(GC_THRESHOLD)
    # Each phone holds two connections, and a shell often allows a process only 256 or 1,024.
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (max(soft, 10_000 if hard < 0 else min(hard, 10_000)), hard)
        )
    if not st.get_option("server.headless"):
        address = get_url(st.get_option("browser.serverAddress"))
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    if runtime.is_wanted():
        threading.Thread(target=runtime.fetch_or_say, daemon=True).start()
    let_go_on(signal.SIGINT)
    let_go_on(signal.SIGTERM)
    sweeper = asyncio.create_task(_sweep())
    yield
    sweeper.cancel()


async def _sweep() -> None:
    while True:
        await asyncio.sleep(60)
        discard_expired()
        discard_old_replies()
        with suppress(OSError, sqlite3.Error):
            if store.discard_expired():
                lesson.forget()
