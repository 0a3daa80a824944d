import numpy as np

from core.distances.feature_table import canonical, feature_scores, table_distances
from ui.lessons.feature_table.scene import FeatureTable
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Choice,
    Figures,
    Number,
    Step,
    Task,
    estimate,
    lowest,
)
from ui.stage.text import number, t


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


def _teammate_is_closest(scene: FeatureTable) -> bool:
    found = table_distances(scene.features())[0]
    return scene.sample == "friends" and not scene.cells and found[2] < min(found[1], found[3])


def _are_twins(scene: FeatureTable) -> bool:
    return _distances(scene.but(weights=())).get("bc") == 0


def _patty_as_selma(scene: FeatureTable) -> FeatureTable:
    *others, selma, patty = scene.rows(t("app.language"))
    return scene.but(cells=[*others, selma, [patty[0], *selma[1:]]])


def _is_turned(scene: FeatureTable) -> bool:
    return all(
        place in scene.turned for place, each in enumerate(scene.features()) if feature_scores(each)[2, 1]
    )


def _weighted(deal: int) -> FeatureTable:
    return _SISTERS.but(weights=np.random.RandomState(deal).randint(1, 6, 5).tolist())


def _agreeing(scene: FeatureTable) -> Figures:
    return {"equal": number(sum(each.weight for each in scene.features()) - _distances(scene)["bc"])}


def _age_figures(scene: FeatureTable) -> Figures:
    ages = [int(cell) for cell in scene.features()[2].cells]
    return {
        "gap": ages[1] - ages[0],
        "span": np.ptp(ages),
        "score": number(feature_scores(scene.features()[2])[0, 1], 2),
    }


_FRIENDS = FeatureTable(sample="friends")
_SISTERS = FeatureTable(first=2)
_FILMS = (("", *"12345"), ("A", *"✓✓✓✓✓"), ("B", *"✓✓✓✓✗"), ("C", *"✓✓✗✗✗"))

LESSON = Lesson(
    "feature_table",
    FeatureTable,
    {
        "friends": Step(_FRIENDS, "apart", lowest(roomie="to1", teammate="to2", classmate="to3")),
        "counts": Step(_FRIENDS, "apart weight", Task(_teammate_is_closest), {"weights": (1, 1, 4)}),
        "sisters": Step(_SISTERS, "distance formulas", Number("distance", ("equal",)), figures=_agreeing),
        "twins": Step(_SISTERS, "distance cell", Task(_are_twins), _patty_as_selma),
        "turn": Step(_SISTERS.but(mode="turn"), "effort", Task(_is_turned), {"turned": (0, 1, 4)}),
        "ages": Step(
            FeatureTable().choose("ages"),
            "distance",
            estimate("score", "0", "0.15", "1", "5"),
            figures=_age_figures,
        ),
        "recap": Step(FeatureTable(), "table"),
        "both": Step(FeatureTable(first=1, second=0), "apart", lowest(Marge="to0", Patty="to2")),
        "handout": Step(FeatureTable(), "distance formulas", Number("distance")),
        "why": Step(_FRIENDS, "apart", Choice(("metres", "chosen", "fact"), "chosen"), {"first": 0}),
        "weights": Step(
            _SISTERS, "apart weight", Task(_patty_takes_after_marge), {"weights": (1, 3)}, _figures
        ),
        "weighted": Step(
            _weighted,
            "distance weight formulas",
            Number("distance", ("equal",)),
            figures=_agreeing,
            varies=True,
        ),
        "films": Step(
            FeatureTable(sample="blank"), "cell table", Task(_three_films_differ), {"cells": _FILMS}, _figures
        ),
    },
)
