"""An edge list. Pasted edges go into the link if they fit; a file never does."""

from contextlib import suppress

from core import InputError
from core.graphs.edge_list import read_edges
from core.graphs.weights import from_edges
from ui.lessons.graphs.scene import Graphs, OwnGraph
from ui.stage.files import OpenFile, Options
from ui.stage.links import encode_scene
from ui.stage.protocol import Change
from ui.tables.reader import table_reader
from ui.tables.table_file import TableFile


def _to_graph(file: TableFile, _: Options) -> OwnGraph:
    edges, query = read_edges(file.read), encode_scene(Graphs(source="file"))
    graph = from_edges(edges)
    if file.is_pasted:
        with suppress(InputError):
            query = encode_scene(Graphs().but(source="pasted", pasted=edges))
    return OwnGraph(graph, query)


def _load(file: OpenFile) -> Change | None:
    return None if file.reading.error else Change(load=file.reading.value.query)


READER = table_reader(_to_graph, _load, as_text=True, header=None)
