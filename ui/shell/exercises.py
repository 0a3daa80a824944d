"""The exercises fold: tasks to do on the picture, and questions answered with a number."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from core import InputError
from core.typed import typed_number
from ui.shell.visit import visit
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import t


def show_exercises(lesson: Lesson[Any]) -> None:
    for position, exercise in enumerate(lesson.exercises, start=1):
        key = f"{lesson.name}.exercise.{exercise.name}"
        with st.container(border=True, key=f"exercise_{exercise.name}"):
            if isinstance(exercise, Task):
                _show_task(exercise, key, position)
            else:
                _show_question(exercise, key, position)


def _show_task(task: Task[Any], key: str, position: int) -> None:
    def load(scene: Any) -> None:
        visit().show(scene.but(task=task.name))

    st.markdown(f"**{position}.** {t(f'{key}.ask')}")
    with st.container(horizontal=True):
        st.button(
            t("app.exercise.start"), key=f"{key}.start", type="primary", on_click=load, args=(task.start,)
        )
        st.button(t("app.exercise.solution"), key=f"{key}.solution", on_click=load, args=(task.solution,))
    _show_help(key, task.figures(task.solution))


def _show_question(question: Question, key: str, position: int) -> None:
    seed = st.session_state.get(f"{key}.seed", 0)
    posed = question.pose(seed)
    st.markdown(f"**{position}.** {t(f'{key}.ask', **posed.figures)}")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        typed = st.text_input(
            t("app.exercise.your_answer"), key=f"{key}.typed{seed}", max_chars=30, width=160
        )
        st.button(t("app.exercise.check"), key=f"{key}.check", type="primary")
        st.button(
            t("app.exercise.afresh"),
            key=f"{key}.afresh",
            on_click=st.session_state.update,
            args=({f"{key}.seed": seed + 1},),
        )
    if typed.strip():
        verdict = _verdict(typed, posed)
        (st.success if verdict == "right" else st.info)(t(f"app.exercise.{verdict}"))
    _show_help(key, posed.figures)


def _verdict(typed: str, posed: Posed) -> str:
    try:
        value = typed_number(typed)
    except InputError:
        return "not_number"
    return "right" if abs(value - posed.answer) <= posed.tolerance else "wrong"


def _show_help(key: str, figures: Mapping[str, object]) -> None:
    for part in ("hint", "answer"):
        st.expander(t(f"app.exercise.{part}"), type="compact").markdown(t(f"{key}.{part}", **figures))
