"""The lessons in teaching order. A lesson's name is its page, its URL path, its module and its catalogue."""

from importlib import import_module
from pathlib import Path
from typing import Any

from ui.lesson import Lesson

PAGES = Path(__file__).resolve().parent.parent / "pages"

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


def lesson_named(name: str) -> Lesson[Any]:
    """Imported on first use, so a lesson's libraries and data load only when somebody opens it."""
    if name not in LESSONS:
        raise KeyError(name)
    lesson: Lesson[Any] = import_module(f"ui.lessons.{name}").LESSON
    return lesson
