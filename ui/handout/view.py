"""Every idea with its formula, picture and example, then which distance suits what, and the glossary."""

from core.assets import catalogue
from ui.stage import coach, ideas, render
from ui.stage import widgets as w
from ui.stage.changes import open_scene
from ui.stage.course import ADVANCED, LESSONS, ideas_of, step_query
from ui.stage.glossary import terms_in
from ui.stage.jobs import Job, Pending, report_progress, run_now
from ui.stage.lesson import Context
from ui.stage.text import t
from ui.stage.widgets.parts import without_controls


def _idea(page: str, name: str, outer: Context) -> w.View:
    state = open_scene(page, step_query(name), outer)
    assert state.attempt
    context = render.step_context(state, outer)
    stage = render.render_stage(state, context, render.draw_scene(state, context), None)
    example = coach.paragraphs(state.attempt, state.attempt.words("takeaway"))
    together = w.el(
        "div",
        "unbroken",
        w.el("h3", "", state.attempt.words("title")),
        *ideas.statement(page, name),
        w.el("div", "figure", *without_controls([stage]), inert=True),
        w.el("div", "example", *example),
    )
    return w.el("section", "idea", together, ideas.remarks(page, name), data_idea=f"{page}.{name}")


def _lesson(page: str, context: Context) -> list[w.View]:
    report_progress(LESSONS.index(page) / len(LESSONS))
    level = w.el("span", "level", t("home.advanced")) if page in ADVANCED else None
    title = w.el("h2", "", f"{LESSONS.index(page) + 1}. {t(f'{page}.title')}", level)
    return [title, *(_idea(page, name, context) for name in ideas_of(page))]


def _choice_of_distance() -> list[w.View]:
    keys = (key for key in catalogue("en", "handout") if key.startswith("suits."))
    headings, *rows = (t(f"handout.{key}").split(" | ") for key in keys)
    return [w.el("h2", "", t("handout.which")), w.table(headings, rows, answer=False)]


def _glossary(language: str) -> list[w.View]:
    entries = (
        w.el("div", "", w.el("dt", "", term.title), w.el("dd", "", w.prose(term.meaning)))
        for term in terms_in(language)
    )
    return [w.el("h2", "", t("handout.glossary")), w.el("dl", "glossary", *entries)]


def _pages(context: Context) -> w.View:
    lessons = (view for page in LESSONS for view in _lesson(page, context))
    return w.el("article", "handout", *lessons, *_choice_of_distance(), *_glossary(context.language))


def draw(context: Context) -> list[w.View | None]:
    """The handout loads every lesson, so it is a job, and is then the same for all."""
    plain = Context(context.language, run=run_now, inline_photos=context.inline_photos)
    try:
        pages = context.run(Job(("handout", plain.language, plain.inline_photos), lambda: _pages(plain)))
    except Pending as pending:
        return [w.progress(t("handout.making"), pending.share)]
    return [
        w.el("div", "wrap unprinted", w.command(t("handout.print"), {"print": True}, "download", "primary")),
        pages,
    ]
