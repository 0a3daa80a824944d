"""An imported table replaces the scene, and so becomes part of the link."""

from ui.lessons.feature_table.file import imported, own_rows
from ui.stage.files import OpenFile, Options
from ui.stage.links import encode_scene
from ui.stage.protocol import Change
from ui.tables.reader import table_reader
from ui.tables.table_file import TableFile


def _to_query(file: TableFile, options: Options) -> str:
    rows = None if options else own_rows(file.start())
    if rows is None:
        frame = file.read().frame
        rows = [list(frame.columns), *frame.to_numpy().tolist()]
    return encode_scene(imported(rows))


def _load(file: OpenFile) -> Change | None:
    return None if file.reading.error else Change(load=file.reading.value)


READER = table_reader(_to_query, _load, as_text=True)
