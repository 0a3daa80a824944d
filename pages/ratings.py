from core.ratings.reader import read_ratings
from ui.shell.folds import offer_file, show_folds
from ui.shell.table_file import TableFile
from ui.shell.visit import visit


def take(upload: TableFile) -> None:
    current = visit()
    current.shelve(read_ratings(upload.read))
    current.order(edits={"from_file": True, "changes": [], "user": 0})


offer_file(take)
show_folds()
