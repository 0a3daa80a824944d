import numpy as np

from core.distances.feature_table import canonical, table_distances
from ui.lessons.feature_table.scene import FeatureTable
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import number


def _distances(scene: FeatureTable) -> dict[str, float]:
    found = table_distances(scene.features())
    return {"ab": found[0, 1], "ac": found[0, 2], "bc": found[1, 2]} if len(found) >= 3 else {}


def _figures(scene: FeatureTable) -> dict[str, str]:
    return {pair: number(value) for pair, value in _distances(scene).items()}


def _patty_takes_after_marge(scene: FeatureTable) -> bool:
    found = _distances(scene)
    return not scene.cells and bool(found) and found["ac"] < found["bc"]


def _three_films_differ(scene: FeatureTable) -> bool:
    features = scene.features()
    is_full = len(features) >= 5 and all(canonical(cell) for feature in features for cell in feature.cells)
    return is_full and len(set(_distances(scene).values()) - {0}) == 3


def _weighted(seed: int) -> Posed:
    weights = np.random.RandomState(seed).randint(1, 6, 5).tolist() if seed else [1] * 5
    found = _distances(FeatureTable(weights=weights))["bc"]
    return Posed({f"w{i}": weight for i, weight in enumerate(weights)} | {"distance": number(found)}, found)


_FILMS = FeatureTable(cells=(("", *"12345"), ("A", *"✓✓✓✓✓"), ("B", *"✓✓✓✓✗"), ("C", *"✓✓✗✗✗")))

LESSON = Lesson(
    "feature_table",
    FeatureTable,
    presets={
        "handout": FeatureTable(),
        "sisters": FeatureTable(first=2),
        "twins": FeatureTable(weights=(0, 0, 1, 1, 0), first=2),
        "ages": FeatureTable(sample="ages", numeric=(2,)),
        "blank": FeatureTable(sample="blank"),
    },
    exercises=(
        Task("films", FeatureTable(sample="blank"), _three_films_differ, _FILMS, _figures),
        Task("weights", FeatureTable(), _patty_takes_after_marge, FeatureTable(weights=(1, 3)), _figures),
        Question("weighted", _weighted),
    ),
)
