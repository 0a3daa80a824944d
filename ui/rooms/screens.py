"""The stage of a class's screen. What many students see alike is drawn once."""

from contextlib import suppress
from typing import Any, NamedTuple

from core.cache import cached
from ui.frame.host import Host
from ui.rooms.activity import Activity, Votes
from ui.rooms.store import Entry, Room
from ui.stage import answer_box, coach, render
from ui.stage import widgets as w
from ui.stage.changes import SceneState, open_scene
from ui.stage.jobs import RESULTS, Job
from ui.stage.lesson import Context
from ui.stage.protocol import Request, Screen
from ui.stage.scene import removals_of
from ui.stage.step import CHECKED, Number
from ui.stage.text import t


class Viewpoint(NamedTuple):
    """All that decides what one screen in a class shows."""

    activity: Activity | None  # None while the class explores
    page: str
    query: str
    language: str
    seat: int  # 0 is the projector; students who see the same share a number
    status: str = ""  # of an answer that is still open
    votes: Votes | None = None  # once they are revealed
    mine: Entry | None = None


def render_screen(room: Room, viewpoint: Viewpoint, request: Request, host: Host) -> Screen:
    """Draw a screen's prompt and stage. It is not shared after a gesture, or while a job is under way."""
    if not any(change.target == "scene" and not change.is_answer for change in request.changes):
        with suppress(_Unfinished):
            return render_shared(room, viewpoint)
    return _render(viewpoint, Context(run=host.run, rough=request.rough or host.is_busy))


class _Unfinished(Exception):
    """A job that the screen needs is not done."""


def _finished_result(job: Job) -> Any:
    if outcome := RESULTS.peek(job.full_key):
        return outcome.unwrap()
    raise _Unfinished


# The activity and the votes follow from the room, as its phones see it.
@cached(megabytes=12, key=lambda room, at: (room.as_phones_see_it, *at._replace(activity=0, votes=0)))
def render_shared(room: Room, viewpoint: Viewpoint) -> Screen:
    return _render(viewpoint, Context(run=_finished_result))


def _render(viewpoint: Viewpoint, outer: Context) -> Screen:
    activity, page, query, language, seat, status, votes, mine = viewpoint
    outer = outer._replace(language=language, presenting=not seat, sealed=bool(status))
    state = open_scene(page, query, outer)
    context, attempt = render.step_context(state, outer), state.attempt
    panel: w.View | None
    if activity is None:
        stage = render.draw_scene(state, context)
        panel = None
        if attempt:
            panel = coach.panel(attempt, None, coach.onward_in_guide(attempt, None), is_hidden=context.hidden)
    elif status:
        stage, panel = (
            activity.draw_question(state, context, seat),
            _question_panel(viewpoint, activity, state),
        )
    elif votes:
        stage, panel = (
            activity.draw_results(state, context, votes, mine, seat),
            _results_panel(viewpoint, activity),
        )
    else:
        stage, panel = render.draw_scene(state, context), _results_panel(viewpoint, activity)
    if activity and activity.draws_own_picture:
        context = context._replace(parts=frozenset({"taste"}), hidden=False)
    return Screen(
        page,
        query,
        {},
        language,
        activity.prompt(state, seat) if activity else render.render_lead(state),
        render.render_stage(state, context, stage, panel),
        presenting=not seat,
        lock=t("rooms.locked") if activity and attempt and attempt.is_locked else None,
        removals=removals_of(type(state.scene)),
        rough=stage.is_rough,
    )


def _question_panel(viewpoint: Viewpoint, activity: Activity, state: SceneState) -> w.View:
    assert state.attempt
    send = w.command(t("rooms.send"), answer_box.answer_props(state.attempt, CHECKED), classes="primary")
    # The box may hold another number by now, and a task may look finished before it is sent.
    words = t(f"rooms.status.{viewpoint.status}")
    if viewpoint.status == "sent" and isinstance(activity.ask, Number):
        words = t("rooms.status.sent_number", answer=state.scene.answer)
    elif viewpoint.status == "waiting" and activity.needs_send:
        words = t("rooms.status.unsent")
    status = w.el(
        "p",
        f"verdict toned {'green' if viewpoint.status == 'sent' else 'muted'}",
        words,
        data_status=viewpoint.status,
    )
    return w.el(
        "div",
        "coach asking",
        w.el("div", "choices", send)
        if activity.needs_send and viewpoint.seat
        else activity.inputs(state.attempt, viewpoint.seat),
        w.el("div", "reply", status, role="status"),
    )


def _results_panel(viewpoint: Viewpoint, activity: Activity) -> w.View | None:
    votes, mine, own = viewpoint.votes, viewpoint.mine, []
    if votes and viewpoint.seat:
        own = activity.about(mine, votes) if mine else [w.prose(t("rooms.yours.none"))]
    tone = {"right": "green", "wrong": "orange"}.get(mine.mark.partition(" ")[0] if mine else "", "ink")
    takeaway = activity.takeaway()
    parts = [
        w.el("div", f"verdict toned {tone}", *own, data_verdict=mine.mark if mine else "") if own else None,
        activity.tally(votes) if votes else None,
        w.el("div", "takeaway", *takeaway, data_takeaway=True) if takeaway else None,
    ]
    return w.el("div", "coach telling results" if votes else "coach telling", *parts) if any(parts) else None
