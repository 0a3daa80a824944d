"""The lecturer's request: it makes their moves, and gives the projector's screen."""

import secrets
from dataclasses import replace
from random import Random
from typing import Any

from pydantic import validate_call

from core import InputError
from ui.frame.host import Host
from ui.frame.share_link import Address
from ui.rooms import answers_csv, lecture, projector, screens, store, tastes
from ui.rooms.screens import Viewpoint, render_screen
from ui.rooms.store import Room
from ui.stage.course import LESSONS
from ui.stage.protocol import Change, Download, Request, RoomStatus, Screen
from ui.stage.scene import Index, Malformed, StaleChange
from ui.stage.text import explain

SIMULATED_STUDENTS = 30


def forget_rooms() -> None:
    """Empty the caches, since nothing of a deleted room may stay in memory."""
    for function in (*lecture.CACHED, screens.render_shared, tastes.map_tastes):
        function.cache.discard()


@validate_call
def _remove(room: Any, seat: Index, is_removed: bool) -> None:
    store.set_removed(room, seat, is_removed)


def _make_move(room: Room, change: Change) -> None:
    state, changes_results = room.state, False
    if change.go:
        asks, is_current = bool(lecture.activity_of(room).ask), change.seen in (None, state.position)
        state = state.after_press(change.go, len(lecture.stops_of(room)), asks=asks, is_current=is_current)
    elif change.call[1:2] == ("remove",):
        _remove(room, *change.call[2:])
        changes_results = True
    else:
        state = change.apply_to(state)
    if state.rehearsing != room.state.rehearsing:
        _seat_the_simulated(room, state.rehearsing)
        changes_results = True
    reaches_phones = state.on_phones != room.state.on_phones or (changes_results and state.is_revealed)
    store.move(room, state, reaches_phones=reaches_phones)


def _seat_the_simulated(room: Room, are_wanted: bool) -> None:
    if not are_wanted:
        store.dismiss_simulated(room.code)
        return
    for _ in range(SIMULATED_STUDENTS):
        store.admit(room.code, secrets.token_hex(), simulated=True)


def _let_the_simulated_answer(room: Room) -> None:
    activity = lecture.activity_of(room)
    for seat in store.simulated_seats(room.code) if lecture.is_open(room) else ():
        random = Random(f"{room.state.index} {room.state.round} {seat}")
        if not store.entry_of(room, seat) and (
            answer := activity.mark(activity.simulate(random, seat), seat)
        ):
            with store.transaction():
                store.enter(room, seat, answer, 0)


def _make_moves(room: Room, request: Request) -> tuple[Room | None, str]:
    """Return the room after the moves, and why one was refused.

    They count only if they were made on the latest screen, so one that is sent twice is made once.
    """
    refusal, version = "", request.version
    for change in (each for each in request.changes if each.go or each.target == "room"):
        is_end = change.call[1:] == ("end",)
        try:
            with store.transaction():
                if not (now := store.room_at(room.code)) or now.moves != version:
                    break
                if not is_end:
                    _make_move(now, change)
                    version = now.moves + 1
        except StaleChange:
            continue
        except Malformed:
            raise
        except InputError as error:
            refusal = explain(error)
        if is_end:
            store.delete(room.code)
            forget_rooms()
        elif moved := store.room_at(room.code):
            _let_the_simulated_answer(moved)
    return store.room_at(room.code), refusal


def download_answers(room: Room) -> Download:
    return Download("answers.csv", answers_csv.HEADING + answers_csv.lines(room, store.entries(room.code)))


def answer_lecturer(before: Room, request: Request, host: Host) -> Screen | None:
    """Returns None once the class has ended."""
    room, refusal = _make_moves(before, request)
    if not room:
        return None
    state, activity = room.state, lecture.activity_of(room)
    page, query = lecture.landing(room, None)
    # A weight or a removal must not take away what the lecturer has made of the picture.
    is_same = request.version == before.moves and lecture.landing(before, None) == (page, query)
    if is_same and request.page in (LESSONS if state.exploring else [page]):
        changed = lecture.apply_gestures(
            room, request, [each for each in request.changes if not each.is_answer]
        )
        page, query = request.page, changed.query
        refusal = refusal or (explain(changed.refusal) if changed.refusal else "")
    viewpoint = Viewpoint(None if state.exploring else activity, page, query, request.language, 0)
    if lecture.is_open(room):
        viewpoint = viewpoint._replace(status="class")
    elif activity.ask and not state.exploring:
        viewpoint = viewpoint._replace(votes=lecture.votes_of(room))
    where = Address(str(request.home or "/"), host.addresses(), 0)
    entries = (
        store.entries(room.code, state.index) if request.kind == "page" or state.screen == "entries" else []
    )
    if state.screen == "stop":
        screen = render_screen(room, viewpoint, request, host)
    else:
        screen = Screen(
            page, query, {}, request.language, *projector.cover(room, where, entries), presenting=True
        )
    screen = replace(
        screen, modes={"lang": request.modes.lang}, message=refusal, room=RoomStatus(version=room.moves)
    )
    if request.kind == "stage":
        return screen
    answers = {-1: answers_csv.HEADING, state.index: answers_csv.lines(room, entries)}
    return replace(
        screen,
        room=RoomStatus(version=room.moves, news=room.updates, answers=answers),
        position=state.position,
        header=projector.header(room, where, entries),
    )
