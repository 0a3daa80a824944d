"""A room's lecture as activities, and the stage of one. What many students see alike is drawn once."""

from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from core import InputError
from ui.lectures.file import read_lecture
from ui.lectures.lecture import Stop
from ui.rooms import store
from ui.rooms.activity import Activity, Votes
from ui.rooms.drawings import Drawings
from ui.rooms.points import Points
from ui.rooms.state import State
from ui.rooms.store import Entry, Room
from ui.rooms.tastes import Tastes, charted
from ui.stage import coach
from ui.stage import reply as stage
from ui.stage import widgets as w
from ui.stage.course import LESSONS, view_of
from ui.stage.lesson import Context
from ui.stage.step import CHECKED, Number
from ui.stage.text import speaking, t

PLAYGROUNDS = [page for page in LESSONS if page != "your_data"]  # which needs Streamlit

_TOGETHER = {
    ("unit_balls", "circle"): Points,
    ("digits", "draw"): Drawings,
    ("feature_table", "friends"): Tastes,
}


@lru_cache(maxsize=32)
def _stops(code: str, key: str) -> tuple[Stop, ...]:
    return read_lecture(store.lecture_of(code), check_scenes=False).stops


def stops_of(room: Room) -> tuple[Stop, ...]:
    return _stops(room.code, room.key)


@lru_cache(maxsize=256)
def _activity(stop: Stop, language: str) -> Activity:
    return _TOGETHER.get((stop.page, stop.step), Activity)(stop, language)


def activity_of(room: Room, index: int | None = None) -> Activity:
    return _activity(stops_of(room)[room.state.index if index is None else index], room.language)


@lru_cache(maxsize=32)
def _votes(code: str, key: str, beat: int, state: str) -> Votes:
    now = State.model_validate_json(state)
    return Votes(store.entries(code, now.index), now)


def votes_of(room: Room) -> Votes:
    """Once a stop is revealed, its entries change only with the room's beat."""
    return _votes(room.code, room.key, room.beat, room.state.on_phones.model_dump_json())


def prepare(code: str) -> None:
    """Loads what the stops need while the students scan, so that the first to answer does not wait for it."""
    if room := store.room_at(code):
        for index in range(len(stops_of(room))):
            with speaking(room.language), suppress(InputError):
                if (activity := activity_of(room, index)).ask:
                    activity.marked(activity.simulated(Random(0), 1), 1)


def forget() -> None:
    """Nothing of a deleted room may stay in memory."""
    for cached in (_stops, _activity, _votes, charted, seen):
        cached.cache_clear()


def is_open(room: Room) -> bool:
    return bool(activity_of(room).ask) and not (room.state.is_revealed or room.state.exploring)


def opening(room: Room, mine: Entry | None) -> tuple[str, str]:
    """The page and the scene on which a screen lands."""
    activity = activity_of(room)
    if room.state.exploring:
        # The scene of a question that is still open would show its answer.
        scene = "" if activity.ask and not room.state.is_revealed else activity.free
        return (activity.page, scene) if activity.page in PLAYGROUNDS else (PLAYGROUNDS[0], "")
    return activity.page, activity.reopened(mine) if is_open(room) else activity.told


class Screen(NamedTuple):
    """All that decides a stage."""

    activity: Activity | None  # None while the class explores
    page: str
    scene: str
    language: str
    seat: int  # 0 is the projector; students who see the same share a number
    status: str = ""  # of an answer that is still open
    votes: Votes | None = None  # once they are revealed
    mine: Entry | None = None


def _asking(screen: Screen, activity: Activity, played: stage.Played) -> w.View:
    assert played.attempt
    send = w.command(t("rooms.send"), coach.responding(played.attempt, CHECKED), classes="primary")
    # The box may hold another number by now, and a task may look finished before it is sent.
    words = t(f"rooms.status.{screen.status}")
    if screen.status == "sent" and isinstance(activity.ask, Number):
        words = t("rooms.status.sent_number", answer=played.scene.answer)
    elif screen.status == "waiting" and activity.needs_send:
        words = t("rooms.status.unsent")
    status = w.el(
        "p",
        f"verdict toned {'green' if screen.status == 'sent' else 'muted'}",
        words,
        data_status=screen.status,
    )
    return w.el(
        "div",
        "coach asking",
        w.el("div", "choices", send)
        if activity.needs_send and screen.seat
        else activity.inputs(played.attempt, screen.seat),
        w.el("div", "reply", status, role="status"),
    )


def _telling(screen: Screen, activity: Activity) -> w.View | None:
    votes, mine, own = screen.votes, screen.mine, []
    if votes and screen.seat:
        own = activity.about(mine, votes) if mine else [w.prose(t("rooms.yours.none"))]
    tone = {"right": "green", "wrong": "orange"}.get(mine.mark.partition(" ")[0] if mine else "", "ink")
    takeaway = activity.takeaway()
    parts = [
        w.el("div", f"verdict toned {tone}", *own, data_verdict=mine.mark if mine else "") if own else None,
        activity.tally(votes) if votes else None,
        w.el("div", "takeaway", *takeaway, data_takeaway=True) if takeaway else None,
    ]
    return w.el("div", "coach telling" + " results" * bool(votes), *parts) if any(parts) else None


@lru_cache(maxsize=256)
def seen(screen: Screen) -> dict[str, Any]:
    activity, page, seat = screen.activity, screen.page, screen.seat
    outer = Context(screen.language, presenting=not seat, sealed=bool(screen.status))
    asked = stage.Request(page, screen.scene, context=outer)
    if activity is None:
        _, view, lead = stage.reply(asked)
        return {"stage": view, "lead": lead}
    played = stage.play(asked)
    context = played.attempt.context(outer) if played.attempt else outer
    panel: w.View | None
    if screen.status:
        drawn, panel = activity.asking(played, context, seat), _asking(screen, activity, played)
    elif screen.votes:
        drawn, panel = (
            activity.telling(played, context, screen.votes, screen.mine, seat),
            _telling(screen, activity),
        )
    else:
        drawn, panel = stage.drawn(page, played, context), _telling(screen, activity)
    if not view_of(page):
        # Streamlit draws this lesson, and a class does without Streamlit.
        way = w.el("a", "command", t("rooms.open_page"), href=f"{page}?{screen.scene}", target="_blank")
        drawn, context = (
            w.Stage(side=[] if screen.status else [w.wrap(way)]),
            context._replace(parts=frozenset()),
        )
    if type(activity) is not Activity:
        context = context._replace(parts=frozenset({"taste"}), hidden=False)
    is_locked = played.attempt and played.attempt.is_locked
    view = stage.staged(page, played, context, drawn, panel)
    return {
        "stage": view,
        "lead": activity.prompt(played, seat),
        "lock": t("rooms.locked") if is_locked else "",
    }
