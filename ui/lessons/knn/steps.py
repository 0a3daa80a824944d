from ui.lessons.knn.checks import average_marks, count_right, deal_classes, deal_friends, place_friends
from ui.lessons.knn.scene import MAX_POINTS, Knn, class_name
from ui.stage.distance_picker import Measure
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Match,
    Number,
    Step,
    Task,
    estimate,
    highest,
    named,
)
from ui.stage.text import listed, number, percent, t, vector


def _guesses(scene: Knn) -> list[int]:
    return [int(scene.model(measure).guess(scene.q).value) for measure in (scene.measure, scene.other)]


def _guesses_differ(scene: Knn) -> bool:
    return scene.compare and not scene.regression and len(set(_guesses(scene))) == 2


def _split_figures(scene: Knn) -> dict[str, str]:
    first, second = (class_name(scene, label) for label in _guesses(scene))
    return {"q": vector(scene.q), "first": first, "second": second}


def _left_out(scene: Knn) -> dict[int, float]:
    return scene.model(scene.measure).scores(range(1, MAX_POINTS))[1]


def _k_is_best(scene: Knn) -> bool:
    scores = _left_out(scene)
    return not scene.regression and scores.get(scene.k, -1) == max(scores.values(), default=0)


def _best_figures(scene: Knn) -> dict[str, object]:
    scores = _left_out(scene)
    return {"k": scene.k, "best": percent(scores[scene.k]), "one": percent(scores[1])}


def _votes(scene: Knn) -> Figures:
    votes = enumerate(scene.model(scene.measure).guess(scene.q).votes)
    counts = (t("knn.vote_count", name=class_name(scene, label), count=number(n, 2)) for label, n in votes)
    return {"votes": listed(counts)}


def _three_ks(scene: Knn) -> Figures:
    scores, most = _left_out(scene), max(_left_out(scene))
    return {
        "most": most,
        "one": percent(scores[1]),
        "some": percent(scores[scene.k]),
        "all": percent(scores[most]),
    }


_ASKED = Knn(q=(1.5, 0.3))
_OVERFIT = Knn(data="blobs", seed=0, k=1)
_RIVALS = Knn(seed=0, compare=True, measure=Measure(metric="manhattan"), k=1, q=(-2, 1))
_FEW = (
    (0, 0.5, 0, 1),
    (1, -1.5, 0, 0),
    (2, 2, 1.2, 1),
    (3, -2.2, -1.2, 0),
    (4, -2, 1.4, 0),
    (5, 1.8, -1.4, 1),
)
_FRIENDS = (
    (-2.4, -1.2, 42), (-2.1, 0.9, 57), (-0.7, 0.5, 66), (-0.9, -1.6, 51), (0.9, -1, 70),
    (1.4, 0.6, 83), (0.2, 1.6, 78), (2.6, -0.8, 75), (2.5, 1.4, 94),
)  # fmt: skip
_SUITS = Match(("euclidean", "manhattan", "chebyshev", "cosine", "hamming", "designed"))

LESSON = Lesson(
    "knn",
    Knn,
    {
        "vote": Step(_ASKED, "guess bars", named("guess", "A", "B"), is_guess=True),
        "voting": Step(_ASKED, "guess k notes", figures=_votes, live=True, formula=r"n_{\hat y}=\max_c\,n_c"),
        "disagree": Step(
            _RIVALS,
            "guess guess_other",
            Task(_guesses_differ, free="q"),
            {"q": (2, 1.8)},
            _split_figures,
            live=True,
        ),
        "overfit": Step(_OVERFIT, "training", estimate("training", "50", "80", "100"), is_guess=True),
        "held_out": Step(
            _OVERFIT, "training left_out", figures=count_right, live=True, formula=r"\frac{m}{n}\times100\%"
        ),
        "fitting": Step(_OVERFIT, "training left_out k", figures=_three_ks, live=True),
        "best_k": Step(
            _OVERFIT,
            "training left_out k chart",
            Task(_k_is_best, free="k"),
            {"k": 7},
            _best_figures,
            live=True,
        ),
        "regression": Step(
            place_friends(_FRIENDS, q=(0.3, 0), k=3),
            "guess",
            figures=average_marks,
            live=True,
            formula=r"\textcolor{teal}{\hat y}=(y_1+\dots+y_k)/k",
        ),
        "score": Step(
            deal_classes, "left_out", Number("right", ("count", "wrong")), figures=count_right, varies=True
        ),
        "predict": Step(
            deal_friends,
            "",
            Number("mean", ("closest", "everyone", "total")),
            figures=average_marks,
            varies=True,
        ),
        "recap": Step(Knn(), "k measure"),
        "which": Step(Knn(), "", _SUITS),
        "marks": Step(
            lambda deal: Knn(data="marks", seed=deal, k=3),
            "k",
            Number("mean"),
            {"k": 3},
            average_marks,
            varies=True,
        ),
        "knobs": Step(
            _OVERFIT.but(k=7),
            "k training left_out chart",
            highest(one="one", some="some", all="all"),
            figures=_three_ks,
        ),
        "tie": Step(
            Knn(data="blank", changes=_FEW, k=2, q=(0, 0)), "guess bars k notes", named("guess", "A", "B")
        ),
        "penguins": Step(
            Knn(data="penguins", seed=0, compare=True, other=Measure(metric="cosine"), q=(-2.1, 1.1))
        ),
    },
)
