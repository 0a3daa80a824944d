"""Opens a scene from its query string, and makes the visitor's changes to it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from core import InputError
from core.errors import quoted
from ui.stage import links
from ui.stage.attempt import Attempt, next_deal
from ui.stage.course import lesson_named, step_name
from ui.stage.lesson import Context
from ui.stage.protocol import Change
from ui.stage.scene import Malformed, Scene, StaleChange
from ui.stage.step import GUESSED, SHOWN, Task
from ui.stage.text import listed, speaking

_DROPPED_NAMES_SHOWN = 8


class SceneState(NamedTuple):
    """A scene, with all that follows from opening and changing it."""

    page: str
    scene: Scene
    attempt: Attempt | None  # where the visitor stands in its step; None in the playground
    query: str
    notices: Sequence[InputError] = ()  # about a damaged link, which keeps its query until it is touched
    refusal: InputError | None = None  # why a change was not made


def open_scene(page: str, query: str, context: Context, changes: Sequence[Change] = ()) -> SceneState:
    """Decode a scene and make the changes in turn. One that is refused leaves the scene as it was."""
    with speaking(context.language):
        state = _decode(page, query, context)
        for change in changes:
            try:
                state = _apply(state, change, context)
            except StaleChange:
                continue
            except Malformed:
                raise
            except InputError as error:
                state = state._replace(refusal=error)
        return state


def query_without_answer(state: SceneState) -> str:
    """Encode the scene with its question and its numbers, but with no answer and no solution."""
    attempt = state.attempt
    ask = attempt.step.ask if attempt and attempt.name else None
    # Only a task that is judged as it goes is known to hold no solution while it is open.
    if attempt and ask and (attempt.verdict.is_settled or not isinstance(ask, Task) or ask.blind):
        return links.encode_scene(attempt.start.but(answer=""))
    return links.encode_scene(state.scene.but(answer=""))


def _query_after_reset(state: SceneState) -> str:
    if not (attempt := state.attempt):
        return state.scene.reset_query()
    if not attempt.name:
        return query_without_answer(state)
    return urlencode({"step": attempt.scene.step, "deal": attempt.scene.deal})


def _apply(state: SceneState, change: Change, context: Context) -> SceneState:
    if change.reset or change.load is not None:
        return _decode(state.page, _query_after_reset(state) if change.load is None else change.load, context)
    scene, before = change.apply_to(state.scene), state.attempt
    is_answer = scene.answer != state.scene.answer
    if before and before.is_locked and not is_answer and scene != state.scene:
        raise InputError("app.step.locked")
    if before and not (before.verdict.is_settled or is_answer) and _changes_the_givens(before, scene):
        raise InputError("app.step.given")
    if before and is_answer:
        if before.verdict.is_settled:
            raise StaleChange
        after = replace(before, scene=scene)
        if before.name and after.verdict.is_settled and (before.is_locked or scene.answer == SHOWN):
            scene = after.solved
        elif after.verdict.name == "guessed":
            scene = after.solved.but(answer=GUESSED)
    scene, attempt = _enter_step(state.page, scene, context)
    return SceneState(state.page, scene, attempt, links.encode_scene(scene))


def _changes_the_givens(attempt: Attempt, scene: Scene) -> bool:
    """Tell whether a change alters what an open task does not leave to the visitor."""
    if not isinstance(task := attempt.step.ask, Task) or task.free is None:
        return False
    free = set(task.free.split())
    given, before, after = (each.model_dump(exclude=free) for each in (attempt.start, attempt.scene, scene))
    return before == given != after  # once it was solved they may have changed, and may be changed back


def _enter_step(
    page: str, scene: Scene, context: Context, *, lacks_scene: bool = False
) -> tuple[Scene, Attempt | None]:
    """Find the scene's step. An open guess, or a link that names only the step, gets the step's scene."""
    attempt = Attempt.at(page, scene, context.language, context.sealed)
    if attempt and attempt.name and (lacks_scene or attempt.is_locked):
        shows_solution = attempt.verdict.is_settled and (
            scene.answer == SHOWN or not isinstance(attempt.step.ask, Task)
        )
        scene = attempt.solved if shows_solution else attempt.start
    scene = scene.with_upload(context.upload)
    return scene, attempt and replace(attempt, scene=scene)


def _unseen_deal(page: str, name: str, context: Context) -> int:
    """Choose numbers for a link that names none: the step's first, or ones that are new to the visitor."""
    if context.progress and (result := context.progress.result_of(page, name)):
        return next_deal(page, name, result.deal, context.language)
    return lesson_named(page).deals.get(context.language, 0)


def _decode(page: str, query: str, context: Context) -> SceneState:
    lesson, fields, notices = lesson_named(page), links.parse_query(query), []
    scene, dropped = links.from_query(lesson.scene, fields)
    lacks_scene = "v" not in fields
    if scene.step and not step_name(page, scene.step):
        scene, dropped = scene.but(step=""), [*dropped, "step"]
    if lacks_scene and not links.to_query(scene):
        scene = lesson.openings.get(context.language, scene)
    elif lacks_scene and scene.step and "deal" not in fields:
        scene = scene.but(deal=_unseen_deal(page, step_name(page, scene.step), context))
    if fields.get("v", links.VERSION) != links.VERSION:
        notices.append(InputError("app.link.version", version=quoted(fields["v"])))
    if dropped:
        names = listed(map(quoted, dropped), _DROPPED_NAMES_SHOWN)
        notices.append(InputError("app.link.dropped", names=names))
    return SceneState(page, *_enter_step(page, scene, context, lacks_scene=lacks_scene), query, notices)
