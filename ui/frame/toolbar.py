"""The top of every page: the menu, the title and the buttons."""

from collections.abc import Sequence
from urllib.parse import urlencode

from ui.frame.modes import Modes
from ui.lectures.lecture import Stop
from ui.stage import widgets as w
from ui.stage.course import LESSONS, PARTS, guide_of, step_address, steps_of
from ui.stage.lesson import Context
from ui.stage.reply import Played, unanswered
from ui.stage.text import t

# Each takes the other's place, and keeps its focus.
_TWINS = {"leave": "present", "reveal": "hide"}


def language_switch(context: Context) -> w.View:
    other = {"lang": "en" if context.language == "zh" else "zh"}
    return w.command(t("app.other_language"), {"modes": other}, classes="language")


def header(page: str, modes: Modes, context: Context, stops: Sequence[Stop], played: Played | None) -> w.View:
    ways, buttons = [], []
    if played:
        attempt = played.attempt
        asks = bool(attempt and attempt.step.ask)
        if stops:
            ways.append(arrows(modes.index, len(stops), asks or context.hidden))
        elif attempt and attempt.place is not None:
            ways.append(arrows(attempt.place, len(guide_of(page)), context.hidden))
        at_stop = bool(stops) and stops[modes.index].page == page  # and not on a detour
        if page in LESSONS and (not stops or (attempt and attempt.name)):
            ways.append(_way(page, "free" if attempt else "guide"))
        buttons = [
            _examples(page) if page in LESSONS and not stops else None,
            w.command(t("app.undo"), {"undo": True}, "undo"),
            _button("reset", {"go": 0} if at_stop else {"scene": _afresh(played)}),
            None if asks or page not in LESSONS else _hiding(context),
            _presenting(context),
        ]
    toolbar = w.el(
        "div",
        "toolbar",
        _menu(),
        w.el("div", "heading-row", w.el("h1", "", t(f"{page}.title")), *ways),
        *buttons,
        _button("share", {"wish": "share"}),
        language_switch(context),
    )
    return w.el("header", "header", toolbar)


def _afresh(played: Played) -> str:
    if not (attempt := played.attempt):
        return ""
    if not attempt.name:
        return unanswered(played)
    return urlencode({"step": attempt.scene.step, "deal": attempt.scene.deal})


def _button(name: str, does: dict[str, object], classes: str = "") -> w.View:
    return w.command(t(f"app.button.{name}"), does, name, classes, key=_TWINS.get(name, name))


def _way(page: str, name: str) -> w.View:
    scene, classes = ("step=1", "command primary") if name == "guide" else ("", "command")
    return w.link(page, w.sign(name), w.el("span", "", t(f"app.button.{name}")), scene=scene, classes=classes)


def _menu() -> w.View:
    columns = [
        w.column(w.heading(t(f"home.part.{part}")), *(w.link(name, t(f"{name}.title")) for name in names))
        for part, names in PARTS.items()
    ]
    columns[-1] += [w.el("hr"), w.link("lectures", t("lectures.title")), w.link("home", t("app.home"))]
    return w.popup(t("app.menu"), "menu", "menu", *columns, role="navigation")


def _examples(page: str) -> w.View:
    guide = guide_of(page)

    def item(name: str) -> w.View:
        number = f"{guide.index(name) + 1}. " if name in guide else ""
        return w.link(
            page, number + t(f"{page}.step.{name}.title"), scene=step_address(page, name), role="menuitem"
        )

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


def _hiding(context: Context) -> w.View | None:
    if context.hidden:
        return _button("reveal", {"modes": {"hide": "0"}}, "answers primary")
    return (
        _button("hide", {"modes": {"hide": "1"}}, "answers")
        if context.presenting or context.guessing
        else None
    )


def _presenting(context: Context) -> w.View:
    if not context.presenting:
        return _button("present", {"modes": {"present": "1"}})
    return _button("leave", {"modes": {"present": "", "hide": ""}})
