import numpy as np

from core.knn.model import Model
from ui.lessons.knn.scene import MAX_POINTS, Knn, class_name
from ui.stage.distance_picker import Measure
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import number, percent, vector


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


def _friends(seed: int) -> Posed:
    random = np.random.RandomState(seed)
    gaps, marks = random.permutation(9)[:5] + 1, random.randint(50, 100, 5)
    rows = tuple((float(gap), 0.0, int(mark)) for gap, mark in zip(gaps, marks, strict=True))
    guess = Model(rows, 3, False, True, "euclidean", ()).guess((0, 0))
    figures = {"gaps": gaps, "marks": marks, "nearest": marks[guess.near.point]}
    spelled = {name: ", ".join(map(str, values)) for name, values in figures.items()}
    return Posed(spelled | {"mean": number(guess.value, 2)}, guess.value)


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

LESSON = Lesson(
    "knn",
    Knn,
    presets={
        "moons": Knn(),
        "overfit": _OVERFIT,
        "rivals": Knn(data="penguins", seed=0, compare=True, other=Measure(metric="cosine"), q=(-2.1, 1.1)),
        "tie": Knn(data="blank", changes=_FEW, k=2, q=(0, 0)),
        "marks": Knn(data="marks", seed=0, k=3),
    },
    exercises=(
        Task("best_k", _OVERFIT, _k_is_best, _OVERFIT.but(k=7), _best_figures),
        Task("disagree", _RIVALS, _guesses_differ, _RIVALS.but(q=(2, 1.8)), _split_figures),
        Question("friends", _friends),
    ),
)
