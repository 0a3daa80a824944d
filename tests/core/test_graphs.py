import io
import weakref
from dataclasses import replace
from functools import partial
from unittest.mock import Mock

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.manifold import SpectralEmbedding

from core import InputError, pairwise
from core.graphs.edge_list import read_edges
from core.graphs.eigenmap import eigenmap, eigenmap_after, laplacian, misplaced, spectrum
from core.graphs.weights import (
    MAX_NODES,
    edge_near,
    edges,
    example,
    flipped,
    from_edges,
    hops,
    shortest_route,
)
from core.tables import load_table

KARATE = example("karate")


def mapped(graph, flips=()):
    return eigenmap_after(graph, flips)[1]


def read(content, header=None):
    file = io.BytesIO(content) if isinstance(content, bytes) else io.StringIO(content)
    return read_edges(partial(load_table, file, header=header))


@pytest.mark.parametrize(("weighted", "right"), [(True, 33), (False, 32)])
def test_the_map_is_scikit_learns_and_its_sign_finds_the_split(weighted, right):
    weights, (piece,) = eigenmap_after(KARATE, (), weighted)
    theirs = SpectralEmbedding(affinity="precomputed", random_state=0).fit_transform(weights)
    assert piece.coordinates == pytest.approx(theirs * np.sign(theirs[0] * piece.coordinates[0]), abs=1e-8)
    assert pairwise(piece.picture) == pytest.approx(pairwise(theirs), abs=1e-8)
    assert 34 - len(misplaced(piece, KARATE.sides)) == right


def test_two_triangles_are_two_components_with_a_map_each():
    graph = example("triangles")
    assert spectrum(graph.weights) == pytest.approx([0, 0, 3, 3, 3, 3])
    assert [piece.nodes.tolist() for piece in mapped(graph)] == [[0, 1, 2], [3, 4, 5]]
    assert all(pairwise(piece.coordinates) == pytest.approx(1 - np.eye(3)) for piece in mapped(graph))
    assert shortest_route(graph.weights, 0, 3) == []


def test_hops_and_routes_agree_with_networkx():
    club, steps = nx.karate_club_graph(), hops(KARATE.weights)
    assert np.array_equal(steps, nx.floyd_warshall_numpy(club, weight=None))
    route = shortest_route(KARATE.weights, 16, 26)
    assert (route[0], route[-1], len(route)) == (16, 26, 6)
    assert nx.is_path(club, route)


@pytest.mark.parametrize("name", ["karate", "ring"])
def test_no_cut_or_join_flips_or_spins_the_picture(name):
    """No rotation or reflection of the new picture lies closer to the old one than the one shown."""
    graph = example(name)
    earlier = [(0, 6), (3, 9)]
    before = mapped(graph, earlier)[0].picture
    for pair in [*edges(graph.weights).tolist(), *((1, node) for node in range(2, len(graph.names)))]:
        after = max(mapped(graph, [*earlier, pair]), key=lambda piece: len(piece.nodes))
        old = before[after.nodes] - before[after.nodes].mean(axis=0)
        agreement = after.picture.T @ old
        assert np.trace(agreement) == pytest.approx(np.linalg.norm(agreement, "nuc"), rel=1e-6), pair


@pytest.mark.parametrize(
    "shape", [nx.complete_graph(6), nx.star_graph(5), nx.cycle_graph(8), nx.petersen_graph()]
)
def test_tied_eigenvalues_do_not_leave_the_picture_to_the_solver(shape, monkeypatch):
    graph = from_edges([(str(a), str(b), 1) for a, b in shape.edges])
    (first,) = mapped(graph)
    solve = np.linalg.eigh

    def solve_reversed(matrix):
        values, vectors = solve(matrix[::-1, ::-1])
        return values, -vectors[::-1]

    monkeypatch.setattr(np.linalg, "eigh", solve_reversed)
    assert mapped(graph)[0].picture == pytest.approx(first.picture, abs=1e-6)
    assert first.is_unique == (len(shape) == 8)


@given(
    st.lists(
        st.tuples(st.integers(0, 5), st.integers(0, 5)).filter(lambda pair: pair[0] != pair[1]), max_size=12
    )
)
def test_after_any_edits_each_component_solves_the_eigenproblem(flips):
    graph = example("triangles")
    weights, found = eigenmap_after(graph, flips)
    assert len(found) == nx.number_connected_components(nx.from_numpy_array(weights))
    for piece in found:
        own, y = weights[np.ix_(piece.nodes, piece.nodes)], piece.coordinates[:, : len(piece.values)]
        degrees = np.diag(own.sum(axis=1))
        assert laplacian(own) @ y == pytest.approx(degrees @ y * piece.values, abs=1e-9)
        assert y.T @ degrees @ y == pytest.approx(np.eye(len(piece.values)), abs=1e-9)
        assert np.isfinite(piece.picture).all()


def test_one_more_edit_costs_one_more_map_and_leaves_the_earlier_ones_alone(monkeypatch):
    graph, flips = replace(KARATE), [(0, node) for node in range(1, 30)]
    earlier = mapped(graph, flips[:-1])[0].picture
    monkeypatch.setattr("core.graphs.eigenmap.eigenmap", counted := Mock(wraps=eigenmap))
    later = mapped(graph, flips)[0].picture
    assert counted.call_count == 1
    assert np.array_equal(mapped(graph, flips[:-1])[0].picture, earlier)
    assert np.array_equal(mapped(replace(KARATE), flips)[0].picture, later)


def test_the_kept_maps_do_not_keep_their_graph():
    mapped(graph := replace(KARATE), [(0, 1)])
    watched = weakref.ref(graph)
    del graph
    assert watched() is None


def test_an_edge_put_back_has_its_old_weight():
    cut = flipped(KARATE, [(0, 1)])
    assert (KARATE.weights[0, 1], cut[0, 1], cut[1, 0]) == (4, 0, 0)
    assert np.array_equal(flipped(KARATE, [(0, 1), (1, 0)]), KARATE.weights)


def test_a_tap_finds_the_edge_beside_it_and_none_beyond_its_end():
    weights, layout = np.array([[0, 1], [1, 0]]), np.array([[0.0, 0], [1, 0]])
    assert edge_near(weights, layout, (0.5, 0.05), 0.1) == (0, 1)
    assert edge_near(weights, layout, (1.5, 0), 0.1) is None
    assert edge_near(0 * weights, layout, (0.5, 0), 0.1) is None


@pytest.mark.parametrize(
    "content",
    [
        "1,2\n2,3",
        "1 2\n2  3",
        "# a comment\n1\t2\n\n2\t3\n",
        "Source,Target\n1,2\n2,3",
        "My graph\nwho;whom\n1;2\n2;3",
        "x,y,strength\n1,2,1\n2,3,",
        "起点,终点,权重\n1,2,1\n２,3,1".encode("gbk"),
    ],
)
def test_edge_lists_as_people_save_them(content):
    assert read(content) == [("1", "2", 1), ("2", "3", 1)]


def test_names_stay_as_written_and_a_first_edge_is_no_header():
    graph = from_edges(read("NA;007;1,5\n007;NA;2,5\nNone;None;1\nalone"))
    assert graph.names == ("NA", "007", "None", "alone")
    assert (graph.weights[0, 1], graph.weights.sum()) == (2.5, 5)
    assert len(read("start,end\nend,x")) == 2
    assert read("cat,dog\nx,y", header=1) == [("x", "y", 1)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a,b,1\nb,c,-2", "row 2 is -2"),
        ("a,b,1\nb,c,heavy\nc,d,2", "row 2 is 'heavy'"),
        ("a,b,c,d\ne,f,g,h", "has 4"),
        ("a\nb", "has 1"),
        ("a,a\nb,b", "two different nodes"),
        ("source,target", "two different nodes"),
        ("\n".join(f"0,{node + 1}" for node in range(MAX_NODES)), "151 nodes"),
    ],
)
def test_a_bad_edge_list_is_refused_with_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        from_edges(read(content))
