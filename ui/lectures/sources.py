"""The lectures that an address can name: the two that ship, the visitor's own, and one sent as a link."""

from collections.abc import Sequence

from core import InputError
from ui.lectures.file import from_link
from ui.lectures.lecture import Lecture, Stop, stop_at
from ui.stage.text import t

OWN = "own"
# Each stop as page.step:minutes.
SHIPPED = {
    "distances": """
        slide.distances:0.5 feature_table.friends:2.5 feature_table.friendship:1
        perception.people:2 perception.pixels:1 perception.perceived:0.5
        axioms.non_negativity:0.5 axioms.identity:0.5 axioms.symmetry:0.5 axioms.triangle:1 axioms.metric:1
        unit_balls.euclidean:1 unit_balls.manhattan:1 unit_balls.norm:1 unit_balls.minkowski:1.5
        unit_balls.chebyshev:0.5 unit_balls.circle:2.5 unit_balls.ball:1
        digits.hamming:1 digits.bitmap:0.5 digits.small:2 digits.neighbours:1 digits.draw:3 digits.better:0.5
        cosine.dot:1 cosine.similarity:1 cosine.cosine_distance:1 perception.network:0.5
        feature_table.scoring:1 feature_table.both:2 feature_table.weighting:0.5
        feature_table.numeric:0.5 feature_table.effort:0.5
        edit_distance.edits:1 edit_distance.prefixes:0.5 edit_distance.cheapest:0.5
        knn.voting:1 knn.held_out:1 knn.fitting:1.5 knn.regression:0.5
        knn.which:2.5 slide.distances_summary:1""",
    "geometry": """
        slide.geometry:0.5 cosine.dot:1 cosine.similarity:1 cosine.taste:2 cosine.normalising:1
        metric_matrix.axes:1 metric_matrix.cross:1 metric_matrix.matrix:1.5
        metric_matrix.definite:0.5 metric_matrix.odd:2
        metric_matrix.covariance:1.5 metric_matrix.upright:0.5 metric_matrix.mahalanobis:1.5
        kernels.part:1.5 kernels.lift:1 kernels.shortcut:2 kernels.bell:1 kernels.gram:1
        pca.variance:1 pca.product:1 pca.components:1.5 pca.explained:1
        words.vectors:1 words.perpendicular:0.5 words.king:1.5 words.analogies:1
        ratings.filtering:1 ratings.shared:1.5 ratings.weights:0.5 ratings.centring:1
        dimensions.thousand:2 dimensions.crowding:1 dimensions.cures:1
        scaling.kilograms:1.5 scaling.units:0.5 scaling.standardising:1 scaling.min_max:0.5
        graphs.paths:1 graphs.eigenmap:1.5 slide.geometry_summary:1""",
}


def minutes_in(source: str) -> list[float]:
    """List the minutes that are planned for each stop of a shipped lecture. Others have none."""
    return [float(entry.partition(":")[2]) for entry in SHIPPED.get(source, "").split()]


def lecture_in(source: str, own: Lecture) -> Lecture:
    if source in SHIPPED:
        stops = tuple(stop_at(*entry.partition(":")[0].split(".")) for entry in SHIPPED[source].split())
        return Lecture(title=t(f"home.part.{source}"), stops=stops)
    return own if source == OWN else from_link(source)


def stops_in(source: str, own: Lecture) -> Sequence[Stop]:
    """None if there is no such lecture: the scene beside it still opens."""
    try:
        return lecture_in(source, own).stops if source else ()
    except InputError:
        return ()
