"""What a lesson declares: its scene, its presets and its exercises."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from core import InputError
from ui.stage.scene import S


class Context(NamedTuple):
    """All that a view may know beyond its scene."""

    language: str = "en"
    presenting: bool = False
    guessing: bool = False  # every new scene starts with its answers hidden
    hidden: bool = False  # and they are hidden now
    upload: Any = None  # what the page made of this visitor's file


class File(NamedTuple):
    name: str
    text: str


@dataclass(frozen=True)
class Task(Generic[S]):
    """An exercise done by hand on the picture, and checked while the hand moves."""

    name: str
    start: S
    check: Callable[[S], bool]
    solution: S
    figures: Callable[[S], Mapping[str, object]] = lambda _: {}  # of the solution, for the worked answer

    def is_solved(self, scene: S) -> bool:
        try:
            return bool(self.check(scene))
        except InputError:
            return False


class Posed(NamedTuple):
    figures: Mapping[str, object]  # fill the question, the hint and the worked answer
    answer: float
    tolerance: float = 0.0051  # two decimals are enough


@dataclass(frozen=True)
class Question:
    """An exercise answered with a number. Seed 0 is the handout's version, where there is one."""

    name: str
    pose: Callable[[int], Posed]


@dataclass(frozen=True)
class Lesson(Generic[S]):
    name: str
    scene: type[S]
    presets: Mapping[str, S] = field(default_factory=dict)
    exercises: Sequence[Task[S] | Question] = ()
    openings: Mapping[str, S] = field(default_factory=dict)  # by language, where the address names no scene

    def task_of(self, scene: S) -> Task[S] | None:
        tasks = (exercise for exercise in self.exercises if isinstance(exercise, Task))
        return next((task for task in tasks if task.name == scene.task), None)
