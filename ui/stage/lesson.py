"""What a lesson declares, and what its view may know."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from ui.stage.guide_progress import GuideProgress
from ui.stage.jobs import Job, run_now
from ui.stage.scene import S
from ui.stage.step import Step

if TYPE_CHECKING:
    from ui.stage.files import FileControls


class Context(NamedTuple):
    """All that a view may know beyond its scene."""

    language: str = "en"
    presenting: bool = False
    guessing: bool = False  # the results start hidden
    hidden: bool = False  # and they are hidden now
    sealed: bool = False  # a class is still answering, so nothing is marked or told
    parts: frozenset[str] | None = None  # those that a step shows; None is all
    upload: Any = None  # what the page's reader made of this visitor's file
    file_controls: "FileControls | None" = None  # for a lesson that draws them; a class has none
    run: Callable[[Job], Any] = run_now  # gives a job's result, or raises `Pending`
    rough: bool = False  # the server is busy, so a costly picture may have less detail
    inline_photos: bool = False  # the browser cannot fetch them, so they travel in the reply
    progress: GuideProgress | None = None  # the visitor's own; a class has none

    def shows(self, part: str) -> bool:
        return self.parts is None or part in self.parts


@dataclass(frozen=True)
class Lesson(Generic[S]):
    name: str
    scene: type[S]
    steps: Mapping[str, Step[S]]  # in the catalogue's order: the guide, which ends on "recap", then the rest
    openings: Mapping[str, S] = field(default_factory=dict)  # by language, where the address names no scene
    deals: Mapping[str, int] = field(default_factory=dict)  # by language, where a step's address names none
    file_limits: Mapping[str, int] = field(default_factory=dict)  # the figures in its help on opening a file
    draws_file_controls: bool = False  # in its own view; other lessons get a section under the stage
