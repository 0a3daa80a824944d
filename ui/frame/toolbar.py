"""The top of every page: the menu, the title and the buttons."""

from functools import cache

from ui.frame.modes import Modes
from ui.lectures.lecture import Lecture, stops_in
from ui.stage import links
from ui.stage import widgets as w
from ui.stage.course import LESSONS, PARTS, lesson_named
from ui.stage.lesson import Context
from ui.stage.text import t

# Each takes the other's place, and keeps its focus.
_TWINS = {"leave": "present", "reveal": "hide"}


def header(page: str, modes: Modes, context: Context, own: Lecture) -> tuple[w.View, str]:
    """The toolbar, and the caption of the lecture's stop if this is one."""
    stops = stops_in(modes.lecture, own) if page in LESSONS else []
    in_lecture = modes.index < len(stops)
    at_stop = in_lecture and stops[modes.index].page == page  # and not on a detour
    buttons = []
    if page in LESSONS:
        buttons = [
            _steps(modes.index, len(stops), context) if in_lecture else _examples(page),
            w.command(t("app.undo"), {"undo": True}, "undo"),
            _button("reset", {"go": 0} if at_stop else {"scene": ""}),
            *_presenting(context),
        ]
    other = {"lang": "en" if context.language == "zh" else "zh"}
    toolbar = w.el(
        "div",
        "toolbar",
        _menu(),
        w.el("h1", "", t(f"{page}.title")),
        *buttons,
        _button("share", {"wish": "share"}),
        w.command(t("app.other_language"), {"modes": other}, classes="language"),
    )
    return w.el("header", "header", toolbar), stops[modes.index].caption.strip() if at_stop else ""


def _button(name: str, does: dict[str, object], classes: str = "") -> w.View:
    return w.command(t(f"app.button.{name}"), does, name, classes, key=_TWINS.get(name, name))


def _menu() -> w.View:
    columns = [
        w.column(w.heading(t(f"home.part.{part}")), *(w.link(name, t(f"{name}.title")) for name in names))
        for part, names in PARTS.items()
    ]
    columns[-1] += [w.el("hr"), w.link("lectures", t("lectures.title")), w.link("home", t("app.home"))]
    return w.popup(t("app.menu"), "menu", "menu", *columns, role="navigation")


@cache
def _presets(page: str) -> dict[str, str]:
    return {name: links.spelled(scene) for name, scene in lesson_named(page).presets.items()}


def _examples(page: str) -> w.View:
    items = (
        w.command(t(f"{page}.preset.{name}.label"), {"scene": scene}, role="menuitem")
        for name, scene in _presets(page).items()
    )
    return w.popup(t("app.button.presets"), "examples", "examples", *items, role="menu")


def _steps(index: int, count: int, context: Context) -> w.View:
    is_over = index + 1 == count and not context.hidden
    return w.el(
        "div",
        "steps",
        w.command(t("lectures.previous"), {"go": -1}, "left", "bare", disabled=not index),
        w.el("span", "stop-number", f"{index + 1} / {count}"),
        w.command(t("lectures.next"), {"go": 1}, "right", "bare", disabled=is_over),
    )


def _presenting(context: Context) -> list[w.View]:
    buttons = []
    if context.hidden:
        buttons.append(_button("reveal", {"modes": {"hide": "0"}}, "answers primary"))
    elif context.presenting or context.guessing:
        buttons.append(_button("hide", {"modes": {"hide": "1"}}, "answers"))
    if context.presenting:
        return [
            *buttons,
            _button("leave", {"modes": dict.fromkeys(("present", "hide", "lecture", "stop"), "")}),
        ]
    return [*buttons, _button("present", {"modes": {"present": "1"}})]
