"""A lecture is an ordered list of stops: steps from the guides, scenes of one's own, and slides."""

from typing import Self
from urllib.parse import urlencode

from pydantic import model_validator

from core import InputError
from core.errors import quoted
from ui.stage import links
from ui.stage.course import STAGES, step_name
from ui.stage.scene import Line, Own, Record, Scene, Written

MAX_STOPS = 200
MAX_SCENE_CHARACTERS = 1_000_000  # of all stops together


class Stop(Written):
    page: str
    scene: str = ""  # the query string of its link
    caption: Line = ""

    @property
    def fields(self) -> dict[str, str]:
        return links.parse_query(self.scene)

    @property
    def step(self) -> str:
        """The name of the lesson's step that this is, if it is one."""
        return step_name(self.page, self.fields.get("step") or self.fields.get("task", ""))

    @property
    def full_query(self) -> str:
        """Its scene with its words, so that a link to it needs nothing of the lecture."""
        own = Own(prompt=self.caption, **{name: getattr(self, name) for name in Written.model_fields})
        words = {name: value for name, value in links.to_query(Scene(own=own)).items() if name != "v"}
        query = self.fields if self.step else {"v": links.VERSION} | self.fields
        return urlencode(query | words)


def stop_at(page: str, step: str) -> Stop:
    return Stop(page=page, scene=f"step={step}")


class Lecture(Record):
    title: Line = ""
    stops: tuple[Stop, ...] = ()

    @model_validator(mode="after")
    def _can_be_given(self) -> Self:
        if len(self.stops) > MAX_STOPS or sum(len(stop.scene) for stop in self.stops) > MAX_SCENE_CHARACTERS:
            raise InputError("lectures.error.too_long", stops=MAX_STOPS, characters=MAX_SCENE_CHARACTERS)
        for number, stop in enumerate(self.stops, start=1):
            if stop.page not in STAGES:
                raise InputError("lectures.error.page", stop=number, page=quoted(stop.page))
        return self
