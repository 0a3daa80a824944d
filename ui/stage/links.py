"""Scenes as query strings. docs/formats.md describes the format, which later releases must keep reading."""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from functools import cache
from itertools import combinations
from typing import Any
from urllib.parse import parse_qsl, urlencode

from pydantic import ValidationError
from pydantic_core import from_json

from core import InputError
from ui.stage.scene import Record, S, Scene

VERSION = "1"
MAX_LINK_LENGTH = 60_000
MAX_UNPACKED_BYTES = 400_000

_PACKED = "z."
# The frame's own parameters, and those that chat apps and hosts append.
_NOT_SCENE = re.compile(
    r"v|lang|present|hide|lecture|stop|practice|embed\w*|utm_\w+|from|isappinstalled|fbclid"
)


def to_base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def from_base64(text: str) -> bytes:
    return base64.b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)


def pack_text(text: str) -> str:
    """Compress text into letters that an address can hold."""
    return _PACKED + to_base64(zlib.compress(text.encode(), 9))


def unpack_text(text: str) -> bytes:
    """Undo `pack_text`. Raises ValueError if the text is damaged."""
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(from_base64(text.removeprefix(_PACKED)), MAX_UNPACKED_BYTES)
    except zlib.error as error:
        raise ValueError(error) from None
    if not unpacker.eof:
        raise ValueError("cut short or too large")
    return content


def encode_scene(scene: Scene) -> str:
    """Write the scene as its link's query string, or refuse it if no link could hold it."""
    text = urlencode({"v": VERSION} | to_query(scene))
    if len(text) > MAX_LINK_LENGTH:
        raise InputError("app.error.link_too_long", length=len(text), limit=MAX_LINK_LENGTH)
    return text


def parse_query(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))


def to_query(scene: Scene) -> dict[str, str]:
    """The fields that differ from the opening scene, after the format version."""
    defaults = _defaults(type(scene))
    changed = {name: _encode_value(value) for name, value in _flat(scene).items() if value != defaults[name]}
    return {"v": VERSION, **changed} if changed else {}


def from_query(kind: type[S], query: Mapping[str, str]) -> tuple[S, list[str]]:
    """The scene that a link describes, and the names of the parts that had to be dropped."""
    defaults = _defaults(kind)
    query = {"step" if name == "task" else name: value for name, value in query.items()}  # its name in 0.1
    given = [name for name in query if not _NOT_SCENE.fullmatch(name)]
    values = {}
    for name in given:
        if name in defaults and len(query[name]) <= MAX_LINK_LENGTH:
            try:
                values[name] = query[name] if isinstance(defaults[name], str) else _decode_value(query[name])
            except ValueError:
                continue
    scene, kept = _valid_part(kind, values)
    return scene, [name for name in given if name not in kept]


def _valid_part(kind: type[S], values: dict[str, Any]) -> tuple[S, list[str]]:
    try:
        return _build(kind, values), list(values)
    except ValidationError as error:
        faulty = {".".join(map(str, fault["loc"][:depth])) for fault in error.errors() for depth in (1, 2)}
    if faulty & values.keys():
        return _valid_part(kind, {name: value for name, value in values.items() if name not in faulty})
    # Each field is valid, but they do not fit together: give up as few as possible.
    for count in (1, 2):
        for dropped in combinations(reversed(values), count):
            rest = {name: value for name, value in values.items() if name not in dropped}
            try:
                return _build(kind, rest), list(rest)
            except ValidationError:
                continue
    return kind(), []


def _build(kind: type[S], values: Mapping[str, Any]) -> S:
    fields: dict[str, Any] = {}
    for name, value in (_defaults(kind) | dict(values)).items():
        outer, _, inner = name.partition(".")
        fields[outer] = fields.get(outer, {}) | {inner: value} if inner else value
    return kind.model_validate(fields)


@cache
def _defaults(kind: type[Scene]) -> dict[str, Any]:
    return _flat(kind())


def _flat(scene: Scene) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in scene.model_dump().items():
        # A lecturer's own words stay packed, or the link would spell the answer out.
        is_record = isinstance(getattr(scene, name), Record) and name != "own"
        flat |= {f"{name}.{inner}": part for inner, part in value.items()} if is_record else {name: value}
    return flat


def _encode_value(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return repr(value + 0).removesuffix(".0")
    whole = pack_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")))
    if _is_numbers(value):
        return min("_".join(map(_encode_value, value)) + ("_" if len(value) == 1 else ""), whole, key=len)
    if isinstance(value, tuple) and value and all(map(_is_numbers, value)):
        return min("".join("_".join(map(_encode_value, row)) + "~" for row in value), whole, key=len)
    return whole


def _is_numbers(value: Any) -> bool:
    return isinstance(value, tuple) and bool(value) and all(isinstance(part, int | float) for part in value)


def _decode_value(text: str) -> Any:
    """Decode one field. Numbers stay text here; the scene's types convert and check them."""
    if text.startswith(_PACKED):
        return from_json(unpack_text(text))
    if text.endswith("~"):
        return [row.split("_") for row in text[:-1].split("~")]
    return text.removesuffix("_").split("_") if "_" in text else text
