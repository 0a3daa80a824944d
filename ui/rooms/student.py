"""A student's request: it seats them, takes their answer, and gives their screen."""

from dataclasses import replace

from core import InputError
from ui.frame.header import language_switch
from ui.frame.host import Host
from ui.rooms import lecture, store
from ui.rooms.activity import Activity, alias
from ui.rooms.rate_limits import ANSWERS
from ui.rooms.screens import Viewpoint, render_screen
from ui.rooms.store import Room
from ui.stage import widgets as w
from ui.stage.changes import SceneState
from ui.stage.course import LESSONS
from ui.stage.protocol import RoomRequest, RoomStatus, Screen
from ui.stage.text import explain, t


def _find_seat(room: Room, secret: str) -> int:
    """Return a browser's seat, and give it one if it is new and the door is open."""
    if seat := store.seat_of(room.code, secret):
        return seat
    if room.state.closed:
        raise InputError("rooms.error.closed")
    with store.transaction():
        return store.admit(room.code, secret)


def _record_answer(room: Room, seat: int, activity: Activity, state: SceneState, stamp: float) -> None:
    if not ANSWERS.allows(f"{room.code} {seat}"):
        raise InputError("rooms.error.hasty")
    if answer := activity.mark(state.scene, seat):
        with store.transaction():
            # Marking takes a moment, in which the lecturer may have revealed.
            if (now := store.room_at(room.code)) and now.phone_updates == room.phone_updates:
                store.enter(room, seat, answer, stamp)


def _header(room: Room, seat: int) -> w.View:
    state, menu = room.state, None
    place = f"{state.index + 1} / {len(lecture.stops_of(room))}"
    if state.exploring:
        place, menu = t("rooms.exploring"), lecture.playground_menu()
    if state.round > 1:
        place += f" · {t('rooms.round', number=state.round)}"
    who = w.el("div", "who", w.el("b", "", alias(seat), data_alias=seat), w.el("span", "stop-number", place))
    return w.el(
        "header", "header", w.el("div", "toolbar seat", menu, who, *w.undo_buttons(), language_switch())
    )


def answer_student(room: Room, message: RoomRequest, host: Host) -> Screen:
    request, seat = message.request, _find_seat(room, message.secret)
    activity, is_open, is_exploring = lecture.activity_of(room), lecture.is_open(room), room.state.exploring
    mine, refusal = store.entry_of(room, seat), None
    page, query = lecture.landing(room, mine)
    has_answer = any(change.is_answer for change in request.changes)
    # A screen of an earlier version is brought up to date, and what was done on it is dropped.
    if request.version == room.phone_updates and request.page in (LESSONS if is_exploring else [page]):
        state = lecture.apply_gestures(room, request, request.changes)
        page, query, refusal = request.page, state.query, state.refusal
        try:
            if is_open and has_answer:
                _record_answer(room, seat, activity, state, message.stamp)
                mine = store.entry_of(room, seat)
        except InputError as error:
            refusal = error
    elif has_answer and not (mine and room.state.is_revealed):
        refusal = InputError("rooms.too_late")
    viewpoint = Viewpoint(
        None if is_exploring else activity, page, query, request.language, activity.shared_seat(seat)
    )
    if is_open:
        status = "waiting" if not mine else "sent" if activity.is_sent(query, mine) else "changed"
        viewpoint = viewpoint._replace(status=status)
    elif activity.ask and not is_exploring:
        counted = mine._replace(seat=viewpoint.seat) if mine and not mine.removed else None
        viewpoint = viewpoint._replace(votes=lecture.votes_of(room), mine=counted)
    return replace(
        render_screen(room, viewpoint, request, host),
        modes={"lang": request.modes.lang},
        message=explain(refusal) if refusal else "",
        step=f"{room.state.index} {room.state.round} {is_open}",
        room=RoomStatus(version=room.phone_updates, news=room.phone_updates),
        header=_header(room, seat),
    )
