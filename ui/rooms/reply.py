"""Every request to a room: who may make it, and what a screen shows that has no room to be in."""

import secrets

from core import InputError
from ui.frame.header import language_switch
from ui.frame.host import Host
from ui.frame.reply import reply
from ui.frame.visit import Visit
from ui.lectures.file import write_lecture
from ui.lectures.sources import lecture_in
from ui.rooms import lecturer, store, student
from ui.rooms.code import CODE_LENGTH, is_code
from ui.rooms.rate_limits import STARTS
from ui.rooms.store import Room
from ui.stage import widgets as w
from ui.stage.protocol import Reply, Request, Result, RoomRequest, RoomState, RoomStatus, Screen
from ui.stage.text import explain, speaking, t


def answer_room(code: str, message: RoomRequest, host: Host, sender: str = "") -> Reply:
    """`sender` is the network address from which the request came."""
    request, room = message.request, find_room(code)
    with speaking(request.language):
        if message.start:
            return _start_class(code, message, sender)
        if (request.kind, request.name) == ("download", "answers"):
            return lecturer.download_answers(room) if room and _has_key(room, message) else Result(False)
        if request.kind not in ("stage", "page"):
            return reply(request.but(modes={"lang": request.modes.lang}), host)
        if message.role == "student":
            return _student_screen(code, room, message, host)
        return _lecturer_screen(room, message, host)


def find_room(code: str) -> Room | None:
    return store.room_at(code) if is_code(code) else None


def news(code: str, message: RoomRequest) -> int | None:
    """Count the updates that concern this screen. None if it has no place in the room."""
    room = find_room(code)
    if room and message.role == "lecturer":
        return room.updates if _has_key(room, message) else None
    return room.phone_updates if room and store.seat_of(code, message.secret) else None


def _has_key(room: Room, message: RoomRequest) -> bool:
    return secrets.compare_digest(room.key, store.hashed(message.secret))


def _start_class(code: str, message: RoomRequest, sender: str) -> Result:
    try:
        if not STARTS.allows(sender):
            raise InputError("rooms.error.hasty")
        lecture = lecture_in(message.start, Visit(message.request, Host()).lecture)
        if not (lecture.stops and is_code(code)):
            raise InputError("rooms.error.empty")
        store.create(code, message.secret, message.request.language, write_lecture(lecture))
        if not ((room := store.room_at(code)) and _has_key(room, message)):
            raise InputError("rooms.error.hasty")
    except InputError as error:
        return Result(False, explain(error))
    return Result(True)


def _student_screen(code: str, room: Room | None, message: RoomRequest, host: Host) -> Screen:
    request = message.request
    if not room and message.since is not None:
        return _outside(request, t("rooms.over"), _leave_link())
    if not room:
        words = t("rooms.gone" if code else "rooms.type_code")
        return _outside(request, words, _code_form(request, code), _leave_link())
    try:
        return student.answer_student(room, message, host)
    except InputError as error:
        if error.key not in ("rooms.error.closed", "rooms.error.full"):
            raise
        return _outside(request, explain(error), state="waiting")


def _lecturer_screen(room: Room | None, message: RoomRequest, host: Host) -> Screen:
    request = message.request
    if not room:
        saved = w.wrap(w.download(t("rooms.download_kept"), "answers", classes="primary"))
        return _outside(request, t("rooms.lost", hours=store.HOURS_KEPT), saved, _leave_link(), state="lost")
    if not _has_key(room, message):
        return _outside(request, t("rooms.not_yours"), _leave_link())
    screen = lecturer.answer_lecturer(room, request, host)
    return screen or _outside(request, t("rooms.ended"), _leave_link(), state="ended")


def _outside(request: Request, words: str, *views: w.View, state: RoomState = "outside") -> Screen:
    bar = w.el("div", "toolbar seat", w.el("h1", "", t("home.title")), language_switch())
    return Screen(
        "slide",
        "",
        {"lang": request.modes.lang},
        request.language,
        w.el("div", "lead prompt", w.prose(words), role="alert"),
        w.el("div", "column", *views, key="outside"),
        room=RoomStatus(state),
        header=w.el("header", "header", bar),
    )


def _leave_link() -> w.View:
    return w.wrap(w.el("a", "command", t("rooms.leave"), href="./", target="_top"))


def _code_form(request: Request, code: str) -> w.View:
    words = t("rooms.code")
    box = w.el(
        "input",
        type="text",
        name="room",
        value=code[: 2 * CODE_LENGTH],
        placeholder=words,
        aria_label=words,
        autocomplete="off",
        autocapitalize="characters",
        required=True,
    )
    language = w.el("input", type="hidden", name="lang", value=request.modes.lang)
    join = w.command(t("rooms.join"), {}, classes="primary", type="submit")
    return w.el("form", "choices", box, language, join, action="join")
