from ui.lessons.feature_table.file import imported, own_rows
from ui.shell.folds import offer_file, show_folds
from ui.shell.table_file import TableFile
from ui.shell.visit import visit


def take(upload: TableFile) -> None:
    current = visit()
    rows = None if upload.answers else own_rows(upload.start())
    if rows is None:
        frame = upload.read().frame
        rows = [list(frame.columns), *frame.to_numpy().tolist()]
    current.show(imported(rows))


offer_file(take)
show_folds()
