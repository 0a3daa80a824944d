"""A student's request: it seats them, takes their answer, and gives their screen."""

from typing import Any

from core import InputError
from ui.frame.reply import Request
from ui.frame.toolbar import language_switch
from ui.rooms import lesson, store
from ui.rooms.activity import Activity, alias
from ui.rooms.allowance import ANSWERS
from ui.rooms.lesson import PLAYGROUNDS, Screen
from ui.rooms.store import Room
from ui.stage import reply as stage
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.scene import PROGRESS
from ui.stage.text import explain, t


def played_on(room: Room, request: Request, page: str, scene: str, language: str) -> stage.Played:
    """The scene after a screen's own gestures, none of which may make it another step."""
    changes = [
        change
        for change in request.changes
        if (change.page, change.go, change.scene) == (page, None, None)
        and change.call[:1] != ("room",)
        and not any(path.partition(".")[0] in PROGRESS for path in change.edits)
    ]
    return stage.play(stage.Request(page, scene, changes, Context(language, sealed=lesson.is_open(room))))


def _seated(room: Room, secret: str) -> int:
    if seat := store.seat_of(room.code, secret):
        return seat
    if room.state.closed:
        raise InputError("rooms.error.closed")
    with store.transaction():
        return store.admit(room.code, secret)


def _take(room: Room, seat: int, activity: Activity, played: stage.Played, stamp: float) -> None:
    if not ANSWERS.allows(f"{room.code} {seat}"):
        raise InputError("rooms.error.hasty")
    if given := activity.marked(played.scene, seat):
        with store.transaction():
            # Marking takes a moment, in which the lecturer may have revealed.
            if (now := store.room_at(room.code)) and now.beat == room.beat:
                store.enter(room, seat, given, stamp)


def _toolbar(room: Room, seat: int, context: Context) -> w.View:
    links = (w.link(page, t(f"{page}.title")) for page in PLAYGROUNDS)
    place = (
        t("rooms.exploring")
        if room.state.exploring
        else f"{room.state.index + 1} / {len(lesson.stops_of(room))}"
    )
    place += f" · {t('rooms.round', number=room.state.round)}" * (room.state.round > 1)
    toolbar = w.el(
        "div",
        "toolbar seat",
        w.popup(t("app.menu"), "menu", "menu", *links, role="navigation") if room.state.exploring else None,
        w.el("div", "who", w.el("b", "", alias(seat), data_alias=seat), w.el("span", "stop-number", place)),
        w.command(t("app.undo"), {"undo": True}, "undo"),
        language_switch(context),
    )
    return w.el("header", "header", toolbar)


def reply(room: Room, request: Request, secret: str, stamp: float) -> dict[str, Any]:
    seat, activity = _seated(room, secret), lesson.activity_of(room)
    context, is_open = request.modes.context(request.locale), lesson.is_open(room)
    mine, said = store.entry_of(room, seat), ""
    page, scene = lesson.opening(room, mine)
    answers = any(change.call[:1] in (("respond",), ("respond_in",)) for change in request.changes)
    # A screen that shows an earlier beat is brought up to date, and what was done on it is dropped.
    if request.modes.stop == str(room.beat) and request.page in (
        PLAYGROUNDS if room.state.exploring else [page]
    ):
        page = request.page
        played = played_on(room, request, page, request.scene, context.language)
        scene, refusal = played.spelling, played.refusal
        try:
            if is_open and answers:
                _take(room, seat, activity, played, stamp)
                mine = store.entry_of(room, seat)
        except InputError as error:
            refusal = error
        said = explain(refusal) if refusal else ""
    elif answers and not (mine and room.state.is_revealed):
        said = t("rooms.too_late")
    screen = Screen(
        None if room.state.exploring else activity, page, scene, context.language, activity.standing_for(seat)
    )
    if is_open:
        screen = screen._replace(
            status="waiting" if not mine else "sent" if activity.is_sent(scene, mine) else "changed"
        )
    elif screen.activity and activity.ask:
        shared = mine and mine._replace(seat=screen.seat)
        screen = screen._replace(votes=lesson.votes_of(room), mine=None if mine and mine.removed else shared)
    return lesson.seen(screen) | {
        "frame": _toolbar(room, seat, context),
        "page": page,
        "scene": scene,
        "said": said,
        "step": f"{room.state.index} {room.state.round} {is_open}",
        "modes": {"lang": request.modes.lang, "stop": str(room.beat)},
        "news": room.beat,
    }
