"""The lectures that an address can name: the two that ship, the visitor's own, and one sent as a link."""

from collections.abc import Sequence

from core import InputError
from ui.lectures.file import from_link
from ui.lectures.lecture import Lecture, Stop, stop_at
from ui.stage.text import t

OWN = "own"
SHIPPED = {
    "distances": """
        slide.distances feature_table.friends feature_table.counts perception.guess axioms.which
        unit_balls.trips unit_balls.circle digits.three digits.small digits.draw cosine.fruit
        feature_table.both edit_distance.kitten knn.knobs knn.which slide.distances_summary""",
    "geometry": """
        slide.geometry cosine.by_hand cosine.taste metric_matrix.perpendicular metric_matrix.odd kernels.part
        kernels.sigmoid pca.most words.unrelated words.king ratings.three dimensions.thousand
        scaling.kilograms graphs.karate slide.geometry_summary""",
}


def lecture_in(source: str, own: Lecture) -> Lecture:
    if source in SHIPPED:
        stops = tuple(stop_at(*entry.split(".")) for entry in SHIPPED[source].split())
        return Lecture(title=t(f"home.part.{source}"), stops=stops)
    return own if source == OWN else from_link(source)


def stops_in(source: str, own: Lecture) -> Sequence[Stop]:
    """None if there is no such lecture: the scene beside it still opens."""
    try:
        return lecture_in(source, own).stops if source else ()
    except InputError:
        return ()
