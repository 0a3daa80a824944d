"""The lessons that are ticked for practice."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from ui.stage import links
from ui.stage.course import LESSONS, PARTS, guide_of
from ui.stage.guide_progress import GuideProgress
from ui.stage.protocol import Change
from ui.stage.scene import Scene


class Selection(Scene):
    ticks: Annotated[tuple[bool, ...], Field(max_length=len(LESSONS))] = ()  # in the order of LESSONS

    @property
    def lessons(self) -> list[str]:
        return [page for page, is_ticked in zip(LESSONS, self.ticks, strict=True) if is_ticked]


def open_selection(query: str, changes: Sequence[Change], progress: GuideProgress) -> Selection:
    """Decode the selection and make the changes. At first it is the guides that were begun, or Part 1."""
    selection = links.from_query(Selection, links.parse_query(query))[0]
    if len(selection.ticks) != len(LESSONS):
        begun = [page for page in LESSONS if any(progress.is_done(page, name) for name in guide_of(page))]
        selection = Selection(ticks=tuple(page in (begun or PARTS["distances"]) for page in LESSONS))
    for change in changes:
        selection = change.apply_to(selection)
    return selection
