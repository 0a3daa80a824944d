"""The top of every page: the menu, the title, the buttons, and the sentence that says what to try."""

from typing import Any

import streamlit as st

from ui.lesson import Lesson
from ui.navigation import show_menu
from ui.text import explain, plain, t
from ui.visit import visit


def show_header(lesson: Lesson[Any] | None = None) -> None:
    current = visit()
    with st.container(key="presenting" if lesson and current.presenting else "header", gap="xsmall"):
        with st.container(key="toolbar", horizontal=True, vertical_alignment="center", gap="xsmall"):
            show_menu()
            st.title(t(f"{current.page}.title"), anchor=False)
            if lesson:
                _scene_buttons(lesson)
            st.button(t("app.other_language"), key="language", on_click=_switch_language)
        st.container(key="lead").markdown(_lead(lesson))
        for notice in current.notices:
            st.warning(plain(explain(notice)))


def _lead(lesson: Lesson[Any] | None) -> str:
    page = visit().page
    if lesson and (task := lesson.task_of(visit().scene(page))):
        return f"**{t('app.exercise.label')}** {t(f'{page}.exercise.{task.name}.ask')}"
    return t(f"{page}.lead")


def _scene_buttons(lesson: Lesson[Any]) -> None:
    current = visit()
    if lesson.presets:
        labels = {name: t(f"{lesson.name}.preset.{name}.label") for name in lesson.presets}
        st.menu_button(
            t("app.presets"),
            list(labels),
            format_func=labels.__getitem__,
            key="preset",
            icon=":material/bookmarks:",
            on_click=lambda: current.set_scene(lesson.name, lesson.presets[st.session_state["preset"]]),
        )
    st.button(
        t("app.reset"),
        key="reset",
        icon=":material/restart_alt:",
        on_click=lambda: current.set_scene(lesson.name, lesson.scene()),
    )


def _switch_language() -> None:
    current = visit()
    current.language, current.language_chosen = ("en" if current.language == "zh" else "zh"), True
