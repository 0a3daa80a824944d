"""The top of every page: the menu, the title and the buttons."""

from collections.abc import Sequence

from ui.lectures.lecture import Stop
from ui.stage import widgets as w
from ui.stage.changes import SceneState
from ui.stage.course import LESSONS, PARTS, TOOLS, guide_of, step_query, steps_of
from ui.stage.lesson import Context
from ui.stage.protocol import Modes
from ui.stage.text import t

# Each takes the other's place, and keeps its focus.
_TWINS = {"leave": "present", "reveal": "hide"}


def language_switch() -> w.View:
    other = "en" if t("app.language") == "zh" else "zh"
    return w.command(t("app.other_language"), {"language": other}, classes="language")


def _theme_menu() -> w.View:
    choices = (
        w.command(t(f"app.theme.{theme}"), {"theme": theme}, role="menuitemradio", aria_checked="false")
        for theme in ("system", "light", "dark")
    )
    return w.popup(t("app.theme.title"), "dots", "themes", *choices, role="menu")


def header(
    page: str, modes: Modes, context: Context, stops: Sequence[Stop], state: SceneState | None
) -> w.View:
    ways, buttons = [], []
    if state:
        attempt = state.attempt
        asks = bool(attempt and attempt.step.ask)
        if stops:
            ways.append(arrows(modes.stop_index, len(stops), asks or context.hidden))
        elif attempt and attempt.place is not None and not modes.practice:
            ways.append(arrows(attempt.place, len(guide_of(page)), context.hidden))
        if modes.practice:
            back = w.icon("left"), w.el("span", "", t("practice.title"))
            ways.append(w.link("practice", *back, classes="command"))
        elif page in LESSONS and (not stops or (attempt and attempt.name)):
            ways.append(_mode_link(page, "free" if attempt else "guide"))
        buttons = [
            _examples(page) if page in LESSONS and not stops else None,
            *w.undo_buttons(),
            _button("reset", {"reset": True}),
            None if asks or page not in LESSONS else _hide_button(context),
            _present_button(context),
        ]
    toolbar = w.el(
        "div",
        "toolbar",
        _menu(),
        w.el("div", "heading-row", w.el("h1", "", t(f"{page}.title")), *ways),
        *buttons,
        _button("share", {"request": {"kind": "share"}}),
        language_switch(),
        None if state and context.presenting else _theme_menu(),
    )
    return w.el("header", "header", toolbar)


def _button(name: str, does: dict[str, object], classes: str = "") -> w.View:
    return w.command(t(f"app.button.{name}"), does, name, classes, key=_TWINS.get(name, name))


def _mode_link(page: str, name: str) -> w.View:
    query, classes = (
        (step_query(guide_of(page)[0]), "command primary") if name == "guide" else ("", "command")
    )
    return w.link(page, w.icon(name), w.el("span", "", t(f"app.button.{name}")), query=query, classes=classes)


def _menu() -> w.View:
    columns = [
        w.column(w.heading(t(f"home.part.{part}")), *(w.link(name, t(f"{name}.title")) for name in names))
        for part, names in PARTS.items()
    ]
    columns[-1] += [
        w.el("hr"),
        *(w.link(name, t(f"{name}.title")) for name in TOOLS),
        w.link("home", t("app.home")),
    ]
    return w.popup(t("app.menu"), "menu", "menu", *columns, role="navigation")


def _examples(page: str) -> w.View:
    guide = guide_of(page)

    def item(name: str) -> w.View:
        number = f"{guide.index(name) + 1}. " if name in guide else ""
        return w.link(page, number + t(f"{page}.step.{name}.title"), query=step_query(name), role="menuitem")

    items = list(map(item, steps_of(page)))
    items.insert(len(guide), w.el("hr"))
    return w.popup(t("app.button.examples"), "examples", "examples", *items, role="menu")


def arrows(index: int, count: int, can_reveal: bool) -> w.View:
    return w.el(
        "div",
        "steps",
        w.command(t("app.button.previous"), {"go": -1}, "left", disabled=not index),
        w.el("span", "stop-number", f"{index + 1} / {count}"),
        w.command(
            t("app.button.next"),
            {"go": 1, "once": can_reveal},
            "right",
            disabled=index + 1 == count and not can_reveal,
        ),
    )


def _hide_button(context: Context) -> w.View | None:
    if context.hidden:
        return _button("reveal", {"modes": {"hide": "0"}}, "answers primary")
    return (
        _button("hide", {"modes": {"hide": "1"}}, "answers")
        if context.presenting or context.guessing
        else None
    )


def _present_button(context: Context) -> w.View:
    if not context.presenting:
        return _button("present", {"modes": {"present": "1"}})
    return _button("leave", {"modes": {"present": "", "hide": ""}})
