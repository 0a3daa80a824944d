"""What every lesson's page does: open, show its stage, and end with the folds."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic

import streamlit as st

from ui import shell
from ui.exercises import show_exercises
from ui.lesson import Lesson
from ui.navigation import show_neighbours
from ui.scene import S
from ui.text import t
from ui.toolbar import show_header
from ui.visit import visit
from ui.widgets import Stage, note, problem
from ui.widgets.bridge import apply_changes, change_scene
from ui.widgets.stage import show_stage


class Page(Generic[S]):
    def __init__(self, lesson: Lesson[S]) -> None:
        shell.ensure_running()
        self.lesson = lesson
        show_header(lesson)

    @property
    def scene(self) -> S:
        scene: S = visit().scene(self.lesson.name)
        return scene

    def change(self, make: Callable[[S], S]) -> None:
        """For the callback of a Streamlit control. A refusal is shown, and the scene stays as it was."""
        change_scene(self.lesson.name, make)

    def show(self, draw: Callable[[S], Stage]) -> None:
        """Draw the scene. During a gesture only this part runs again."""

        @st.fragment
        def live() -> None:
            with shell.errors_explained():
                # Streamlit can merge the end of a gesture into a request for the stage alone.
                if apply_changes():
                    st.rerun()
                show_stage(self._annotated(draw(self.scene)))

        live()

    def _annotated(self, stage: Stage) -> Stage:
        """With an exercise's state above the picture, where a phone shows it, and any refusal beside it."""
        if task := self.lesson.task_of(self.scene):
            solved = task.is_solved(self.scene)
            words = t("app.exercise.solved" if solved else "app.exercise.not_yet")
            stage = replace(
                stage, picture=[note(words, "green" if solved else "muted", answer=False), *stage.picture]
            )
        refusal = visit().refusal
        return replace(stage, side=[*stage.side, problem(refusal)]) if refusal else stage

    def fold(self, name: str, label: str, icon: str) -> Any:
        """A section that unfolds. None while it is closed or the page is presented, so it costs nothing."""
        if visit().presenting:
            return None
        key = f"fold_{self.lesson.name}_{name}"
        section = st.expander(label, key=key, icon=f":material/{icon}:", on_change="rerun")
        return section if section.open else None

    def end(self, *sources: Callable[..., Any]) -> None:
        """The explanation, the exercises, the real source of the `core` functions in use, and the way on."""
        if section := self.fold("explanation", t("app.fold.explanation"), "lightbulb"):
            section.markdown(t(f"{self.lesson.name}.explanation"))
        if self.lesson.exercises and (section := self.fold("exercises", t("app.fold.exercises"), "edit")):
            with section:
                show_exercises(self.lesson)
        if section := self.fold("source", t("app.fold.source"), "code"):
            section.code("\n\n".join(inspect.getsource(function) for function in sources))
        if not visit().presenting:
            show_neighbours(self.lesson.name)
