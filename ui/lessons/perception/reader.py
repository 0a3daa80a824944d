"""A visitor's photo becomes A. Only its middle square is kept, at the size of the others."""

import io

import numpy as np

from core.images.photos import SIDE, Picture
from core.images.reader import read_photo
from ui.lessons.perception.scene import UPLOAD_SLOTS
from ui.stage.files import FileReader, Options, Reading, Upload
from ui.stage.protocol import Change


def _reduce(content: bytes) -> tuple[bytes, int]:
    pixels = read_photo(io.BytesIO(content), SIDE).tobytes()
    return pixels, len(pixels)


def _to_picture(upload: Upload, _: Options, slot: str) -> Reading:
    return Reading(Picture(slot, np.frombuffer(upload.content, np.uint8).reshape(SIDE, SIDE, 3)))


READER = FileReader(
    pack=_reduce,
    read=_to_picture,
    change=lambda file: Change(call=("pick", "a", file.slot)),
    slots=UPLOAD_SLOTS,
)
