import numpy as np

from core.ratings.similarity import cosine_sums, overlap, similarities
from ui.lessons.ratings.scene import BEST, WORST, Ratings, digit_rows
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import listed, number


def _opposites_look_alike(scene: Ratings) -> bool:
    sheet = scene.sheet()
    ratings = sheet.table.ratings
    shared, centred = (similarities(ratings, 0, sheet.weights, kind)[1] for kind in ("shared", "centred"))
    return overlap(ratings, 0, sheet.weights)[1] >= 3 and shared > 0.9 and centred < -0.9


def _opposite_figures(scene: Ratings) -> dict[str, str]:
    sheet = scene.sheet()
    found = {kind: number(sheet.advice(kind).similarity[1], 2) for kind in ("shared", "centred")}
    return {"a": listed(scene.ratings[0]), "b": listed(scene.ratings[1]), **found}


def _d_is_nearest(scene: Ratings) -> bool:
    """Only deleting is allowed: every rating left is as it was."""
    now, before = scene.sheet().table.ratings, Ratings().sheet().table.ratings
    only_deleted = now.shape == before.shape and bool(np.all(np.isnan(now) | (now == before)))
    return only_deleted and scene.but(user=0).sheet().advice("shared").nearest == [3]


def _by_hand(seed: int) -> Posed:
    values = np.vstack([_WORKED.sheet().table.ratings, _WORKED.sheet().weights])
    if seed:
        values = values * 0 + np.random.RandomState(seed).randint(
            WORST, [[BEST + 1], [BEST + 1], [4]], (3, 4)
        )
    a, b, weights = (listed("–" if np.isnan(value) else number(value) for value in row) for row in values)
    ab, aa, bb = (number(total[0]) for total in cosine_sums(values[0], values[1:2], values[2]))
    cosine = similarities(values[:2], 0, values[2], "shared")[1]
    figures = {"a": a, "b": b, "weights": weights, "ab": ab, "aa": aa, "bb": bb, "cosine": number(cosine)}
    return Posed(figures, cosine)


_WORKED = Ratings(ratings=digit_rows("53.1", "4.22"), weights=("1", "1", "1", "2"))
_PAIR = Ratings(ratings=digit_rows("5421", "4412"), weights=("1",) * 4)

LESSON = Lesson(
    "ratings",
    Ratings,
    presets={
        "three": Ratings(),
        "worked": _WORKED,
        "stranger": Ratings(ratings=Ratings().ratings + digit_rows("...515", "....33")),
        "generous": Ratings(ratings=digit_rows("5454..", "555525", "212121"), method="centred"),
    },
    exercises=(
        Task(
            "delete",
            Ratings(),
            _d_is_nearest,
            Ratings().edited({f"ratings.3.{item}": "" for item in range(3)}),
        ),
        Task(
            "opposites",
            _PAIR,
            _opposites_look_alike,
            _PAIR.but(ratings=digit_rows("5454", "4545")),
            _opposite_figures,
        ),
        Question("by_hand", _by_hand),
    ),
)
