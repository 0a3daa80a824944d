"""Start a lecture, or put one's own together."""

from collections.abc import Callable

import streamlit as st

from core import InputError
from ui import shell
from ui.drop_zone import drop_zone
from ui.lecture import MAX_CAPTION, OWN, SHIPPED, Lecture, read_lecture, write_lecture
from ui.lecturing import link_to_stop, outline, stop_of
from ui.text import plain, t
from ui.toolbar import show_header
from ui.visit import visit


def start(lecture: str, index: int, label: str, icon: str | None = "play_arrow") -> None:
    link_to_stop(lecture, index, label, icon, present=True, hide=st.session_state["guess_first"])


def change(make: Callable[[Lecture], Lecture]) -> None:
    try:
        visit().set_lecture(make(visit().own_lecture))
    except InputError as error:
        visit().notices = [error]


def copy_in(part: str) -> None:
    stops = [stop_of(part, index) for index in range(len(outline(part)))]
    change(lambda lecture: lecture.but(stops=(*lecture.stops, *stops)))


def open_file() -> None:
    if file := st.session_state["lecture_file"]:
        change(lambda _: read_lecture(file.getvalue()))


def text_field(path: str, value: str, label: str) -> None:
    key = f"lecture_{path}"
    if st.session_state.get(key) != value:
        st.session_state[key] = value
    st.text_input(
        label,
        key=key,
        placeholder=label,
        label_visibility="collapsed",
        max_chars=MAX_CAPTION,
        on_change=change,
        args=(lambda lecture: lecture.edited({path: st.session_state[key]}),),
    )


def show_shipped(part: str) -> None:
    stops = outline(part)
    st.header(t(f"home.part.{part}"), anchor=False)
    with st.container(horizontal=True):
        with st.container(key=f"start_{part}", width="content"):
            start(part, 0, t("lectures.start"))
        st.button(t("lectures.copy"), key=f"copy_{part}", on_click=copy_in, args=(part,))
    listing = st.expander(
        t("lectures.stops", count=len(stops)), key=f"stops_{part}", type="compact", on_change="rerun"
    )
    if listing.open:
        with listing.container(key=f"outline_{part}", gap="xsmall"):
            for index, stop in enumerate(stops):
                start(part, index, f"**{index + 1} · {t(f'{stop.page}.title')}** {plain(stop.caption)}", None)


def show_stop(lecture: Lecture, index: int) -> None:
    def button(name: str, icon: str, act: Callable[[], None], disabled: bool = False) -> None:
        label = t(f"lectures.{name}", number=index + 1)
        st.button(label, key=f"{name}_{index}", icon=f":material/{icon}:", on_click=act, disabled=disabled)

    with st.container(key=f"stop_row_{index}", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown(f"**{index + 1}** · {t(f'{lecture.stops[index].page}.title')}", width=260)
        text_field(f"stops.{index}.caption", lecture.stops[index].caption, t("lectures.caption"))
        start(OWN, index, t("lectures.show", number=index + 1))
        button("earlier", "arrow_upward", lambda: change(lambda now: now.moved(index, -1)), index == 0)
        button(
            "later",
            "arrow_downward",
            lambda: change(lambda now: now.moved(index, 1)),
            index + 1 == len(lecture.stops),
        )
        button("remove", "delete", lambda: change(lambda now: now.without(index)))


def show_own() -> None:
    lecture, earlier = visit().own_lecture, visit().earlier_lectures
    st.header(t("lectures.own"), anchor=False)
    st.markdown(t("lectures.own_hint"))
    with st.container(horizontal=True):
        text_field("title", lecture.title, t("lectures.name"))
        is_empty = not lecture.stops
        if lecture.stops:
            with st.container(key="start_own", width="content"):
                start(OWN, 0, t("lectures.start"))
        st.download_button(
            t("lectures.save"),
            write_lecture(lecture),
            "lecture.json",
            "application/json",
            icon=":material/download:",
            disabled=is_empty,
        )
        st.button(
            t("lectures.clear"), key="clear", disabled=is_empty, on_click=change, args=(lambda _: Lecture(),)
        )
        st.button(
            t("app.undo"),
            key="undo",
            icon=":material/undo:",
            disabled=not earlier,
            on_click=visit().undo_lecture,
        )
    for index in range(len(lecture.stops)):
        show_stop(lecture, index)
    st.markdown(t("lectures.open"))
    drop_zone("lecture_file", t("lectures.open"), t("app.drop_file"), open_file)


shell.ensure_running()
show_header()
st.toggle(t("lectures.guess_first"), key="guess_first")
for column, part in zip(st.columns(len(SHIPPED), border=True), SHIPPED, strict=True):
    with column:
        show_shipped(part)
with st.container(border=True):
    show_own()
