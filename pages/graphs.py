from core import InputError
from core.graphs.edge_list import read_edges
from core.graphs.weights import from_edges
from ui.lessons.graphs.scene import Graphs
from ui.shell.folds import offer_file, show_folds
from ui.shell.table_file import TableFile
from ui.shell.visit import visit


def take(upload: TableFile) -> None:
    """Pasted edges go into the link if they fit; a file never does."""
    current = visit()
    listed = read_edges(upload.read)
    current.shelve(from_edges(listed))
    try:
        current.show(Graphs().but(source="pasted", pasted=[] if upload.name else listed))
    except InputError:
        current.show(Graphs(source="file"))


offer_file(take, header=None)
show_folds()
