"""Giving a lecture: which stop the visitor is at, and the buttons that step through it."""

from functools import partial
from typing import NamedTuple

import streamlit as st

from ui import links
from ui.course import PAGES, lesson_named
from ui.lecture import OWN, SHIPPED, Stop, shipped_stops
from ui.text import t
from ui.visit import visit
from ui.widgets.bridge import change_scene


class Outline(NamedTuple):
    page: str
    caption: str


def _caption(page: str, preset: str) -> str:
    return t(f"{page}.preset.{preset}.caption")


def outline(lecture: str) -> list[Outline]:
    if lecture in SHIPPED:
        return [Outline(page, _caption(page, preset)) for page, preset in shipped_stops(lecture)]
    return [Outline(stop.page, stop.caption) for stop in visit().own_lecture.stops] if lecture == OWN else []


def stop_of(lecture: str, index: int) -> Stop:
    if lecture == OWN:
        return visit().own_lecture.stops[index]
    page, preset = shipped_stops(lecture)[index]
    return Stop.of(page, lesson_named(page).presets[preset], _caption(page, preset))


def current_stop() -> Outline | None:
    """None outside a lecture, and on a detour to another page."""
    current = visit()
    stops = outline(current.lecture)[current.stop : current.stop + 1]
    return stops[0] if stops and stops[0].page == current.page else None


def go_to(index: int) -> None:
    """Open a stop on this page. The stage stays in place, so nothing blinks."""
    current = visit()
    stop = stop_of(current.lecture, index)
    change_scene(stop.page, lambda _: links.from_query(lesson_named(stop.page).scene, stop.query)[0])
    current.stop, current.revealed = index, False


def link_to_stop(
    lecture: str, index: int, label: str, icon: str | None, *, present: bool, hide: bool
) -> None:
    """A link, because `st.switch_page` would leave this page in the history with the next one's query."""
    stop = stop_of(lecture, index)
    query = {"v": links.VERSION} | stop.query | visit().language_query
    query |= {"lecture": lecture, "stop": str(index + 1)}
    query |= {name: "1" for name, is_on in (("present", present), ("hide", hide)) if is_on}
    st.page_link(
        PAGES / f"{stop.page}.py", label=label, icon=icon and f":material/{icon}:", query_params=query
    )


def show_steps() -> None:
    """PageUp and PageDown press these two; see library.js."""
    stops = outline(visit().lecture)
    with st.container(key="stop_back", width="content"):
        _show_step(stops, -1, t("lectures.previous"), "chevron_left")
    st.container(key="stop_number", width="content").text(f"{visit().stop + 1} / {len(stops)}")
    with st.container(key="stop_on", width="content"):
        _show_step(stops, 1, t("lectures.next"), "chevron_right")


def _show_step(stops: list[Outline], step: int, label: str, icon: str) -> None:
    current = visit()
    index = current.stop + step
    exists = 0 <= index < len(stops)
    reveals = step > 0 and current.answers_hidden
    if exists and not reveals and stops[index].page != current.page:
        link_to_stop(current.lecture, index, label, icon, present=current.presenting, hide=current.guessing)
        return
    press = partial(setattr, current, "revealed", True) if reveals else partial(go_to, index)
    st.button(
        label, key=f"step{step}", icon=f":material/{icon}:", disabled=not (exists or reveals), on_click=press
    )
