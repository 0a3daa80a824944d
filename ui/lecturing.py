"""Giving a lecture: which stop the visitor is at, and the buttons that step through it."""

from typing import NamedTuple

import streamlit as st

from ui import links
from ui.course import lesson_named
from ui.lecture import OWN, SHIPPED, Stop, shipped_stops
from ui.navigation import switch_to
from ui.text import t
from ui.visit import visit
from ui.widgets.bridge import change_scene


class Outline(NamedTuple):
    page: str
    caption: str


def outline(lecture: str) -> list[Outline]:
    if lecture in SHIPPED:
        return [
            Outline(page, t(f"{page}.preset.{preset}.caption")) for page, preset in shipped_stops(lecture)
        ]
    return [Outline(stop.page, stop.caption) for stop in visit().own_lecture.stops] if lecture == OWN else []


def stop_of(lecture: str, index: int) -> Stop:
    if lecture == OWN:
        return visit().own_lecture.stops[index]
    page, preset = shipped_stops(lecture)[index]
    return Stop.of(page, lesson_named(page).presets[preset], outline(lecture)[index].caption)


def current_stop() -> Outline | None:
    current = visit()
    stops = outline(current.lecture)[current.stop : current.stop + 1]
    return stops[0] if stops and stops[0].page == current.page else None


def go_to(lecture: str, index: int) -> None:
    """Open a stop. On the same page the stage stays in place, so nothing blinks."""
    current, stop = visit(), stop_of(lecture, index)
    change_scene(stop.page, lambda _: links.from_query(lesson_named(stop.page).scene, stop.query)[0])
    current.lecture, current.stop, current.revealed = lecture, index, False
    if stop.page != current.page:
        switch_to(stop.page, in_lecture=True)


def show_steps() -> None:
    """PageUp and PageDown press these two buttons; see library.js."""
    current = visit()
    count = len(outline(current.lecture))
    back, on = t("lectures.previous"), t("lectures.next")
    st.button(
        back,
        key="stop_back",
        icon=":material/chevron_left:",
        disabled=not current.stop,
        on_click=_step,
        args=(-1,),
    )
    st.container(key="stop_number", width="content").text(f"{current.stop + 1} / {count}")
    is_over = current.stop + 1 == count and not current.answers_hidden
    st.button(on, key="stop_on", icon=":material/chevron_right:", disabled=is_over, on_click=_step, args=(1,))


def _step(step: int) -> None:
    current = visit()
    if step > 0 and current.answers_hidden:
        current.revealed = True
    elif 0 <= current.stop + step < len(outline(current.lecture)):
        go_to(current.lecture, current.stop + step)
