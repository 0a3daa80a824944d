"""A lecture as a file, as the text that a browser keeps, and as a link. docs/formats.md describes them."""

import json
from typing import Any

from pydantic import ValidationError

from core import InputError
from core.errors import quoted
from ui.lectures.lecture import MAX_SCENE_CHARACTERS, MAX_STOPS, Lecture
from ui.stage import links
from ui.stage.course import lesson_named
from ui.stage.json_limits import has_too_many_values
from ui.stage.protocol import MAX_LECTURE_BYTES
from ui.stage.scene import MAX_LINE

FORMAT = "distance-playground-lecture"
VERSION = 2  # which only adds entries to version 1


def write_lecture(lecture: Lecture, indent: int | None = 1) -> str:
    stops = [stop.model_dump(exclude_defaults=True) for stop in lecture.stops]
    fields = {"format": FORMAT, "version": VERSION, "title": lecture.title, "stops": stops}
    return json.dumps(fields, ensure_ascii=False, indent=indent)


def as_link(lecture: Lecture) -> str:
    """The value of an address's ``lecture``."""
    text = write_lecture(lecture, None)
    # Half of a link is left for the scene of the stop that is being shown.
    if (
        len(packed := links.pack_text(text)) > links.MAX_LINK_LENGTH / 2
        or len(text.encode()) > links.MAX_UNPACKED_BYTES
    ):
        raise InputError("lectures.error.link_size")
    return packed


def from_link(packed: str) -> Lecture:
    try:
        return read_lecture(links.unpack_text(packed), check_scenes=False)
    except (ValueError, InputError):
        raise InputError("lectures.error.link") from None


def read_lecture(content: bytes | str, *, check_scenes: bool = True) -> Lecture:
    """The whole lecture, or a refusal that names the fault. Checking the scenes loads their lessons."""
    fields = _fields(content)
    try:
        lecture = Lecture.model_validate(fields)
    except ValidationError as error:
        raise _fault(error) from None
    for number, stop in enumerate(lecture.stops, start=1):
        if stop.fields.get("v", links.VERSION) != links.VERSION:
            raise InputError("lectures.error.scene", stop=number, names=quoted("v"))
        if check_scenes and (dropped := links.from_query(lesson_named(stop.page).scene, stop.fields)[1]):
            raise InputError("lectures.error.scene", stop=number, names=quoted(dropped)[1:-1])
    return lecture


def _fields(content: bytes | str) -> dict[str, Any]:
    if len(content) > MAX_LECTURE_BYTES:
        raise InputError("lectures.error.file_size", limit=MAX_LECTURE_BYTES // 1_000_000)
    if has_too_many_values(content.encode(errors="replace") if isinstance(content, str) else content):
        raise InputError("lectures.error.too_long", stops=MAX_STOPS, characters=MAX_SCENE_CHARACTERS)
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
    if (version := fields.pop("version", None)) not in (1, VERSION):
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
            return InputError("lectures.error.stop_field", stop=index + 1, field=field, limit=MAX_LINE)
    return InputError("lectures.error.field", field=quoted(fault["loc"][0]))
