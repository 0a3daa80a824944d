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
from ui.stage.text import listed, number, percent, vector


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


def _marks(scene: Knn) -> Figures:
    model = scene.model(scene.measure)
    guess = model.guess(scene.q)
    return {"nearest": listed(model.labels[guess.near.point]), "mean": number(guess.value, 2)}


def _three_ks(scene: Knn) -> Figures:
    scores, most = _left_out(scene), max(_left_out(scene))
    return {
        "most": most,
        "one": percent(scores[1]),
        "some": percent(scores[scene.k]),
        "all": percent(scores[most]),
    }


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
_SUITS = Match(("euclidean", "manhattan", "chebyshev", "mahalanobis", "cosine", "hamming", "designed"))

LESSON = Lesson(
    "knn",
    Knn,
    {
        "vote": Step(Knn(q=(1.5, 0.3)), "guess bars", named("guess", "A", "B")),
        "overfit": Step(_OVERFIT, "training left_out", estimate("training", "50", "80", "100")),
        "best_k": Step(
            _OVERFIT, "training left_out k chart", Task(_k_is_best), {"k": 7}, _best_figures, live=True
        ),
        "marks": Step(
            lambda deal: Knn(data="marks", seed=deal, k=3), "k", Number("mean"), {"k": 3}, _marks, varies=True
        ),
        "disagree": Step(
            _RIVALS, "guess guess_other", Task(_guesses_differ), {"q": (2, 1.8)}, _split_figures, live=True
        ),
        "which": Step(Knn(), "", _SUITS),
        "recap": Step(Knn(), "k measure"),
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
