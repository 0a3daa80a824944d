"""The lessons in teaching order, with what this browser has done of each guide."""

import base64
from functools import cache

from core.assets import ASSETS
from ui.stage import widgets as w
from ui.stage.course import ADVANCED, LESSONS, PARTS, TOOLS, guide_of, unanswered_query
from ui.stage.guide_progress import GuideProgress
from ui.stage.text import t


@cache
def picture(page: str) -> w.View:
    drawing = base64.b64encode((ASSETS / "pictures" / f"{page}.svg").read_bytes()).decode()
    return w.el("img", src=f"data:image/svg+xml;base64,{drawing}", alt="")


def _next_step(page: str, progress: GuideProgress) -> str:
    """Find a guide's first step that is not done."""
    return next((name for name in guide_of(page) if not progress.is_done(page, name)), guide_of(page)[0])


def _card(page: str, progress: GuideProgress) -> w.View:
    number = f"{LESSONS.index(page) + 1}. " if page in LESSONS else ""
    level = w.el("span", "level", t("home.advanced")) if page in ADVANCED else None
    title = w.el("b", "", number + t(f"{page}.title"), level)
    opening = w.link(page, picture(page), title, t(f"{page}.blurb"))
    if page not in LESSONS:
        return w.el("div", "card", opening)
    count = len(guide_of(page))
    done = (
        sum(progress.is_done(page, name) for name in guide_of(page)) if progress.checks_left(page) else count
    )
    words = t(
        f"home.{'finished' if done == count else 'progress' if done else 'guide'}", done=done, count=count
    )
    query, share = unanswered_query(_next_step(page, progress)), f"--done:{100 * done / count:.0f}%"
    return w.el(
        "div", "card", opening, w.link(page, words, query=query, classes="command progress", style=share)
    )


def _way_in(progress: GuideProgress) -> w.View:
    """Link to the first step that is not done, in the first guide that is not."""
    page = next(filter(progress.checks_left, LESSONS), LESSONS[0])
    step = _next_step(page, progress)
    words = t("home.resume" if progress.done or progress.checks else "home.start")
    button = w.link(
        page, w.icon("play"), words, query=unanswered_query(step), classes="command primary start"
    )
    where = f"{LESSONS.index(page) + 1}. {t(f'{page}.title')} · {t(f'{page}.step.{step}.title')}"
    return w.el("div", "wrap way-in", button, w.el("span", "", where))


def draw(progress: GuideProgress) -> list[w.View | None]:
    sections = (
        w.column(
            w.el("h2", "", t(f"home.part.{part}")),
            w.el(
                "div",
                "cards",
                *(_card(page, progress) for page in ((*pages, *TOOLS) if part == "data" else pages)),
            ),
        )
        for part, pages in PARTS.items()
    )
    return [_way_in(progress), *sections]
