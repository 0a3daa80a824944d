"""Turns a scene into what the browser shows: the lesson's own `draw`, with the step's words around it."""

from core.assets import catalogue
from ui.stage import answer_box, coach
from ui.stage import widgets as w
from ui.stage.changes import SceneState
from ui.stage.course import view_of
from ui.stage.lesson import Context
from ui.stage.step import Match
from ui.stage.text import t


def step_context(state: SceneState, context: Context) -> Context:
    """Narrow a context to what the scene's step shows, if it is in one."""
    return state.attempt.context(context) if state.attempt else context


def draw_scene(state: SceneState, context: Context) -> w.Stage:
    """Call the lesson's `draw`, unless the step shows something else in place of the picture."""
    attempt = state.attempt
    if attempt and isinstance(attempt.step.ask, Match):
        return w.Stage([answer_box.matching(attempt, attempt.step.ask)])
    if attempt and not attempt.step.pictured:
        return w.Stage()
    stage: w.Stage = view_of(state.page).draw(state.scene, context)
    return stage


def render_stage(state: SceneState, context: Context, stage: w.Stage, panel: w.View | None) -> w.View:
    """Lay a drawn stage out with the step's panel, under any notices about the link."""
    parts = [*(w.problem(notice, "gold") for notice in state.notices), *stage.arrange(context, panel)]
    attempt = state.attempt
    locked = ("named" if attempt.name else "own") if attempt and attempt.is_locked else None
    marks = {"data_page": state.page, "data_few": context.parts is not None, "data_locked": locked}
    return w.el("div", "column", *parts, key=state.page, **marks)


def render_lead(state: SceneState) -> w.View:
    """Return the step's prompt, or in the playground the sentence that says what to try."""
    if state.attempt and (prompt := coach.prompt(state.attempt)):
        return prompt
    own = f"lead_{state.scene.variant}"
    return w.prose(t(f"{state.page}.{own if own in catalogue('en', state.page) else 'lead'}"), "lead")
