"""A lecture is an ordered list of scenes with captions. docs/formats.md describes its file."""

import json
from typing import Annotated, Any, Self
from urllib.parse import parse_qsl, urlencode

from pydantic import Field, ValidationError, model_validator

from core import InputError
from core.assets import catalogue
from core.errors import quoted
from ui import links
from ui.course import LESSONS, PARTS, lesson_named
from ui.scene import Record, Scene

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

    @classmethod
    def of(cls, page: str, scene: Scene, caption: str) -> Self:
        return cls(page=page, scene=urlencode(links.to_query(scene)), caption=caption)

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.scene, keep_blank_values=True))


class Lecture(Record):
    title: Annotated[str, Field(max_length=MAX_CAPTION)] = ""
    stops: tuple[Stop, ...] = ()

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        if len(self.stops) > MAX_STOPS or sum(len(stop.scene) for stop in self.stops) > MAX_SCENE_CHARACTERS:
            raise InputError("lectures.error.too_long", stops=MAX_STOPS, characters=MAX_SCENE_CHARACTERS)
        return self

    def moved(self, index: int, step: int) -> Self:
        stops = list(self.stops)
        stops.insert(max(0, index + step), stops.pop(index))
        return self.but(stops=stops)

    def without(self, index: int) -> Self:
        return self.but(stops=self.stops[:index] + self.stops[index + 1 :])


def shipped_stops(part: str) -> list[tuple[str, str]]:
    """Every preset of a part, as (page, preset). Read off the catalogues, so that no lesson need load."""
    return [
        (page, key.split(".")[1])
        for page in PARTS[part]
        for key in catalogue("en", page)
        if key.startswith("preset.") and key.endswith(".caption")
    ]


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
        if stop.page not in LESSONS:
            raise InputError("lectures.error.page", stop=number, page=quoted(stop.page))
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
