"""POST api/room?room=<code>. A request that waits for news is held here, and costs nothing meanwhile."""

import asyncio
import signal
import sqlite3
import threading
import time
from contextlib import suppress
from functools import partial
from types import FrameType
from weakref import WeakValueDictionary

from starlette.background import BackgroundTasks
from starlette.requests import Request as HttpRequest
from starlette.responses import Response

from core.assets import template
from ui.rooms import lecture
from ui.rooms.rate_limits import WAITS
from ui.rooms.reply import answer_room, find_room, news
from ui.server.answer import HttpReply, encode_answer
from ui.server.route import current_host, respond, scheduler
from ui.server.scheduler import LIVE_CLASS
from ui.stage.protocol import BadRequest, Reply, Result, RoomRequest, decode_request

MAX_STUDENT_BYTES = 200_000

_HOLD_SECONDS = 20  # less than a proxy's patience
_GATHER_SECONDS = 0.2  # so that a burst of answers reaches the projector as a few counts

# What the held requests wait on, by room and role. An event is set once, and goes when nobody waits on it.
_events: WeakValueDictionary[tuple[str, str], asyncio.Event] = WeakValueDictionary()
_stopping = threading.Event()


def _wake(code: str, role: str) -> None:
    if event := _events.pop((code, role), None):
        event.set()


def release_requests_on(signal_number: int) -> None:
    """Answer the held requests on this signal, because the server does not stop while it holds one."""
    loop, stop = asyncio.get_running_loop(), signal.getsignal(signal_number)
    if not callable(stop) or threading.current_thread() is not threading.main_thread():
        return

    def release(number: int, frame: FrameType | None) -> None:
        _stopping.set()
        for event in list(_events.values()):
            loop.call_soon_threadsafe(event.set)
        stop(number, frame)

    signal.signal(signal_number, release)


async def _wait_for_news(code: str, message: RoomRequest) -> bool:
    """Tell whether there is any, as soon as there is or the time is up."""
    end = time.monotonic() + _HOLD_SECONDS
    with suppress(TimeoutError):
        while news(code, message) == message.since:
            if _stopping.is_set():
                return False
            event = _events.setdefault((code, message.role), asyncio.Event())
            async with asyncio.timeout(end - time.monotonic()):
                await event.wait()
        return True
    return False


def _group_of(code: str, message: RoomRequest) -> str:
    """Put the lecturer's moves, their news and the answers first. A student who plays waits in turn."""
    changes = message.request.changes
    if message.role == "lecturer" or message.since is not None:
        return LIVE_CLASS
    is_playing = changes and not any(change.is_answer for change in changes)
    if is_playing or ((room := find_room(code)) and room.state.exploring):
        return message.request.page
    return LIVE_CLASS


def _reply_or_explain(code: str, message: RoomRequest, sender: str) -> Reply:
    try:
        return answer_room(code, message, current_host(), sender)
    except (OSError, sqlite3.OperationalError):
        if not message.start:
            raise
        return Result(False, template(message.request.language, "rooms.error.disk"))


async def _answer(code: str, message: RoomRequest, sender: str) -> HttpReply:
    if message.since is not None:
        if not WAITS.allows(message.secret):
            raise BadRequest(429, "Too many requests.")
        has_news = await _wait_for_news(code, message)
        if not has_news or message.role == "lecturer":
            # The projector asks for its screen itself, with the picture as the lecturer has it.
            await asyncio.sleep(_GATHER_SECONDS if has_news else 0)
            return encode_answer(lambda: Result(has_news))
    make_reply = partial(_reply_or_explain, code, message, sender)
    answer = await scheduler.submit(_group_of(code, message), lambda: encode_answer(make_reply))
    if message.since is None:
        _wake(code, "lecturer")
        if message.role == "lecturer" and message.request.changes and message.request.kind == "page":
            _wake(code, "student")
    return answer


async def room_route(http: HttpRequest) -> Response:
    code, afterwards = http.query_params.get("room", ""), BackgroundTasks()

    async def answer(body: bytes) -> HttpReply:
        message = decode_request(RoomRequest, body)
        if message.role == "student" and len(body) > MAX_STUDENT_BYTES:
            raise BadRequest(413, f"A student's request may have at most {MAX_STUDENT_BYTES:,} bytes.")
        if message.start:
            afterwards.add_task(lecture.prepare, code)
        return await _answer(code, message, http.client.host if http.client else "")

    response = await respond(http, answer)
    response.background = afterwards
    return response
