"""A lecture file replaces the visitor's own lecture."""

from ui.lectures.file import read_lecture, write_lecture
from ui.stage.files import FileReader, Reading
from ui.stage.protocol import Change


def _check(content: bytes) -> tuple[bytes, int]:
    return write_lecture(read_lecture(content)).encode(), 0  # reading it again takes no time


READER = FileReader(
    pack=_check,
    read=lambda upload, *_: Reading(upload.content.decode()),
    change=lambda file: Change(call=("open", file.reading.value)),
    slots=(),
)
