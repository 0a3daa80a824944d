"""A visitor's file, and what a page declares in order to read one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from core import InputError
from ui.stage.widgets.elements import View

if TYPE_CHECKING:
    from ui.stage.protocol import Change

Options = Mapping[str, Any]

HOURS_KEPT = 3  # since an upload was last used
AUTOMATIC = "*"  # as the value of an option; no sheet may have this name

_LARGE_BYTES = 300_000


class Upload(NamedTuple):
    """A file as the server keeps it. It never changes."""

    name: str  # empty for pasted cells
    content: bytes = b""  # as the page's reader packed it
    digest: str = ""  # the hash of that, by which visitors with the same file share one copy
    length: int = 0  # in bytes, when it is unpacked
    refusal: InputError | None = None  # why it was not taken

    @property
    def is_large(self) -> bool:
        return self.length > _LARGE_BYTES


class Reading(NamedTuple):
    """What came of reading an upload."""

    value: Any = None  # what the lesson works with
    summary: Any = None  # of a table: its size, its format and what was left out
    error: InputError | None = None  # a fault or a question that other options may settle


class FileControls(NamedTuple):
    picker: View
    refusal: View | None  # why the last file was not taken, or that the open one is gone
    status: View | None  # of the open file


class OpenFile(NamedTuple):
    slot: str
    upload: Upload
    options: Options
    reading: Reading
    earlier: Reading | None = None  # if it was open already, perhaps with other options: that reading


@dataclass(frozen=True)
class FileReader:
    """What happens to a file on one page. `pack` and `read` may refuse it with an `InputError`."""

    # Once, as it arrives: what is worth keeping of its bytes, and the length of that when it is unpacked.
    pack: Callable[[bytes], tuple[bytes, int]]
    # As a job, and again whenever its result has left the cache. The last argument is the slot.
    read: Callable[[Upload, Options, str], Reading]
    # When it is opened, or read with other options: what that does to the scene.
    change: Callable[[OpenFile], "Change | None"]
    # While it is open: its name, how it was read, and any question about it.
    describe: Callable[[OpenFile], View] | None = None
    # The names under which files stay open. With several, `Context.upload` maps each to its value.
    # With none, the file is only imported into the scene.
    slots: tuple[str, ...] = ("file",)
    # When it is closed: what that does to the scene.
    closing: "Change | None" = None
