"""The visitor's own lecture: its stops, each one's question and parts, and the steps to tick."""

from typing import Any
from zlib import crc32

from core import InputError
from core.assets import catalogue
from ui.lectures.lecture import Lecture, Stop
from ui.lectures.sources import OWN
from ui.stage import widgets as w
from ui.stage.changes import open_scene
from ui.stage.course import LESSONS, steps_of, view_of
from ui.stage.lesson import Context
from ui.stage.scene import MAX_CHOICES, MAX_LINE, MAX_TAKEAWAY
from ui.stage.text import t
from ui.stage.widgets.parts import parts_in


def start(lecture: str, index: int) -> dict[str, object]:
    return {"start": (lecture, index)}


def title_of(stop: Stop) -> str:
    names = [] if stop.page == "slide" and stop.step else [t(f"{stop.page}.title")]
    return " · ".join([*names, t(f"{stop.page}.step.{stop.step}.title")] if stop.step else names)


def _question(stop: Stop, index: int) -> list[w.View]:
    choices, letters = (*stop.choices, *[""] * MAX_CHOICES), "ABCD"
    boxes = [
        w.cell_box(
            f"choice.{index}.{place}",
            choices[place],
            t("lectures.choice", letter=letter),
            limit=MAX_LINE,
            call=("word_choice", index, place),
            hint=t("lectures.choice", letter=letter),
        )
        for place, letter in enumerate(letters)
    ]
    rights = {0: t("lectures.poll")} | dict(enumerate(letters, start=1))
    return [
        w.caption(t("lectures.question_hint")),
        w.el("div", "own-stop", *boxes),
        w.wrap(w.choice(f"stops.{index}.right", stop.right, t("lectures.right"), rights)),
        w.text_area(f"stops.{index}.takeaway", stop.takeaway, t("lectures.takeaway"), limit=MAX_TAKEAWAY),
    ]


def _parts(stop: Stop, index: int, context: Context) -> list[w.View]:
    state, view = open_scene(stop.page, stop.full_query, context), view_of(stop.page)
    if state.attempt and not state.attempt.step.pictured:
        return []
    drawn, shared = (
        view.draw(state.scene, Context(context.language, presenting=True, guessing=True)),
        catalogue(context.language, "app"),
    )
    labels = parts_in(drawn.views) | ({"formulas": ""} if drawn.formulas else {})
    shown = state.attempt.context(context).parts if state.attempt else None
    names = sorted(labels if shown is None else shown)
    boxes = [
        w.toggle(
            f"part.{index}.{name}",
            name in names,
            shared.get(f"part.{name}", label),
            call=("show_part", index, " ".join(names), name),
        )
        for name, label in labels.items()
    ]
    return [w.heading(t("lectures.parts")), w.wrap(*boxes)] if boxes else []


def _stop(lecture: Lecture, index: int, is_open: bool, context: Context) -> w.View:
    def button(name: str, icon: str, does: dict[str, object], **state: Any) -> w.View:
        spoken = t(f"lectures.spoken.{name}", number=index + 1)
        return w.command(t(f"lectures.{name}"), does, icon, aria_label=spoken, **state)

    stop, label, is_last = lecture.stops[index], t("lectures.caption"), index + 1 == len(lecture.stops)
    line = w.el(
        "div",
        "own-stop",
        w.el(
            "p",
            "grip",
            w.icon("grip"),
            w.el("b", "", str(index + 1)),
            title_of(stop),
            title=t("lectures.drag"),
        ),
        w.cell_box(f"stops.{index}.caption", stop.caption, label, limit=MAX_LINE, hint=label),
        w.el(
            "div",
            "stop-buttons",
            button(
                "edit",
                "edit",
                {"modes": {"stop": "" if is_open else str(index + 1)}, "once": True},
                aria_expanded=str(is_open).lower(),
            ),
            button("show", "play", start(OWN, index)),
            button("earlier", "up", {"call": ("move_stop", -1, index), "once": True}, disabled=index == 0),
            button("later", "down", {"call": ("move_stop", 1, index), "once": True}, disabled=is_last),
            button("remove", "bin", {"call": ("remove_stop", index)}),
        ),
    )
    details = (
        [*([] if stop.step else _question(stop, index)), *_parts(stop, index, context)] if is_open else None
    )
    return w.el(
        "div",
        "column",
        line,
        None
        if details is None
        else w.el("div", "column card", *(details or [w.caption(t("lectures.fixed"))])),
        key=crc32(f"{stop.page}?{stop.scene}".encode()),
        data_stop=True,
    )


def _steps_to_tick(lecture: Lecture) -> w.View:
    ticked = {(stop.page, stop.step) for stop in lecture.stops}
    lessons = (
        w.column(
            w.heading(t(f"{page}.title")),
            *(
                w.toggle(
                    f"tick.{page}.{name}",
                    (page, name) in ticked,
                    t(f"{page}.step.{name}.title"),
                    call=("tick", page, name),
                )
                for name in steps_of(page)
            ),
        )
        for page in LESSONS
    )
    return w.fold(t("lectures.tick"), w.el("div", "ticks", *lessons))


def editor(lecture: Lecture, damage: InputError | None, editing: int | None, context: Context) -> w.View:
    name, is_empty = t("lectures.name"), not lecture.stops
    stops = (_stop(lecture, index, index == editing, context) for index in range(len(lecture.stops)))
    return w.el(
        "section",
        "column card",
        w.el("h2", "", t("lectures.own")),
        w.prose(t("lectures.own_hint")),
        w.problem(damage) if damage else None,
        w.el(
            "div",
            "own-stop",
            w.cell_box("title", lecture.title, name, limit=MAX_LINE, hint=name),
            w.command(t("lectures.start"), start(OWN, 0), "play", "primary", disabled=is_empty),
            w.command(t("rooms.start"), {"start_class": OWN, "once": True}, "share", disabled=is_empty),
            w.command(t("lectures.send"), {"request": {"kind": "send"}}, disabled=is_empty),
            w.command(t("lectures.save"), {"request": {"kind": "download"}}, disabled=is_empty),
            w.command(t("lectures.clear"), {"edits": {"title": "", "stops": ()}}, disabled=is_empty),
            *w.undo_buttons(),
        ),
        w.command(
            t("lectures.guess_first"),
            {"modes": {"hide": "" if context.guessing else "1"}},
            role="switch",
            aria_checked=str(context.guessing).lower(),
        ),
        # Above the list, so that a box stays under the hand while the list grows.
        _steps_to_tick(lecture),
        w.el("div", "column stops", *stops),
        w.wrap(w.command(t("lectures.add_text"), {"call": ("add_text",), "once": True})),
        data_lecture=OWN,
    )
