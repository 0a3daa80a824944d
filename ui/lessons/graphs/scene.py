import math
from typing import Annotated, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field, InstanceOf, model_validator

from core import InputError
from core.cache import cached
from core.graphs.eigenmap import Piece, eigenmap_after
from core.graphs.weights import (
    HEAVIEST,
    LIGHTEST,
    MAX_NODES,
    Graph,
    edge_near,
    example,
    from_edges,
    node_names,
)
from core.inputs import Floats
from ui.lessons.graphs.friends import FRIENDS, NAMES, build_graph
from ui.stage.scene import Coordinate, Scene, action

EXAMPLES = ("karate", "friends", "ring", "triangles")
MAX_FLIPS = 100
HANDLE_PREFIX = "#"

_EDGE_REACH = 0.06  # in the layout, which is 2 across
_NODE_RADIUS = 0.03
_MIDDLE = 0.38  # of an edge, from either end

Node = Annotated[int, Field(ge=0, lt=MAX_NODES)]
Name = Annotated[str, Field(max_length=40)]
Weight = Annotated[float, Field(ge=LIGHTEST, le=HEAVIEST)]
Friend = Annotated[int, Field(ge=0, lt=len(NAMES))]
Seat = Annotated[int, Field(ge=1, le=len(NAMES))]
Source = Literal["karate", "friends", "ring", "triangles", "pasted", "file"]

_pasted_graph = cached(megabytes=3)(from_edges)


class OwnGraph(NamedTuple):
    """What the reader makes of a visitor's edge list."""

    graph: Graph
    query: str  # of the scene that shows it


class Mapped(NamedTuple):
    graph: Graph
    weights: Floats  # after the edits
    pieces: list[Piece]
    pair: tuple[int, int]

    @property
    def largest(self) -> Piece:
        return max(self.pieces, key=lambda piece: len(piece.nodes))

    @property
    def pair_places(self) -> Floats | None:
        """The pair's coordinates, if they are on the same map."""
        for piece in self.pieces:
            if np.isin(self.pair, piece.nodes).all():
                return piece.coordinates[np.searchsorted(piece.nodes, self.pair)]
        return None


class Graphs(Scene):
    source: Source = "karate"
    pasted: Annotated[tuple[tuple[Name, Name, Weight], ...], Field(max_length=500)] = ()
    flips: Annotated[tuple[tuple[Node, Node], ...], Field(max_length=MAX_FLIPS)] = ()  # cut or added, in turn
    pair: tuple[Node, Node] = (16, 26)
    weighted: bool = True
    mode: Literal["graph", "map", "line"] = "graph"  # the graph with its map, the map alone, or a number line
    links: Annotated[tuple[tuple[Friend, Friend], ...], Field(max_length=28)] = FRIENDS  # of "friends"
    seats: Annotated[tuple[Seat, ...], Field(max_length=len(NAMES))] = ()  # each node's place on the line
    upload: InstanceOf[Graph] | None = Field(None, exclude=True)

    @model_validator(mode="after")
    def _pasted_is_a_graph(self) -> Self:
        if self.pasted or self.source == "pasted":
            node_names(self.pasted)
        return self

    @model_validator(mode="after")
    def _links_join_something(self) -> Self:
        if all(a == b for a, b in self.links):
            raise InputError("graphs.error.no_edges")
        return self

    @property
    def variant(self) -> str:
        """Only the small graphs fit on a line."""
        return "graph" if self.mode == "line" and self.source != "friends" else self.mode

    @property
    def seating(self) -> tuple[int, ...]:
        """The seats, or the nodes in their own order unless each has a seat to itself."""
        in_order = tuple(range(1, len(self.graph.names) + 1))
        return self.seats if tuple(sorted(self.seats)) == in_order else in_order

    def with_upload(self, upload: OwnGraph | None) -> Self:
        return self.but(upload=upload and upload.graph)

    @property
    def shown(self) -> Self:
        """A link can name a file that this visitor does not have. The club stands in for it."""
        return self.switch("karate") if self.lacks_file else self

    @property
    def _editable(self) -> Self:
        """An edit may have been meant for the file, and must not land on its stand-in."""
        if self.lacks_file:
            raise InputError("graphs.no_file")
        return self

    @property
    def lacks_file(self) -> bool:
        return self.source == "file" and not self.upload

    @property
    def graph(self) -> Graph:
        if self.source == "file":
            return self.upload or example("karate")
        if self.source == "friends":
            return build_graph(self.links)
        return _pasted_graph(self.pasted) if self.source == "pasted" else example(self.source)

    def mapped(self) -> Mapped:
        graph = self.graph
        size = len(graph.names)
        flips = [(a, b) for a, b in self.flips if a != b and max(a, b) < size]
        a, b = self.pair if max(self.pair) < size else (0, size // 2)
        return Mapped(graph, *eigenmap_after(graph, flips, self.weighted), (a, b))

    @action
    def switch(self, source: Source) -> Self:
        return self.but(source=source, flips=(), pair=Graphs().pair, links=FRIENDS, seats=())

    @action
    def set_end(self, end: Literal[0, 1], node: Node) -> Self:
        pair = list(self._editable.mapped().pair)
        pair[end] = node
        return self.but(pair=pair)

    @action
    def pick(self, node: Node, at: tuple[Coordinate, Coordinate] | None = None) -> Self:
        """The last two nodes tapped are the pair. A tap beside a node may be meant for a passing edge."""
        if at and node < len(layout := self.graph.layout):
            passing, gap = self._drawn_edges(), math.dist(at, layout[node])
            # One of the node's own edges counts only about its middle.
            is_long = _MIDDLE * np.hypot(*(layout - layout[node]).T) > gap
            passing[node, is_long] = passing[is_long, node] = 0
            if edge := edge_near(passing, layout, at, gap - _NODE_RADIUS):
                return self.flip(*edge)
        last = self._editable.mapped().pair[1]
        return self if node == last else self.but(pair=(last, node))

    @action
    def flip(self, a: Node, b: Node) -> Self:
        flips, edge = self._editable.flips, (min(a, b), max(a, b))
        return self.but(flips=flips[:-1] if flips[-1:] == (edge,) else (*flips, edge), pair=(a, b))

    @action
    def drop(self, node: Node, handle: str) -> Self:
        name, names = handle.removeprefix(HANDLE_PREFIX), self.graph.names
        return self.flip(node, names.index(name)) if name in names else self

    @action
    def swap(self, node: Friend, handle: str) -> Self:
        """Let two nodes change places on the line."""
        name, names, seats = handle.removeprefix(HANDLE_PREFIX), self.graph.names, list(self.seating)
        if self.variant != "line" or name not in names or node >= len(names):
            return self
        other = names.index(name)
        seats[node], seats[other] = seats[other], seats[node]
        return self.but(seats=seats)

    @action
    def cut(self, x: Coordinate, y: Coordinate) -> Self:
        """Cut the edge at a point, or mend one that was cut."""
        edge = edge_near(self._drawn_edges(), self.graph.layout, (x, y), _EDGE_REACH)
        return self.flip(*edge) if edge else self

    def _drawn_edges(self) -> Floats:
        return self._editable.mapped().weights + self.graph.weights
