import numpy as np

from core.ratings.similarity import METHODS, overlap, similarities
from ui.lessons.ratings.checks import (
    deal_any_pair,
    deal_centred,
    deal_weighted,
    work_out_centred,
    work_out_weighted,
)
from ui.lessons.ratings.scene import USERS, Ratings, digit_rows
from ui.lessons.ratings.worked import work_out_pair, work_out_prediction
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Choice,
    Figures,
    Number,
    Step,
    Task,
    highest,
    named,
)
from ui.stage.text import listed, number, vector

_D = USERS.index("D")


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
    """Tell whether D leads by deleting alone. Clearing the rivals' rows does not make D's score better."""
    now, before = scene.but(user=0).sheet(), Ratings().sheet()
    if now.table.ratings.shape != before.table.ratings.shape:
        return False
    pair, given = now.table.ratings[[0, _D]], before.table.ratings[[0, _D]]
    is_unchanged = np.all(np.isnan(pair).any(axis=0) | (pair == given))
    advice, best_rival = now.advice("shared"), before.advice("shared").similarity[1:].max()
    return bool(is_unchanged and advice.nearest == [_D] and advice.similarity[_D] > best_rival)


def _count_shared_with_d(scene: Ratings) -> Figures:
    sheet = scene.sheet()
    return {"count": int(overlap(sheet.table.ratings, 0, sheet.weights)[_D])}


def _each_nearest(scene: Ratings) -> Figures:
    return {f"by_{method}": USERS[scene.sheet().advice(method).nearest[0]] for method in METHODS}


def _explain_prediction(scene: Ratings) -> Figures:
    """Give the prediction with the neighbours' cosines, which weight it but are not on the picture."""
    advice = scene.sheet().advice(scene.method, scene.k)
    cosines = listed(number(advice.similarity[user], 2) for user in advice.neighbours)
    return {**work_out_prediction(scene), "cosines": cosines}


def _cosine(a: str, b: str, weight: str = "") -> str:
    """Write the cosine in LaTeX, with each user in the colour of their row."""
    a, b = rf"\textcolor{{blue}}{{{a}}}", rf"\textcolor{{orange}}{{{b}}}"
    return rf"s=\frac{{\sum {weight}{a}{b}}}{{\sqrt{{\sum {weight}{a}^2\times\sum {weight}{b}^2}}}}"


_PAIR = Ratings(ratings=digit_rows("5421", "4412"), weights=("1",) * 4)
_FRIENDS = Ratings(ratings=digit_rows("5421..", "5.1153", "45.243", "125415", "2.4515"), k=2)

LESSON = Lesson(
    "ratings",
    Ratings,
    {
        "watch": Step(_FRIENDS, "predicted", Choice(("scifi", "musical"), "scifi"), is_guess=True),
        "filtering": Step(
            _FRIENDS,
            "predicted",
            figures=_explain_prediction,
            live=True,
            formula=r"\textcolor{green}{\hat r}=\frac{\sum s\,\textcolor{orange}{r}}{\sum s}",
        ),
        "shared": Step(
            Ratings(ratings=digit_rows("5421..", "4.2254", "3344..")),
            "table",
            figures=work_out_pair,
            live=True,
            formula=_cosine("a", "b"),
        ),
        "delete": Step(
            Ratings(),
            "table notes",
            Task(_d_is_nearest, free="ratings"),
            {f"ratings.{_D}.{item}": "" for item in range(3)},
            _count_shared_with_d,
            live=True,
        ),
        "weights": Step(
            Ratings(ratings=digit_rows("4.51", "4354"), weights=("1", "1", "1", "3")),
            "weights table",
            figures=work_out_pair,
            live=True,
            formula=_cosine("a", "b", r"\textcolor{muted}{w}"),
        ),
        "tip": Step(
            Ratings(ratings=digit_rows("5421..", "542342", "242124")),
            "weights table recommended notes",
            Task(lambda scene: scene.sheet().advice("shared").nearest == [2], free="weights"),
            {"weights.3": "5"},
            lambda scene: {"weighting": vector(scene.sheet().weights)},
            live=True,
        ),
        "generous": Step(
            Ratings(ratings=digit_rows("5454..", "555525", "212121"), method="centred"),
            "chart",
            highest(B="centred_2", C="centred_3"),
            is_guess=True,
        ),
        "centring": Step(
            Ratings(ratings=digit_rows("543.", "2114"), weights=("1",) * 4, method="centred"),
            "table",
            figures=work_out_pair,
            live=True,
            formula=_cosine("(a-m_a)", "(b-m_b)"),
        ),
        "weighted": Step(
            deal_weighted,
            "weights table",
            Number("shared_2", ("zeros_2", "unweighted", "ab", "distance")),
            figures=work_out_weighted,
            varies=True,
        ),
        "centred": Step(
            deal_centred,
            "",
            Number("centred_2", ("shared_2", "narrow", "flipped")),
            figures=work_out_centred,
            varies=True,
        ),
        "recap": Step(Ratings(), "nearest recommended predicted method"),
        "three": Step(
            Ratings(), "nearest recommended method chart", named("nearest", *"BCDE"), figures=_each_nearest
        ),
        "stranger": Step(
            Ratings(ratings=Ratings().ratings + digit_rows("...515", "....33")), "table", Number("shared_6")
        ),
        "opposites": Step(
            _PAIR,
            "table method chart",
            Task(_opposites_look_alike),
            {"ratings": digit_rows("5454", "4545")},
            _opposite_figures,
            live=True,
        ),
        "by_hand": Step(
            deal_any_pair,
            "table formulas",
            Number("shared_2", ("zeros_2",)),
            figures=work_out_weighted,
            varies=True,
        ),
    },
)
