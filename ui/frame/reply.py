"""`reply`: a request in, and all that the browser is to show out.

It reads no session and changes nothing, so asking twice is harmless, and the server or a worker may answer.
"""

from dataclasses import replace
from typing import Any

from core import InputError
from core.errors import quoted
from ui.frame import dialogs, footer
from ui.frame.header import header
from ui.frame.host import Host
from ui.frame.navigation import position_of
from ui.frame.share_link import Address
from ui.frame.visit import Visit
from ui.handout import view as handout
from ui.home import view as home
from ui.lectures import view as lectures
from ui.lectures.editing import OwnLecture
from ui.lectures.file import write_lecture
from ui.practice import view as practice
from ui.practice.order import lessons_in, link_to_next
from ui.practice.selection import open_selection
from ui.stage import coach, render
from ui.stage import widgets as w
from ui.stage.attempt import Attempt
from ui.stage.course import FILE_PAGES, LESSONS, STAGES, lesson_named, view_of
from ui.stage.files import FileControls
from ui.stage.guide_progress import GuideProgress
from ui.stage.jobs import Pending
from ui.stage.lesson import Context
from ui.stage.links import encode_scene
from ui.stage.protocol import Download, Modes, Progress, Reply, Request, Result, Screen
from ui.stage.scene import Malformed, removals_of
from ui.stage.text import explain, speaking, t


def reply(request: Request, host: Host | None = None) -> Reply:
    with speaking(request.language):
        try:
            return _answer(Visit(request, host or Host()))
        except Pending as pending:
            return Progress(
                w.progress(t("uploads.waiting" if pending.is_queued else "uploads.reading"), pending.share)
            )


def _answer(visit: Visit) -> Reply:
    request = visit.request
    match request.kind:
        case "stage" | "page":
            return _lesson_screen(visit) if visit.location.page in STAGES else _other_screen(visit)
        case "share" | "send":
            where = Address(str(request.home or "/"), visit.host.addresses(), request.network)
            return (
                dialogs.share(visit, where) if request.kind == "share" else dialogs.send(visit.lecture, where)
            )
        case "python" if visit.location.page in LESSONS:
            return dialogs.python(visit)
        case "download":
            return _download(visit)
    raise Malformed("app.error.unknown", name=quoted(request.kind))


def _screen(visit: Visit, query: str, lead: w.View, stage: w.View, **more: Any) -> Screen:
    """Fill in what every screen has."""
    location, is_changed = visit.location, visit.lecture != visit.lecture_before
    return Screen(
        location.page,
        query,
        location.modes.model_dump(exclude_defaults=True),
        visit.request.language,
        lead,
        stage,
        lecture=write_lecture(visit.lecture) if is_changed else None,
        files=visit.changed_files or None,
        **more,
    )


def _file_controls(visit: Visit) -> FileControls:
    page = visit.location.page
    return footer.file_controls(page, visit.files_on(page), visit.read_files())


def _panel(attempt: Attempt | None, context: Context, modes: Modes, progress: GuideProgress) -> w.View | None:
    """Draw a step's panel. Before an audience it says nothing of what this browser has done."""
    if not attempt:
        return None
    is_practice = bool(lessons_in(modes.practice))
    own = None if modes.lecture or is_practice or context.presenting else progress
    onward = [] if modes.lecture or is_practice else coach.onward_in_guide(attempt, own)
    if is_practice and attempt.verdict.is_settled:
        onward = [link_to_next(modes.practice, progress)]
    return coach.panel(attempt, own, onward, is_hidden=context.hidden)


def _lesson_screen(visit: Visit) -> Screen:
    page, modes, outer = visit.location.page, visit.location.modes, visit.context()
    draws_file_controls = lesson_named(page).draws_file_controls
    if draws_file_controls:
        outer = outer._replace(file_controls=_file_controls(visit))
    state = visit.open_scene(outer)
    context, attempt = render.step_context(state, outer), state.attempt
    stage = render.draw_scene(state, context)
    before = outer.progress or GuideProgress()
    progress = attempt.progress_after(before) if attempt else before
    is_done = (
        attempt
        and attempt.name
        and attempt.verdict.is_settled
        and attempt.verdict.name not in ("shown", "missed")
    )
    screen = _screen(
        visit,
        state.query,
        render.render_lead(state),
        render.render_stage(state, context, stage, _panel(attempt, context, modes, progress)),
        presenting=outer.presenting,
        message=explain(state.refusal) if state.refusal else visit.message,
        step=attempt and (attempt.name or attempt.scene.own.prompt),
        lock=t("app.step.locked") if attempt and attempt.is_locked else None,
        done=f"{page}.{attempt.name}" if attempt and is_done else None,
        checks={key: new for key, new in progress.checks.items() if new != before.checks.get(key)} or None,
        removals=removals_of(type(state.scene)),
        rough=stage.is_rough,
    )
    if visit.request.kind == "stage":
        return screen
    sections, stops, lacks_file = [], visit.stops, state.scene.lacks_file
    if page in FILE_PAGES and not draws_file_controls and (lacks_file or not outer.presenting):
        sections.append(footer.file_section(page, _file_controls(visit), is_needed=lacks_file))
    if page in LESSONS and not outer.presenting:
        sections += footer.lesson_sections(page)
    return replace(
        screen,
        title=f"{t(f'{page}.title')} · {t('home.title')}",
        position=position_of(visit.location, attempt, stops),
        header=header(page, modes, outer, stops, state),
        footer=w.el("footer", "footer", *sections, key=f"footer {page}"),
    )


def _other_screen(visit: Visit) -> Screen:
    """Draw a page that is no lesson: home, practice, the handout or the lectures."""
    request, (page, query, modes, changes) = visit.request, visit.location
    context, progress = visit.context(), request.progress or GuideProgress()
    section, title = None, f"{t(f'{page}.title')} · {t('home.title')}"
    if page == "practice":
        selection = open_selection(query, changes, progress)
        views, query = practice.draw(selection, progress), encode_scene(selection) if changes else query
    elif page == "handout":
        views, query = handout.draw(context), ""
    elif page == "home":
        views, query, section, title = home.draw(progress), "", footer.credits_section(), t("home.title")
    else:
        unfolded = modes.stop_index if modes.stop else None
        views = lectures.draw(
            visit.lecture, visit.lecture_damage, modes.lecture, unfolded, request.hosting, context
        )
        query, section = "", w.column(w.prose(t("lectures.open")), *_file_controls(visit))
    return _screen(
        visit,
        query,
        w.prose(t(f"{page}.lead"), "lead"),
        w.el("div", "column", *views, key=page),
        message=visit.message,
        removals=removals_of(OwnLecture),
        title=title,
        position=page,
        header=header(page, modes, context, (), None),
        footer=w.el("footer", "footer", section, key=f"footer {page}"),
    )


def _download(visit: Visit) -> Download | Result:
    page, context = visit.location.page, visit.context()
    if page not in LESSONS:
        return Download("lecture.json", write_lecture(visit.lecture))
    if not (make := getattr(view_of(page), "download", None)):
        raise Malformed("app.error.unknown", name=quoted("download"))
    try:
        file: Download = make(visit.request.name, visit.open_scene(context).scene, context)
    except Malformed:
        raise
    except InputError as error:
        return Result(False, explain(error))
    return file
