import numpy as np

from core.ratings.similarity import METHODS, cosine_sums, overlap, similarities
from ui.lessons.ratings.scene import BEST, USERS, WORST, Ratings, digit_rows
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
    highest,
    named,
)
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


def _worked(deal: int) -> Ratings:
    a, b, weights = (
        np.random.RandomState(deal).randint(WORST, [[BEST + 1], [BEST + 1], [4]], (3, 4)).astype(str)
    )
    a[2] = b[1] = ""
    if not deal:
        return Ratings(ratings=digit_rows("53.1", "4.22"), weights=("1", "1", "1", "2"))
    return Ratings(ratings=(tuple(a), tuple(b)), weights=tuple(weights))


def _sums(scene: Ratings) -> Figures:
    ratings, weights = scene.sheet().table.ratings, scene.sheet().weights
    sums = (number(total[0]) for total in cosine_sums(ratings[0], ratings[1:2], weights))
    return dict(zip(("ab", "aa", "bb"), sums, strict=True))


def _each_nearest(scene: Ratings) -> Figures:
    return {f"by_{method}": USERS[scene.sheet().advice(method).nearest[0]] for method in METHODS}


_PAIR = Ratings(ratings=digit_rows("5421", "4412"), weights=("1",) * 4)

LESSON = Lesson(
    "ratings",
    Ratings,
    {
        "by_hand": Step(
            _worked, "table formulas", Number("shared_2", ("zeros_2",)), figures=_sums, varies=True
        ),
        "three": Step(
            Ratings(), "nearest recommended method chart", named("nearest", *"BCDE"), figures=_each_nearest
        ),
        "delete": Step(
            Ratings(),
            "nearest table notes",
            Task(_d_is_nearest),
            {f"ratings.3.{item}": "" for item in range(3)},
        ),
        "generous": Step(
            Ratings(ratings=digit_rows("5454..", "555525", "212121"), method="centred"),
            "table chart",
            highest(B="centred_2", C="centred_3"),
        ),
        "recap": Step(Ratings(), "nearest method chart"),
        "stranger": Step(
            Ratings(ratings=Ratings().ratings + digit_rows("...515", "....33")), "table", Number("shared_6")
        ),
        "opposites": Step(
            _PAIR,
            "table chart",
            Task(_opposites_look_alike),
            {"ratings": digit_rows("5454", "4545")},
            _opposite_figures,
            live=True,
        ),
    },
)
