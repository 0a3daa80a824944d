"""A lecture is an ordered list of scenes with captions. docs/formats.md describes its file."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from core import InputError
from core.assets import catalogue
from core.errors import quoted
from ui.stage import links
from ui.stage.course import LESSONS, PARTS, lesson_named
from ui.stage.scene import Index, Record, action, present
from ui.stage.text import t

FORMAT = "distance-playground-lecture"
VERSION = 1
MAX_STOPS = 200
MAX_CAPTION = 300
MAX_SCENE_CHARACTERS = 1_000_000  # of all stops together
MAX_FILE_BYTES = 4_000_000

SHIPPED = ("distances", "geometry")
OWN = "own"


class Stop(Record):
    page: str
    scene: str = ""  # the query string of its link
    caption: Annotated[str, Field(max_length=MAX_CAPTION)] = ""

    @property
    def query(self) -> dict[str, str]:
        return links.parts_of(self.scene)


class Lecture(Record):
    title: Annotated[str, Field(max_length=MAX_CAPTION)] = ""
    stops: tuple[Stop, ...] = ()

    @model_validator(mode="after")
    def _can_be_given(self) -> Self:
        if len(self.stops) > MAX_STOPS or sum(len(stop.scene) for stop in self.stops) > MAX_SCENE_CHARACTERS:
            raise InputError("lectures.error.too_long", stops=MAX_STOPS, characters=MAX_SCENE_CHARACTERS)
        for number, stop in enumerate(self.stops, start=1):
            if stop.page not in LESSONS:
                raise InputError("lectures.error.page", stop=number, page=quoted(stop.page))
        return self

    @action
    def add_stop(self, page: str, scene: str, caption: str) -> Self:
        return self.but(stops=(*self.stops, {"page": page, "scene": scene, "caption": caption}))

    @action
    def copy_in(self, part: Literal["distances", "geometry"]) -> Self:
        copies = (stop_of(part, index, self) for index in range(len(shipped_stops(part))))
        return self.but(stops=(*self.stops, *copies))

    @action
    def move_stop(self, step: Literal[-1, 1], index: Index) -> Self:
        stops = list(self.stops)
        stops.insert(max(0, index + step), stops.pop(present(index, stops)))
        return self.but(stops=stops)

    @action
    def remove_stop(self, index: Index) -> Self:
        return self.but(stops=self.stops[:index] + self.stops[index + 1 :])

    @action
    def open(self, text: str) -> Self:
        return self.but(**dict(read_lecture(text, check_scenes=False)))

    @action
    def undo(self, before_text: str, after_text: str) -> Self:
        """Take back one change, and keep whatever another tab has done since."""
        before, after = (self.open(text) if text else Lecture() for text in (before_text, after_text))
        now, then = Counter(self.stops), Counter(after.stops)
        stops = [*before.stops, *(now - then).elements()]
        for gone in (then - now).elements():
            if gone in stops:
                stops.remove(gone)
        return self.but(title=before.title if self.title == after.title else self.title, stops=stops)


@cache
def shipped_stops(part: str) -> list[tuple[str, str]]:
    """Every preset of a part, as (page, preset). Read off the catalogues, so that no lesson need load."""
    return [
        (page, key.split(".")[1])
        for page in PARTS[part]
        for key in catalogue("en", page)
        if key.startswith("preset.") and key.endswith(".caption")
    ]


def stops_in(lecture: str, own: Lecture) -> Sequence[Stop]:
    """A shipped lecture's stops come without their scenes, which would load every lesson; see `stop_of`."""
    if lecture not in SHIPPED:
        return own.stops if lecture == OWN else ()
    return [
        Stop(page=page, caption=t(f"{page}.preset.{name}.caption")) for page, name in shipped_stops(lecture)
    ]


def stop_of(lecture: str, index: int, own: Lecture) -> Stop:
    stop = stops_in(lecture, own)[index]
    if lecture == OWN:
        return stop
    page, preset = shipped_stops(lecture)[index]
    return stop.but(scene=links.spelled(lesson_named(page).presets[preset]))


def write_lecture(lecture: Lecture) -> str:
    return json.dumps(
        {"format": FORMAT, "version": VERSION, **lecture.model_dump()}, ensure_ascii=False, indent=1
    )


def read_lecture(content: bytes | str, *, check_scenes: bool = True) -> Lecture:
    """The whole lecture, or a refusal that names the fault. Checking the scenes loads their lessons."""
    fields = _fields(content)
    try:
        lecture = Lecture.model_validate(fields)
    except ValidationError as error:
        raise _fault(error) from None
    for number, stop in enumerate(lecture.stops, start=1):
        if stop.query.get("v", links.VERSION) != links.VERSION:
            raise InputError("lectures.error.scene", stop=number, names=quoted("v"))
        if check_scenes and (dropped := links.from_query(lesson_named(stop.page).scene, stop.query)[1]):
            raise InputError("lectures.error.scene", stop=number, names=quoted(dropped)[1:-1])
    return lecture


def _fields(content: bytes | str) -> dict[str, Any]:
    if len(content) > MAX_FILE_BYTES:
        raise InputError("lectures.error.file_size", limit=MAX_FILE_BYTES // 1_000_000)
    try:
        fields = json.loads(content)
        # Half of a surrogate pair is valid JSON, but no text that could be shown or saved again.
        json.dumps(fields, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise InputError("lectures.error.json", line=error.lineno) from None
    except UnicodeError:
        raise InputError("lectures.error.encoding") from None
    except (RecursionError, ValueError):
        raise InputError("lectures.error.format") from None
    if not isinstance(fields, dict) or fields.pop("format", None) != FORMAT:
        raise InputError("lectures.error.format")
    if (version := fields.pop("version", None)) != VERSION:
        raise InputError("lectures.error.version", version=quoted(version), known=VERSION)
    return fields


def _fault(error: ValidationError) -> InputError:
    fault = error.errors()[0]
    match fault["loc"]:
        case ():
            cause: InputError = fault["ctx"]["error"]
            return cause
        case ("stops", int(index), *rest):
            field = quoted(rest[0] if rest else "page")
            return InputError("lectures.error.stop_field", stop=index + 1, field=field, limit=MAX_CAPTION)
    return InputError("lectures.error.field", field=quoted(fault["loc"][0]))
