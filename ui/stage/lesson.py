"""What a lesson declares, and what its view may know."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from ui.stage.scene import S
from ui.stage.step import Step


class Context(NamedTuple):
    """All that a view may know beyond its scene."""

    language: str = "en"
    presenting: bool = False
    guessing: bool = False  # the results start hidden
    hidden: bool = False  # and they are hidden now
    upload: Any = None  # what the page made of this visitor's file
    sealed: bool = False  # a class is still answering, so nothing is marked or told
    parts: frozenset[str] | None = None  # those that a step shows; None is all

    def shows(self, part: str) -> bool:
        return self.parts is None or part in self.parts


class File(NamedTuple):
    name: str
    text: str


@dataclass(frozen=True)
class Lesson(Generic[S]):
    name: str
    scene: type[S]
    steps: Mapping[str, Step[S]]  # in the catalogue's order: the guide, which ends on "recap", then the rest
    openings: Mapping[str, S] = field(default_factory=dict)  # by language, where the address names no scene
    deals: Mapping[str, int] = field(default_factory=dict)  # by language, where a step's address names none
