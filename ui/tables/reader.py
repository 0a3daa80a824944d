"""Makes the `FileReader` of a page that takes a table."""

import re
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from core import InputError
from core.tables import Ambiguous
from ui.stage.files import FileReader, OpenFile, Options, Reading, Upload
from ui.stage.protocol import Change
from ui.stage.scene import Malformed
from ui.tables.options import ENCODINGS, is_offered
from ui.tables.status import describe_table
from ui.tables.table_file import TableFile, pack_table

# No options mend these, so such a file is refused and does not take the open one's place.
_HOPELESS = ("not_a_table", "empty", "too_large", "too_many_rows", "damaged_workbook", "unpacks_too_large")


def table_reader(
    convert: Callable[[TableFile, Options], Any],
    change: Callable[[OpenFile], Change | None],
    *,
    lists_left_out: bool = True,
    **defaults: Any,
) -> FileReader:
    """`convert` turns a file and its options into the lesson's value. `defaults` go to `load_table`."""

    def read(upload: Upload, options: Options, slot: str) -> Reading:
        for option, value in options.items():
            if not is_offered(option, value):
                raise Malformed("app.error.unknown", name=option)
        file = TableFile(upload, {**defaults, **options})
        try:
            value = convert(file, options)
        except InputError as error:
            if error.key.removeprefix("tables.") in _HOPELESS:
                raise
            return Reading(None, file.summary, _with_samples(copy(error), file))
        return Reading(value, file.summary)

    describe = partial(describe_table, as_text=bool(defaults.get("as_text")), lists_left_out=lists_left_out)
    return FileReader(pack_table, read, change, describe)


def _with_samples(error: InputError, file: TableFile) -> InputError:
    """Add a word in each encoding to a question about that: anyone can see which is spelled right."""
    if isinstance(error, Ambiguous) and error.option == "encoding":
        words = {encoding: _first_word(file.start(), encoding) for encoding in ENCODINGS}
        error.values = error.values | {
            "samples": {name: word for name, word in words.items() if "\ufffd" not in word}
        }
    return error


def _first_word(start: bytes, encoding: str) -> str:
    word = re.search(r"[A-Za-z]{0,8}[^\0-\x7f][^,;\s]{0,5}", start.decode(encoding, "replace"))
    return word[0] if word and (word[0].isprintable() or "\ufffd" in word[0]) else ""
