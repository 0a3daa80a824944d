"""The page on which lessons are chosen for practice."""

from ui.practice.selection import Selection
from ui.stage import widgets as w
from ui.stage.course import LESSONS, PARTS, checks_of
from ui.stage.guide_progress import GuideProgress
from ui.stage.text import t


def _field(page: str) -> str:
    return f"ticks.{LESSONS.index(page)}"


def _row(page: str, is_chosen: bool, progress: GuideProgress) -> w.View:
    results = list(filter(None, (progress.result_of(page, name) for name in checks_of(page))))
    if missed := sum(not result.is_right for result in results):
        state = w.el("span", "caption toned orange", t("practice.missed", count=missed))
    else:
        state = w.el(
            "span", "caption toned green", "" if progress.checks_left(page) else t("practice.passed")
        )
    return w.wrap(w.toggle(_field(page), is_chosen, t(f"{page}.title")), state)


def draw(selection: Selection, progress: GuideProgress) -> list[w.View | None]:
    chosen = selection.lessons
    # A change and not a link, so that it comes after any ticks that are still on their way.
    start = w.command(t("practice.start"), {"go": 1, "once": True}, "play", "primary start")
    shortcuts = (
        w.command(t(f"practice.{name}"), {"edits": dict.fromkeys(map(_field, LESSONS), name == "all")})
        for name in ("all", "none")
    )
    parts = (
        w.el(
            "div",
            "column card",
            w.el("h2", "", t(f"home.part.{part}")),
            *(_row(page, page in chosen, progress) for page in pages),
        )
        for part, pages in PARTS.items()
    )
    return [w.wrap(start, *shortcuts), w.el("div", "practice", *parts)]
