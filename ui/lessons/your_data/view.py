"""Which distance suits my table? Open one, compare distances on it, and look at its neighbours."""

from typing import Any

import streamlit as st

from ui.lessons.your_data import compare_view, desk, map_view, neighbours_view, table_view
from ui.lessons.your_data.study import Study
from ui.server.shelves import HOURS_KEPT
from ui.shell import uploads
from ui.shell.drop_zone import show_refusal
from ui.shell.visit import visit
from ui.stage.text import t

VIEWS = {
    "table": table_view.show,
    "compare": compare_view.show,
    "neighbours": neighbours_view.show,
    "map": map_view.show,
}
SOURCES = ("wine", "penguins", "iris", "own")


def segments(label: str, names: dict[str, str], binding: dict[str, Any]) -> None:
    st.segmented_control(
        label,
        list(names),
        format_func=names.__getitem__,
        required=True,
        label_visibility="collapsed",
        **binding,
    )


def choose_table() -> None:
    names = {source: t(f"your_data.source.{source}") for source in SOURCES}
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        segments(t("your_data.table"), names, desk.bound("source", desk.scene().source, desk.switch_to))
        uploads.choose_file(desk.UPLOAD, desk.take_new_file, strays="gap")
    if desk.scene().source == "own":
        show_refusal(desk.UPLOAD)
        uploads.show_status(desk.UPLOAD, desk.take_table)


def choose_label(study: Study) -> None:
    columns = list(study.roles)
    names = {"none": t("your_data.no_label")} | {
        place: t("your_data.label_is", name=name) for place, name in enumerate(columns)
    }
    place = "none" if study.label is None else columns.index(study.label)
    st.selectbox(
        t("your_data.label"),
        list(names),
        format_func=names.__getitem__,
        label_visibility="collapsed",
        width=185,
        **desk.bound("label", place),
    )
    if study.label is not None and isinstance(place, int):
        tasks = {task: t(f"your_data.task.{task}") for task in ("category", "number")}
        task = "number" if study.roles[study.label] == "number" else "category"
        segments(
            t("your_data.predict"), tasks, desk.bound("task", task, lambda role: desk.set_role([place], role))
        )


def show_study(study: Study) -> None:
    names = {view: t(f"your_data.view.{view}") for view in VIEWS}
    view = desk.scene().view
    if not desk.scene().step:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            segments(t("your_data.views"), names, desk.bound("view", view))
            choose_label(study)
            st.caption(table_view.summary(study), width="content")
    uploads.show_strays(study.table)
    if visit().context.hidden and view != "table" and not desk.scene().answer:
        st.info(t("your_data.guess_first"))
        table_view.show_preview(study)
    else:
        VIEWS[view](study)


def show() -> None:
    if desk.scene().step and not desk.scene().answer and desk.scene().view == "table":
        # An open guess is about the table alone.
        if study := desk.current_study():
            table_view.show_preview(study)
        return
    if not (visit().context.presenting or desk.scene().step) or desk.scene().source == "own":
        choose_table()
    upload = uploads.upload_of(desk.UPLOAD)
    with uploads.turn_of(upload if desk.scene().source == "own" else None):
        if study := desk.current_study():
            show_study(study)
        elif upload is None:
            if visit().has_lost_uploads:
                st.warning(t("your_data.gone"))
            st.info(t("your_data.bring", hours=HOURS_KEPT, **uploads.LIMITS))
