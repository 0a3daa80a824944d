"""The lessons in teaching order. A lesson's name is its page, its URL path, its folder and its catalogue."""

import re
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from core.assets import catalogue
from ui.stage.scene import Scene

if TYPE_CHECKING:
    from ui.stage.files import FileReader
    from ui.stage.lesson import Context, Lesson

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
ADVANCED = ("metric_matrix", "kernels", "graphs")
STAGES = (*LESSONS, "slide")  # a slide is a lecture's stop that has only words
TOOLS = ("practice", "handout", "lectures")
PAGES = ("home", *STAGES, *TOOLS)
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
# The steps that released links name by number, from 1. This is part of the link format, and never changes.
_NUMBERED = {
    "unit_balls": "bird taxi route circle p rivals recap",
    "digits": "bits small draw failure ladder teach recap",
    "feature_table": "friends counts sisters twins turn ages recap",
    "axioms": "ruler which four_conditions half search proof recap",
    "cosine": "longer by_hand alike taste unit fruit recap",
    "words": "fruit near unrelated opposites king recap",
    "edit_distance": "kitten replay slide costly one_way recap",
    "perception": "guess shift brighten embedding why recap",
    "knn": "vote overfit best_k marks disagree which recap",
    "metric_matrix": "length perpendicular broken odd outlier rotate recap",
    "kernels": "part by_hand svm gaussian sigmoid which recap",
    "pca": "aim most tip iris wine recap",
    "ratings": "by_hand three delete generous recap",
    "dimensions": "two thousand twice noise rescue recap",
    "scaling": "grams kilograms balance scaled wine recap",
    "graphs": "hops ring karate shortcut twins recap",
    "your_data": "baseline wine proline luck gower recap",
}


def _module(page: str, name: str) -> ModuleType:
    """Import a lesson's module by name on first use, so that its libraries load only when it is opened."""
    if page not in STAGES:
        raise KeyError(page)
    return import_module("ui.lectures.slide" if page == "slide" else f"ui.lessons.{page}.{name}")


def lesson_named(page: str) -> "Lesson[Any]":
    lesson: Lesson[Any] = _module(page, "steps").LESSON
    return lesson


def view_of(page: str) -> ModuleType:
    """Return the module that has the page's `draw`, and its `download` if it offers files."""
    return _module(page, "view")


def reader_of(page: str) -> "FileReader":
    """Return how one of `FILE_PAGES` reads a visitor's file."""
    reader: FileReader = import_module(f"ui.{'' if page == 'lectures' else 'lessons.'}{page}.reader").READER
    return reader


def snippet_of(page: str, scene: Scene, context: "Context") -> str:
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


@cache
def ideas_of(page: str) -> list[str]:
    """List the steps that state an idea, which they have in the catalogue in place of a prompt."""
    return [name for name in steps_of(page) if f"step.{name}.idea" in catalogue("en", page)]


def checks_of(page: str) -> list[str]:
    """List the two checks with which a guide ends, before its recap."""
    return guide_of(page)[-3:-1]


def step_name(page: str, step: str) -> str:
    """Find the step that a link means by a name, a number or "first". Empty if there is no such step."""
    if step == "first" and guide_of(page):
        return guide_of(page)[0]
    numbered = {str(number): name for number, name in enumerate(_NUMBERED.get(page, "").split(), start=1)}
    return step if step in steps_of(page) else numbered.get(step, "")


def step_query(name: str, deal: int | None = None) -> str:
    """Write the query string of a step. A tab that has been there finds it as it was left."""
    return f"step={name}" if deal is None else f"step={name}&deal={deal}"


def unanswered_query(name: str) -> str:
    """Write the query string that opens a step anew, however it was left."""
    return f"step={name}&answer="
