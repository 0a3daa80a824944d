"""The lessons in teaching order, with what this browser has done of each guide."""

import base64
from functools import cache

from core.assets import ASSETS
from ui.stage import widgets as w
from ui.stage.course import LESSONS, PARTS, guide_of, step_query
from ui.stage.text import t


@cache
def picture(page: str) -> w.View:
    drawing = base64.b64encode((ASSETS / "pictures" / f"{page}.svg").read_bytes()).decode()
    return w.el("img", src=f"data:image/svg+xml;base64,{drawing}", alt="")


def _left(page: str, done: set[str]) -> list[str]:
    return [name for name in guide_of(page) if f"{page}.{name}" not in done]


def _card(page: str, done: set[str]) -> w.View:
    number = f"{LESSONS.index(page) + 1}. " if page in LESSONS else ""
    opening = w.link(page, picture(page), w.el("b", "", number + t(f"{page}.title")), t(f"{page}.blurb"))
    if page not in LESSONS:
        return w.el("div", "card", opening)
    left, count = _left(page, done), len(guide_of(page))
    state = "finished" if not left else "guide" if len(left) == count else "progress"
    words = t(f"home.{state}", done=count - len(left), count=count)
    onward = step_query(page, (left or guide_of(page))[0])
    share = f"--done:{100 * (1 - len(left) / count):.0f}%"
    return w.el(
        "div", "card", opening, w.link(page, words, query=onward, classes="command progress", style=share)
    )


def _way_in(done: set[str]) -> w.View:
    """To the first step that is left of the first lesson whose recap has not been reached."""
    page = next((page for page in LESSONS if f"{page}.recap" not in done), LESSONS[0])
    step = (_left(page, done) or guide_of(page))[0]
    is_new = (page, step) == (LESSONS[0], guide_of(page)[0])
    words = t("home.start" if is_new else "home.resume")
    button = w.link(page, w.icon("play"), words, query=step_query(page, step), classes="command primary")
    where = f"{LESSONS.index(page) + 1}. {t(f'{page}.title')} · {t(f'{page}.step.{step}.title')}"
    return w.el("div", "wrap way-in", button, w.el("span", "", where))


def draw(done: set[str]) -> list[w.View | None]:
    """`done` has the steps that the visitor has settled without being shown, as ``page.step``."""
    sections = (
        w.column(
            w.el("h2", "", t(f"home.part.{part}")),
            w.el(
                "div",
                "cards",
                *(_card(page, done) for page in ((*pages, "lectures") if part == "data" else pages)),
            ),
        )
        for part, pages in PARTS.items()
    )
    return [_way_in(done), *sections]
