"""The lessons in teaching order. A lesson's name is its page, its URL path, its folder and its catalogue."""

from importlib import import_module
from types import ModuleType
from typing import Any

from ui.stage.lesson import Lesson

PARTS = {
    "distances": (
        "unit_balls",
        "digits",
        "feature_table",
        "axioms",
        "cosine",
        "words",
        "edit_distance",
        "perception",
        "knn",
    ),
    "geometry": ("metric_matrix", "kernels", "pca", "ratings", "dimensions", "scaling", "graphs"),
    "data": ("your_data",),
}
LESSONS = tuple(name for names in PARTS.values() for name in names)
PAGES = ("home", *LESSONS, "lectures")


def lesson_named(name: str) -> Lesson[Any]:
    """Imported on first use, so a lesson's libraries and data load only when somebody opens it."""
    if name not in LESSONS:
        raise KeyError(name)
    lesson: Lesson[Any] = import_module(f"ui.lessons.{name}.steps").LESSON
    return lesson


def view_of(name: str) -> ModuleType | None:
    """Has `draw`, and perhaps `export`. None for the one lesson that Streamlit draws."""
    return None if name == "your_data" else import_module(f"ui.lessons.{lesson_named(name).name}.view")
