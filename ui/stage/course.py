"""The lessons in teaching order. A lesson's name is its page, its URL path, its folder and its catalogue."""

import re
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from core.assets import catalogue
from ui.stage.files import FileReader
from ui.stage.lesson import Context, Lesson
from ui.stage.scene import Scene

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
STAGES = (*LESSONS, "slide")  # a slide is a lecture's stop that has only words
PAGES = ("home", *STAGES, "lectures")
# The pages that open a visitor's file, and what they take.
FILE_PAGES = {
    "digits": "picture",
    "perception": "picture",
    "feature_table": "table",
    "ratings": "table",
    "graphs": "table",
    "your_data": "table",
    "lectures": "file",
}


def _module(page: str, name: str) -> ModuleType:
    """Import a lesson's module by name on first use, so that its libraries load only when it is opened."""
    if page not in STAGES:
        raise KeyError(page)
    return import_module("ui.lectures.slide" if page == "slide" else f"ui.lessons.{page}.{name}")


def lesson_named(page: str) -> Lesson[Any]:
    lesson: Lesson[Any] = _module(page, "steps").LESSON
    return lesson


def view_of(page: str) -> ModuleType:
    """Return the module that has the page's `draw`, and its `download` if it offers files."""
    return _module(page, "view")


def reader_of(page: str) -> FileReader:
    """Return how one of `FILE_PAGES` reads a visitor's file."""
    reader: FileReader = import_module(f"ui.{'' if page == 'lectures' else 'lessons.'}{page}.reader").READER
    return reader


def snippet_of(page: str, scene: Scene, context: Context) -> str:
    """A few plain lines that work out the scene's numbers."""
    code: str = _module(page, "snippet").snippet(scene, context)
    return code.strip() + "\n"


@cache
def steps_of(page: str) -> list[str]:
    """List the names of a page's steps. They are read off the catalogue, so that no lesson need load."""
    return [key.split(".")[1] for key in catalogue("en", page) if re.fullmatch(r"step\.\w+\.title", key)]


@cache
def guide_of(page: str) -> list[str]:
    steps = steps_of(page)
    return steps[: steps.index("recap") + 1] if "recap" in steps else []


def step_name(page: str, step: str) -> str:
    """Find a step's name from its number in the guide or its name. Empty if there is no such step."""
    numbered = {str(number): name for number, name in enumerate(guide_of(page), start=1)}
    return step if step in steps_of(page) else numbered.get(step, "")


def step_query(page: str, name: str) -> str:
    """Write the query string that opens a step."""
    return f"step={guide_of(page).index(name) + 1 if name in guide_of(page) else name}"
