"""`reply`: a scene and some changes in, the new scene and everything to show out.

It reads no session, so asking twice is harmless and anyone may answer.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from core import InputError
from core.assets import catalogue
from core.errors import quoted
from core.typed import typed_number
from ui.stage import coach, links
from ui.stage import widgets as w
from ui.stage.attempt import Attempt
from ui.stage.course import lesson_named, step_name, view_of
from ui.stage.lesson import Context, File
from ui.stage.scene import Gone, Malformed, Record, Scene
from ui.stage.step import SHOWN, Match, Task
from ui.stage.text import listed, speaking, t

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
    in_lecture: bool = False  # which then leads on, in place of the guide


class Played(NamedTuple):
    scene: Scene
    attempt: Attempt | None
    spelling: str
    notices: Sequence[InputError] = ()  # about a damaged link, which keeps its spelling until it is touched
    refusal: InputError | None = None  # why a change was not made


class Message(NamedTuple):
    played: Played
    stage: w.View
    lead: w.View  # the prompt, or the sentence that says what to try


def reply(request: Request) -> Message:
    played = play(request)
    attempt = played.attempt
    context = attempt.context(request.context) if attempt else request.context
    with speaking(context.language):
        panel = (
            coach.panel(attempt, is_hidden=context.hidden, in_lecture=request.in_lecture) if attempt else None
        )
        stage = staged(request.lesson, played, context, drawn(request.lesson, played, context), panel)
        return Message(played, stage, lead_of(request.lesson, played))


def drawn(page: str, played: Played, context: Context) -> w.Stage:
    attempt, view = played.attempt, view_of(page)
    if attempt and isinstance(attempt.step.ask, Match):
        return w.Stage([coach.matching(attempt, attempt.step.ask)])
    stage: w.Stage = (
        view.draw(played.scene, context) if view and (not attempt or attempt.step.pictured) else w.Stage()
    )
    return stage


def staged(page: str, played: Played, context: Context, stage: w.Stage, panel: w.View | None) -> w.View:
    parts = [*(w.problem(notice, "gold") for notice in played.notices), *stage.laid_out(context, panel)]
    attempt = played.attempt
    locked = ("named" if attempt.name else "own") if attempt and attempt.is_locked else None
    return w.el(
        "div",
        "column",
        *parts,
        key=page,
        data_page=page,
        data_few=context.parts is not None,
        data_locked=locked,
    )


def lead_of(page: str, played: Played) -> w.View:
    if played.attempt and (prompt := coach.prompt(played.attempt)):
        return prompt
    own = f"lead_{played.scene.variant}"
    return w.prose(t(f"{page}.{own if own in catalogue('en', page) else 'lead'}"), "lead")


def export(request: Request) -> File:
    """The lesson's download, of the scene after the changes."""
    if not (write := getattr(view_of(request.lesson), "export", None)):
        raise Malformed("app.error.unknown", name=quoted("file"))
    with speaking(request.context.language):
        file: File = write(play(request).scene, request.context)
    return file


def unanswered(played: Played) -> str:
    """The spelling of the scene with its question and its numbers, but no answer and no solution."""
    attempt = played.attempt
    if attempt and attempt.name and attempt.step.ask and (attempt.verdict.is_settled or attempt.is_locked):
        return links.spelled(attempt.start.but(answer=""))
    return links.spelled(played.scene.but(answer=""))


def play(request: Request) -> Played:
    with speaking(request.context.language):
        return _played(request)


def _played(request: Request) -> Played:
    played = _opened(request, request.scene)
    for change in request.changes:
        try:
            played = (
                _changed(request, played, change) if change.scene is None else _opened(request, change.scene)
            )
        except Gone:
            continue
        except Malformed:
            raise
        except InputError as error:
            played = played._replace(refusal=error)
    return played


def _changed(request: Request, played: Played, change: Change) -> Played:
    scene, before = change.made_to(played.scene), played.attempt
    is_answer = scene.answer != played.scene.answer
    if before and before.is_locked and not is_answer and scene != played.scene:
        raise InputError("app.step.locked")
    if before and is_answer:
        if before.verdict.is_settled:
            raise Gone
        after = replace(before, scene=scene)
        if before.name and after.verdict.is_settled and (before.is_locked or scene.answer == SHOWN):
            scene = after.solved
    scene, attempt = _posed(request, scene)
    return Played(scene, attempt, links.spelled(scene))


def _posed(request: Request, scene: Scene, *, is_bare: bool = False) -> tuple[Scene, Attempt | None]:
    """An open guess is always on its step's own scene, as is a link that names only the step."""
    page, context = request.lesson, request.context
    attempt = Attempt.at(page, scene, context.language, context.sealed)
    if attempt and attempt.name and (is_bare or attempt.is_locked):
        is_tested = attempt.verdict.is_settled and (
            scene.answer == SHOWN or not isinstance(attempt.step.ask, Task)
        )
        scene = attempt.solved if is_tested else attempt.start
    scene = scene.given(context.upload)
    return scene, attempt and replace(attempt, scene=scene)


def _opened(request: Request, spelling: str) -> Played:
    lesson, query, notices = lesson_named(request.lesson), links.parts_of(spelling), []
    scene, dropped = links.from_query(lesson.scene, query)
    language, is_bare = request.context.language, "v" not in query
    if scene.step and not step_name(lesson.name, scene.step):
        scene, dropped = scene.but(step=""), [*dropped, "step"]
    if is_bare and not links.to_query(scene):
        scene = lesson.openings.get(language, scene)
    elif is_bare and scene.step and "deal" not in query:
        scene = scene.but(deal=lesson.deals.get(language, 0))
    if query.get("v", links.VERSION) != links.VERSION:
        notices.append(InputError("app.link.version", version=quoted(query["v"])))
    if dropped:
        names = listed(map(quoted, dropped), _DROPPED_NAMES_SHOWN)
        notices.append(InputError("app.link.dropped", names=names))
    return Played(*_posed(request, scene, is_bare=is_bare), spelling, notices)
