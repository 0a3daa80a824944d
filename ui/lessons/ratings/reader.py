"""A table of ratings stays on the server. Only what is typed over it goes into the link."""

from core.ratings.reader import read_ratings
from ui.stage.files import OpenFile
from ui.stage.protocol import Change
from ui.tables.reader import table_reader


def _switch_to_file(file: OpenFile) -> Change | None:
    return None if file.reading.error else Change(edits={"from_file": True, "changes": [], "user": 0})


READER = table_reader(lambda file, _: read_ratings(file.read), _switch_to_file, as_text=True)
