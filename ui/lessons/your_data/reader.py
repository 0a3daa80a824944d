"""A visitor's own table stays on the server. Only the choices made for it go into the link."""

from dataclasses import replace

from ui.stage.files import OpenFile, Options
from ui.stage.protocol import Change
from ui.tables.reader import table_reader
from ui.tables.table_file import TableFile

_START_AFRESH = Change(call=("open_own",))


def _check(file: TableFile, _: Options) -> TableFile:
    file.read()
    return file


def _switch_to_file(file: OpenFile) -> Change:
    """Start afresh on the table, unless it was only read again and has the same columns."""
    before, now = file.earlier and file.earlier.summary, file.reading.summary
    return (
        Change(call=("switch", "own")) if before and now and before.columns == now.columns else _START_AFRESH
    )


READER = replace(
    table_reader(_check, _switch_to_file, lists_left_out=False, strays="gap"), closing=_START_AFRESH
)
