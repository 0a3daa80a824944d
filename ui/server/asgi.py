"""The routes, middleware and start-up that app.py gives to `st.App`."""

import asyncio
import gc
import signal
import sqlite3
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Route
from streamlit import net_util
from streamlit.web.server.server_util import get_url

from ui.frame.share_link import EVERY_INTERFACE
from ui.rooms import lecturer, store
from ui.server import upload_store
from ui.server.answer import JOBS
from ui.server.connections import allow_many_connections, keep_accepting, prompt_connections
from ui.server.files import CompressedFiles
from ui.server.memory import limit_allocator
from ui.server.rooms import release_requests_on, room_route
from ui.server.route import memory, reply_route, second_process
from ui.server.upload_queue import one_upload_at_a_time
from ui.stage.jobs import WORKSPACE
from ui.worker import runtime
from ui.worker.process import GC_THRESHOLD

_SWEEP_SECONDS = 60
_UNPACKED_SECONDS = 180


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


def _open_browser() -> None:
    """Open the app at an address on which it listens. That is not localhost if it is bound to another."""
    host = st.get_option("server.address")
    if host in (*EVERY_INTERFACE, "127.0.0.1"):
        host = st.get_option("browser.serverAddress")
    address = get_url(f"[{host}]" if ":" in host else host)
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    # To judge a WebSocket from a foreign origin, Streamlit would ask an outside service for our address.
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    gc.set_threshold(GC_THRESHOLD)
    limit_allocator()
    allow_many_connections()
    keep_accepting(asyncio.get_running_loop())
    if not st.get_option("server.headless"):
        _open_browser()
    if runtime.is_wanted():
        threading.Thread(target=runtime.fetch_or_say, daemon=True).start()
    release_requests_on(signal.SIGINT)
    release_requests_on(signal.SIGTERM)
    chores = [asyncio.create_task(_sweep()), asyncio.create_task(memory.watch())]
    yield
    for chore in chores:
        chore.cancel()
    second_process.stop()


async def _sweep() -> None:
    """Let go of whatever has been unused for long enough."""
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        second_process.stop_if_idle()
        WORKSPACE.clear_if_unused_for(_UNPACKED_SECONDS)
        JOBS.drop_uncollected()
        upload_store.delete_expired()
        gc.collect()  # which the high threshold makes rare
        with suppress(OSError, sqlite3.Error):
            if store.discard_expired():
                lecturer.forget_rooms()
