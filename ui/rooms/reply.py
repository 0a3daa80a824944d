"""Every request to a room: who may make it, and what a screen shows that has no room to be in."""

import secrets
from typing import Annotated, Any, Literal

from pydantic import Field

from core import InputError
from ui.frame import reply as frame
from ui.frame.share_link import Address
from ui.frame.toolbar import language_switch
from ui.lectures.file import write_lecture
from ui.lectures.shelf import lecture_in
from ui.rooms import lecturer, store, student
from ui.rooms.allowance import STARTS
from ui.rooms.code import CODE_LENGTH, is_code
from ui.rooms.store import Room
from ui.stage import widgets as w
from ui.stage.reply import Spelling
from ui.stage.scene import Record
from ui.stage.text import explain, speaking, t

STARTED = {"started": True}


class Letter(Record):
    role: Literal["student", "lecturer"]
    secret: Annotated[
        str, Field(min_length=20, max_length=100)
    ]  # made by the browser, and never in an address
    request: frame.Request
    stamp: float = 0  # the sender's clock, which orders their own answers
    start: Spelling = ""  # the lecture to open a room for, as an address names it
    since: int | None = None  # wait until the room's news is another than this


def news(code: str, letter: Letter) -> int | None:
    """What `since` is compared with. None for a screen that has no place in this room."""
    room = store.room_at(code) if is_code(code) else None
    if room and letter.role == "lecturer":
        return room.tick if _has_key(room, letter) else None
    return room.beat if room and store.seat_of(code, letter.secret) else None


def _has_key(room: Room, letter: Letter) -> bool:
    return secrets.compare_digest(room.key, store.hashed(letter.secret))


def _start(code: str, letter: Letter, address: str, language: str) -> dict[str, Any]:
    request = letter.request
    if not STARTS.allows(address):
        raise InputError("rooms.error.hasty")
    lecture = lecture_in(letter.start, frame.own_lecture(request))
    if not (lecture.stops and is_code(code)):
        raise InputError("rooms.error.empty")
    store.create(code, letter.secret, language, write_lecture(lecture))
    if not ((room := store.room_at(code)) and _has_key(room, letter)):
        raise InputError("rooms.error.hasty")
    return STARTED


def _outside(request: frame.Request, words: str, *views: w.View, **more: Any) -> dict[str, Any]:
    title = w.el("h1", "", t("home.title"))
    bar = w.el("div", "toolbar seat", title, language_switch(request.modes.context(request.locale)))
    return {
        "page": "slide",
        "scene": "",
        "modes": {"lang": request.modes.lang},
        "frame": w.el("header", "header", bar),
        "lead": w.el("div", "lead prompt", w.prose(words), role="alert"),
        "stage": w.el("div", "column", *views, key="outside"),
        **more,
    }


def _code_form(request: frame.Request, code: str) -> w.View:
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
    return w.el(
        "form",
        "choices",
        box,
        language,
        w.command(t("rooms.join"), {}, classes="primary", type="submit"),
        action="join",
    )


def _within(code: str, letter: Letter, host: frame.Host) -> dict[str, Any]:
    request, room = letter.request, store.room_at(code) if is_code(code) else None
    leave = w.wrap(w.el("a", "command", t("rooms.leave"), href="./", target="_top"))
    if letter.role == "student":
        if not room and letter.since is not None:
            return _outside(request, t("rooms.over"), leave)
        if not room:
            return _outside(
                request, t("rooms.gone" if code else "rooms.type_code"), _code_form(request, code), leave
            )
        try:
            return student.reply(room, request, letter.secret, letter.stamp)
        except InputError as error:
            if error.key not in ("rooms.error.closed", "rooms.error.full"):
                raise
            return _outside(request, explain(error), knocks=True)
    if room and not _has_key(room, letter):
        return _outside(request, t("rooms.not_yours"), leave)
    if not room:
        saved = w.wrap(w.command(t("rooms.download_kept"), {"wish": "answers"}, classes="primary"))
        return _outside(request, t("rooms.lost", hours=store.HOURS_KEPT), saved, leave, lost=True)
    where = Address(str(request.home or "/"), host.addresses(), 0)
    return lecturer.reply(room, request, where) or _outside(request, t("rooms.ended"), leave, ended=True)


def reply(code: str, letter: Letter, host: frame.Host, address: str = "") -> dict[str, Any]:
    """`address` is the sender's."""
    request = letter.request
    if request.wish in ("python", "file"):
        return frame.reply(request.but(modes={"lang": request.modes.lang}))
    language = request.modes.context(request.locale).language
    with speaking(language):
        if not letter.start:
            return {"language": language, "presenting": False} | _within(code, letter, host)
        try:
            return _start(code, letter, address, language)
        except InputError as error:
            return {"said": explain(error)}
