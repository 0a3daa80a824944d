"""A room's lecture as activities, and the scenes that its screens are on."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from core import InputError
from core.cache import CachedFunction, cached
from ui.lectures.file import read_lecture
from ui.lectures.lecture import Stop
from ui.rooms import store
from ui.rooms.activity import Activity, Votes
from ui.rooms.drawings import Drawings
from ui.rooms.points import Points
from ui.rooms.store import Entry, Room
from ui.rooms.tastes import Tastes
from ui.stage import widgets as w
from ui.stage.changes import SceneState, open_scene
from ui.stage.course import LESSONS
from ui.stage.lesson import Context
from ui.stage.protocol import Change, Request
from ui.stage.scene import STEP_FIELDS
from ui.stage.text import speaking, t

_TOGETHER = {
    ("unit_balls", "circle"): Points,
    ("digits", "draw"): Drawings,
    ("feature_table", "friends"): Tastes,
}


@cached(megabytes=10, key=lambda room: (room.code, room.key))
def stops_of(room: Room) -> tuple[Stop, ...]:
    return read_lecture(store.lecture_of(room.code), check_scenes=False).stops


@cached(megabytes=4)
def _activity(stop: Stop, language: str) -> Activity:
    return _TOGETHER.get((stop.page, stop.step), Activity)(stop, language)


def activity_of(room: Room, index: int | None = None) -> Activity:
    return _activity(stops_of(room)[room.state.index if index is None else index], room.language)


@cached(megabytes=10, key=lambda room: room.as_phones_see_it)
def votes_of(room: Room) -> Votes:
    """Collect a revealed stop's entries, which change only with an update of the phones."""
    return Votes(store.entries(room.code, room.state.index), room.state, room.as_phones_see_it)


CACHED: list[CachedFunction[..., Any]] = [stops_of, _activity, votes_of]


def prepare(code: str) -> None:
    """Load what the stops need while the students scan, so that the first to answer does not wait for it."""
    if room := store.room_at(code):
        for index in range(len(stops_of(room))):
            with speaking(room.language), suppress(InputError):
                if (activity := activity_of(room, index)).ask:
                    activity.mark(activity.simulate(Random(0), 1), 1)


def is_open(room: Room) -> bool:
    return bool(activity_of(room).ask) and not (room.state.is_revealed or room.state.exploring)


def landing(room: Room, mine: Entry | None) -> tuple[str, str]:
    """Return the page and the scene on which a screen lands."""
    activity = activity_of(room)
    if room.state.exploring:
        # The scene of a question that is still open would show its answer.
        query = "" if activity.ask and not room.state.is_revealed else activity.playground_query
        return (activity.page, query) if activity.page in LESSONS else (LESSONS[0], "")
    return activity.page, activity.query_for(mine) if is_open(room) else activity.solution_query


def apply_gestures(room: Room, request: Request, changes: Sequence[Change]) -> SceneState:
    """Make a screen's own changes to its scene, leaving out any that would turn it into another step."""
    allowed = [
        change
        for change in changes
        if change.target == "scene"
        and change.page in (None, request.page)
        and not (change.reset or change.load is not None)
        and not any(path.partition(".")[0] in STEP_FIELDS for path in change.edits)
    ]
    return open_scene(request.page, request.query, Context(request.language, sealed=is_open(room)), allowed)


def playground_menu() -> w.View:
    links = (w.link(page, t(f"{page}.title")) for page in LESSONS)
    return w.popup(t("app.menu"), "menu", "menu", *links, role="navigation")
