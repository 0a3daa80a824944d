"""`reply`: a scene and some changes in, the new scene and everything to show out.

It reads no session, so asking twice is harmless and anyone may answer.
"""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from core import InputError
from core.assets import catalogue
from core.errors import quoted
from core.typed import typed_number
from ui.stage import links
from ui.stage import widgets as w
from ui.stage.course import lesson_named, view_of
from ui.stage.lesson import Context, File, Task
from ui.stage.scene import Gone, Malformed, Record, Scene
from ui.stage.text import explain, listed, speaking, t

_DROPPED_NAMES_SHOWN = 8

Name = Annotated[str, Field(max_length=60)]
# With room for what a chat app appends to the longest link.
Spelling = Annotated[str, Field(max_length=links.MAX_LINK_LENGTH + 10_000)]


class Change(Record):
    """Sets fields by their paths, or calls an action, or replaces the scene."""

    edits: dict[Name, Any] = Field(default_factory=dict, max_length=20)
    call: Annotated[tuple[Any, ...], Field(max_length=8)] = ()
    scene: Spelling | None = None

    def made_to(self, record: Any) -> Any:
        if self.call:
            return record.after(str(self.call[0]), [_read(value) for value in self.call[1:]])
        return record.edited({path: _read(value) for path, value in self.edits.items()})


def _read(value: Any) -> Any:
    """A box for a number sends ``{"typed": text}``, alone or as a coordinate."""
    match value:
        case {"typed": str(text)}:
            return typed_number(text, infinite=True)
        case [_, _, *_]:
            return [_read(part) if isinstance(part, dict) else part for part in value]
    return value


class Request(NamedTuple):
    lesson: str
    scene: str = ""  # as a link spells it
    changes: Sequence[Change] = ()
    context: Context = Context()


class Played(NamedTuple):
    scene: Scene
    spelling: str
    notices: list[InputError]  # about a damaged link, which keeps its spelling until the scene is touched
    refusal: InputError | None  # why a change was not made


class Message(NamedTuple):
    scene: str
    stage: w.View
    refusal: str
    lead: w.View  # the sentence that says what to try
    is_exercise: bool = False


def reply(request: Request) -> Message:
    played, context = play(request), request.context
    task = lesson_named(request.lesson).task_of(played.scene)
    with speaking(context.language):
        parts = [w.problem(notice, "gold") for notice in played.notices]
        if view := view_of(request.lesson):
            status = None
            if task and task.is_solved(played.scene):
                status = w.note(t("app.exercise.solved"), "green", answer=False)
            elif task:
                status = w.note(t("app.exercise.not_yet"), answer=False)
            parts += view.draw(played.scene, context).laid_out(context, status)
        lead = w.prose(_lead(request.lesson, played.scene, task), "lead")
        refusal = explain(played.refusal) if played.refusal else ""
    stage = w.el("div", "column", *parts, key=request.lesson)
    return Message(played.spelling, stage, refusal, lead, bool(task))


def _lead(lesson: str, scene: Scene, task: Task[Any] | None) -> str:
    if task:
        return f"**{t('app.exercise.label')}** {t(f'{lesson}.exercise.{task.name}.ask')}"
    own = f"lead_{scene.variant}"
    return t(f"{lesson}.{own if own in catalogue('en', lesson) else 'lead'}")


def export(request: Request) -> File:
    """The lesson's download, of the scene after the changes."""
    if not (write := getattr(view_of(request.lesson), "export", None)):
        raise Malformed("app.error.unknown", name=quoted("file"))
    with speaking(request.context.language):
        file: File = write(play(request).scene, request.context)
    return file


def play(request: Request) -> Played:
    played = _opened(request, request.scene)
    for change in request.changes:
        try:
            if change.scene is None:
                scene = change.made_to(played.scene)
                played = Played(scene, links.spelled(scene), [], None)
            else:
                played = _opened(request, change.scene)
        except Gone:
            continue
        except Malformed:
            raise
        except InputError as error:
            played = played._replace(refusal=error)
    return played


def _opened(request: Request, spelling: str) -> Played:
    lesson, query, notices = lesson_named(request.lesson), links.parts_of(spelling), []
    scene, dropped = links.from_query(lesson.scene, query)
    if "v" not in query and not links.to_query(scene):
        scene = lesson.openings.get(request.context.language, scene)
    if query.get("v", links.VERSION) != links.VERSION:
        notices.append(InputError("app.link.version", version=quoted(query["v"])))
    if dropped:
        notices.append(
            InputError("app.link.dropped", names=listed(map(quoted, dropped), _DROPPED_NAMES_SHOWN))
        )
    return Played(scene.given(request.context.upload), spelling, notices, None)
