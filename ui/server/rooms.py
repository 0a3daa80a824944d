"""POST api/room?room=<code>. A request that waits for news is held here, and costs nothing meanwhile."""

import asyncio
import signal
import sqlite3
import threading
import time
from contextlib import suppress
from types import FrameType
from weakref import WeakValueDictionary

from pydantic import ValidationError
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import Response

from core.assets import template
from ui.frame.reply import Host, encoded
from ui.rooms import lesson
from ui.rooms import reply as rooms
from ui.rooms.allowance import WAITS
from ui.server.answer import addresses, answered, malformed, refused
from ui.server.route import body_of, packed, workers

MAX_STUDENT_BYTES = 200_000

_STARTED = encoded(rooms.STARTED)
_HOLD_SECONDS = 20  # less than a proxy's patience
_GATHER_SECONDS = 0.2  # so that a burst of answers reaches the projector as a few counts

# By room and role. A bell is rung once, and goes when nobody waits for it.
_bells: WeakValueDictionary[tuple[str, str], asyncio.Event] = WeakValueDictionary()
_stopping = threading.Event()


def _ring(code: str, *roles: str) -> None:
    for role in roles:
        if bell := _bells.pop((code, role), None):
            bell.set()


def let_go_on(signal_number: int) -> None:
    """The server does not stop while it holds a request."""
    loop, stop = asyncio.get_running_loop(), signal.getsignal(signal_number)
    if not callable(stop) or threading.current_thread() is not threading.main_thread():
        return

    def let_go(number: int, frame: FrameType | None) -> None:
        _stopping.set()
        for bell in list(_bells.values()):
            loop.call_soon_threadsafe(bell.set)
        stop(number, frame)

    signal.signal(signal_number, let_go)


async def _has_news(code: str, letter: rooms.Letter) -> bool:
    end = time.monotonic() + _HOLD_SECONDS
    with suppress(TimeoutError):
        while rooms.news(code, letter) == letter.since:
            if _stopping.is_set():
                return False
            bell = _bells.setdefault((code, letter.role), asyncio.Event())
            async with asyncio.timeout(end - time.monotonic()):
                await bell.wait()
        return True
    return False


def _answer(code: str, letter: rooms.Letter, address: str) -> tuple[int, bytes]:
    def reply() -> dict[str, object]:
        try:
            return rooms.reply(code, letter, Host(addresses=addresses), address)
        except (OSError, sqlite3.OperationalError):
            if not letter.start:
                raise
            return {
                "said": template(
                    letter.request.modes.context(letter.request.locale).language, "rooms.error.disk"
                )
            }

    return answered(reply)


async def room_route(request: Request) -> Response:
    code, body = request.query_params.get("room", ""), await body_of(request)
    try:
        letter = rooms.Letter.model_validate_json(body)
    except ValidationError as error:
        return packed(request, *malformed(body, error))
    if letter.role == "student" and len(body) > MAX_STUDENT_BYTES:
        return packed(
            request, *refused(413, f"A student's request may have at most {MAX_STUDENT_BYTES:,} bytes.")
        )
    if letter.since is not None:
        if not WAITS.allows(letter.secret):
            return packed(request, *refused(429, "Too many requests."))
        has_news = await _has_news(code, letter)
        if not has_news or letter.role == "lecturer":
            await asyncio.sleep(_GATHER_SECONDS * has_news)
            return packed(request, 200, b'{"stale":true}' if has_news else b"{}")
    start, address = time.perf_counter(), request.client.host if request.client else ""
    status, message = await workers.do(lambda: _answer(code, letter, address))
    if letter.since is None:
        moves = letter.role == "lecturer" and letter.request.changes
        _ring(code, "lecturer", *["student"] * bool(moves and letter.request.wish == "frame"))
    response = packed(request, status, message, start)
    if message == _STARTED:
        response.background = BackgroundTask(lesson.prepare, code)
    return response
