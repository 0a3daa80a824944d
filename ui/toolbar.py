"""The top of every page: the menu, the title, the buttons, and the sentence that says what to try."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from ui.lecturing import current_stop, go_to, outline, show_steps
from ui.lesson import Lesson
from ui.navigation import show_menu
from ui.share import open_share
from ui.text import explain, plain, t
from ui.visit import visit
from ui.widgets.bridge import change_scene


def show_header(lesson: Lesson[Any] | None = None) -> None:
    current = visit()
    with st.container(key="presenting" if lesson and current.presenting else "header", gap="xsmall"):
        with st.container(key="toolbar", horizontal=True, vertical_alignment="center", gap="xsmall"):
            show_menu()
            st.title(t(f"{current.page}.title"), anchor=False)
            if lesson:
                _lesson_buttons(lesson)
            is_sharing = _button("share", "qr_code_2")
            st.button(t("app.other_language"), key="language", on_click=_switch_language)
        st.container(key="lead").markdown(_lead(lesson))
        for notice in current.notices:
            st.warning(plain(explain(notice)))
        if added := st.session_state.pop("added_stop", None):
            st.toast(t("lectures.added", number=added))
        if is_sharing:
            open_share()


def _lead(lesson: Lesson[Any] | None) -> str:
    page = visit().page
    if lesson and (task := lesson.task_of(visit().scene(page))):
        return f"**{t('app.exercise.label')}** {t(f'{page}.exercise.{task.name}.ask')}"
    stop = current_stop()
    return plain(stop.caption) if stop and stop.caption.strip() else t(f"{page}.lead")


def _button(name: str, icon: str, on_click: Callable[[], None] | None = None, **more: Any) -> bool:
    return st.button(t(f"app.button.{name}"), key=name, icon=f":material/{icon}:", on_click=on_click, **more)


def _lesson_buttons(lesson: Lesson[Any]) -> None:
    current = visit()

    def load(scene: Any) -> None:
        change_scene(lesson.name, lambda _: scene)
        current.revealed = False

    def flip(flag: str) -> Callable[[], None]:
        return lambda: setattr(current, flag, not getattr(current, flag))

    if current.stop < len(outline(current.lecture)):
        show_steps()
    elif lesson.presets:
        labels = {name: t(f"{lesson.name}.preset.{name}.label") for name in lesson.presets}
        st.menu_button(
            t("app.button.presets"),
            list(labels),
            format_func=labels.__getitem__,
            key="preset",
            icon=":material/bookmarks:",
            on_click=lambda: load(lesson.presets[st.session_state["preset"]]),
        )
    _button("reset", "restart_alt", lambda: go_to(current.stop) if current_stop() else load(lesson.scene()))
    if current.presenting or current.guessing:
        if current.answers_hidden:
            _button("reveal", "visibility", flip("revealed"), type="primary")
        else:
            _button("hide", "visibility_off", _hide_answers)
    if current.presenting:
        _button("leave", "close_fullscreen", _stop_presenting)
    else:
        _button("present", "co_present", flip("presenting"))


def _hide_answers() -> None:
    visit().guessing, visit().revealed = True, False


def _stop_presenting() -> None:
    current = visit()
    current.presenting, current.guessing, current.lecture = False, False, ""


def _switch_language() -> None:
    current = visit()
    current.language, current.language_chosen = ("en" if current.language == "zh" else "zh"), True
