"""A photo or scan of a digit goes into grid a. Only its 400 bits are kept."""

import io

from core import read_digit
from ui.stage.files import FileReader, Reading
from ui.stage.protocol import Change
from ui.stage.widgets.grid import pack


def _reduce(content: bytes) -> tuple[bytes, int]:
    bits = pack(read_digit(io.BytesIO(content), fit=True)).encode()
    return bits, len(bits)


READER = FileReader(
    pack=_reduce,
    read=lambda upload, *_: Reading(upload.content.decode()),
    change=lambda file: Change(edits={"mode": "draw", "a": file.reading.value}),
    slots=(),
)
