"""The page on which lessons are chosen for practice."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field

from ui.practice.order import lessons_in, link_to_next
from ui.stage import links
from ui.stage import widgets as w
from ui.stage.course import LESSONS, PARTS, checks_of, guide_of
from ui.stage.guide_progress import GuideProgress
from ui.stage.protocol import Change
from ui.stage.scene import Scene, action
from ui.stage.text import t

_NONE = "none"


class Selection(Scene):
    lessons: Annotated[str, Field(max_length=400)] = ""  # between full stops; empty is those that were begun

    @action
    def choose(self, page: str, is_chosen: bool) -> Self:
        chosen = [
            each for each in LESSONS if (is_chosen if each == page else each in lessons_in(self.lessons))
        ]
        return self.but(lessons=".".join(chosen) or _NONE)


def open_selection(query: str, changes: Sequence[Change], progress: GuideProgress) -> Selection:
    """Decode the selection and make the changes. A newcomer starts with the first part."""
    selection = links.from_query(Selection, links.parse_query(query))[0]
    if not selection.lessons:
        begun = [page for page in LESSONS if any(progress.is_done(page, name) for name in guide_of(page))]
        selection = Selection(lessons=".".join(begun or PARTS["distances"]))
    for change in changes:
        selection = change.apply_to(selection)
    return selection


def _row(page: str, is_chosen: bool, progress: GuideProgress) -> w.View:
    results = list(filter(None, (progress.result_of(page, name) for name in checks_of(page))))
    if missed := sum(not result.is_right for result in results):
        state = w.el("span", "caption toned orange", t("practice.missed", count=missed))
    else:
        state = w.el(
            "span", "caption toned green", "" if progress.checks_left(page) else t("practice.passed")
        )
    return w.wrap(w.toggle(f"lesson_{page}", is_chosen, t(f"{page}.title"), call=("choose", page)), state)


def draw(selection: Selection, progress: GuideProgress) -> list[w.View | None]:
    chosen = lessons_in(selection.lessons)
    if chosen:
        start = link_to_next(".".join(chosen), progress, w.icon("play"), t("practice.start"), classes="start")
    else:
        start = w.command(t("practice.start"), {}, "play", "primary start", disabled=True)
    shortcuts = (
        w.command(t(f"practice.{name}"), {"edits": {"lessons": lessons}})
        for name, lessons in (("all", ".".join(LESSONS)), ("none", _NONE))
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
