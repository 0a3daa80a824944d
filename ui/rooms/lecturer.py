"""The lecturer's request: it makes their moves, and gives the projector's screen."""

import secrets
from random import Random
from typing import Any

from pydantic import validate_call

from core import InputError
from ui.frame.reply import Change, Request
from ui.frame.share_link import Address
from ui.rooms import desk, lesson, sheet, store
from ui.rooms.lesson import PLAYGROUNDS, Screen
from ui.rooms.state import State
from ui.rooms.store import Room
from ui.rooms.student import played_on
from ui.stage.lesson import File
from ui.stage.scene import Gone, Index, Malformed
from ui.stage.text import explain

SIMULATED_STUDENTS = 30


@validate_call
def _remove(room: Any, seat: Index, is_removed: bool) -> None:
    store.set_removed(room, seat, is_removed)


def _spot(state: State) -> str:
    return f"{state.index} {state.screen} {state.is_revealed}"


def _make(room: Room, change: Change) -> None:
    state, is_seen = room.state, False
    if change.go is not None:
        # A press that was made before a question or its results came on screen must not pass them unseen.
        if (
            change.go == 1
            and (lesson.is_open(room) or state.just_revealed)
            and change.on not in (None, _spot(state))
        ):
            return
        state = state.clicked(change.go, len(lesson.stops_of(room)), bool(lesson.activity_of(room).ask))
    elif change.call[1:2] == ("remove",):
        _remove(room, *change.call[2:])
        is_seen = state.is_revealed
    else:
        state = Change(page=change.page, call=change.call[1:]).made_to(state)
    _seat_the_simulated(room, state)
    is_seen |= state.is_revealed and state.rehearsing != room.state.rehearsing
    store.move(room, state, is_seen=is_seen or state.on_phones != room.state.on_phones)


def _seat_the_simulated(room: Room, state: State) -> None:
    if state.rehearsing and not room.state.rehearsing:
        for _ in range(SIMULATED_STUDENTS):
            store.admit(room.code, secrets.token_hex(), simulated=True)
    elif room.state.rehearsing and not state.rehearsing:
        store.dismiss_simulated(room.code)


def _let_the_simulated_answer(room: Room) -> None:
    activity = lesson.activity_of(room)
    for seat in store.simulated_seats(room.code) if lesson.is_open(room) else ():
        random = Random(f"{room.state.index} {room.state.round} {seat}")
        if not store.entry_of(room, seat) and (
            given := activity.marked(activity.simulated(random, seat), seat)
        ):
            with store.transaction():
                store.enter(room, seat, given, 0)


def _moved(room: Room, request: Request) -> tuple[Room | None, str]:
    """The room after the moves, and why one was refused. They count only if made on the latest screen."""
    said, turn = "", request.modes.stop
    for change in (each for each in request.changes if each.go is not None or each.call[:1] == ("room",)):
        try:
            with store.transaction():
                if not (now := store.room_at(room.code)) or str(now.turn) != turn:
                    break
                if change.call[1:] != ("end",):
                    _make(now, change)
                    turn = str((store.room_at(room.code) or now).turn)
        except Gone:
            continue
        except Malformed:
            raise
        except InputError as error:
            said = explain(error)
        if change.call[1:] == ("end",):
            store.delete(room.code)
            lesson.forget()
        elif moved := store.room_at(room.code):
            _let_the_simulated_answer(moved)
    return store.room_at(room.code), said


def reply(before: Room, request: Request, where: Address) -> dict[str, Any] | None:
    """None once the class has ended."""
    if request.wish == "answers":
        return {"file": File("answers.csv", sheet.HEADING + sheet.lines(before, store.entries(before.code)))}
    room, said = _moved(before, request)
    if not room:
        return None
    state, activity, context = room.state, lesson.activity_of(room), request.modes.context(request.locale)
    page, scene = lesson.opening(room, None)
    # A weight or a removal must not take away what the lecturer has made of the picture.
    is_same = request.modes.stop == str(before.turn) and lesson.opening(before, None) == (page, scene)
    if is_same and request.page in (PLAYGROUNDS if state.exploring else [page]):
        gestures = request.but(
            changes=[each for each in request.changes if each.call[:1] not in (("respond",), ("respond_in",))]
        )
        page, played = request.page, played_on(room, gestures, request.page, request.scene, context.language)
        scene, said = played.spelling, said or (explain(played.refusal) if played.refusal else "")
    screen = Screen(None if state.exploring else activity, page, scene, context.language, 0)
    if lesson.is_open(room):
        screen = screen._replace(status="class")
    elif screen.activity and activity.ask:
        screen = screen._replace(votes=lesson.votes_of(room))
    message: dict[str, Any] = {
        "page": page,
        "scene": scene,
        "said": said,
        "modes": {"lang": request.modes.lang, "stop": str(room.turn)},
    }
    entries = (
        store.entries(room.code, state.index) if request.wish == "frame" or state.screen == "entries" else []
    )
    message |= lesson.seen(screen) if state.screen == "stop" else desk.cover(room, where, entries)
    if request.wish == "frame":
        message |= {
            "frame": desk.toolbar(room, where, entries, context),
            "news": room.tick,
            "spot": _spot(state),
        }
        message["sheet"] = {-1: sheet.HEADING, state.index: sheet.lines(room, entries)}
    return message | {"presenting": True}
