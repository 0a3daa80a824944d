import numpy as np

from core.distances.feature_table import canonical, feature_scores, table_distances
from core.inputs import TIE
from ui.lessons.feature_table.checks import deal_bikes, deal_friends, describe_pair, work_numeric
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


def _rank_friends(scene: FeatureTable) -> list[int]:
    """Count for each friend the others who are further from you. Empty if that is not what is shown."""
    if scene.sample != "friends" or scene.cells or scene.numbers or scene.first:
        return []
    found = table_distances(scene.features())[0, 1:]
    return [int((found > gap + TIE).sum()) for gap in found]


def _teammate_is_closest(scene: FeatureTable) -> bool:
    return _rank_friends(scene)[1:2] == [2]


def _friends_are_reversed(scene: FeatureTable) -> bool:
    return _rank_friends(scene) == [0, 2, 1]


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


def _work_ages(scene: FeatureTable) -> Figures:
    """Only a link can bring another table here, and the words are not about it."""
    is_as_given = scene.features() == _AGES.features()
    return work_numeric(scene) if is_as_given else {}


_FRIENDS = FeatureTable(sample="friends")
_SISTERS = FeatureTable(first=2)
_AGES = FeatureTable().choose("ages")
_FILMS = (("", *"12345"), ("A", *"✓✓✓✓✓"), ("B", *"✓✓✓✓✗"), ("C", *"✓✓✗✗✗"))

LESSON = Lesson(
    "feature_table",
    FeatureTable,
    {
        "friends": Step(
            _FRIENDS, "apart", lowest(roomie="to1", teammate="to2", classmate="to3"), is_guess=True
        ),
        "friendship": Step(_FRIENDS, "distance", figures=describe_pair, live=True),
        "scoring": Step(
            FeatureTable(second=2),
            "distance",
            figures=describe_pair,
            live=True,
            formula=r"d=\sum_k\textcolor{gold}{s_k}",
        ),
        "weighting": Step(
            FeatureTable(second=2, weights=(1, 2, 3)),
            "distance weight",
            figures=describe_pair,
            live=True,
            formula=r"d=\sum_k\textcolor{gold}{w_k\,s_k}",
        ),
        "reverse": Step(
            _FRIENDS,
            "apart weight",
            Task(_friends_are_reversed, free="weights"),
            {"weights": (1, 3, 5)},
            live=True,
        ),
        "effort": Step(
            _SISTERS.but(mode="turn", turned=(0,)), "effort distance", figures=describe_pair, live=True
        ),
        "ages": Step(
            _AGES, "distance", estimate("score", "0", "0.15", "1", "5"), figures=work_numeric, is_guess=True
        ),
        "numeric": Step(
            _AGES,
            "distance gower",
            figures=_work_ages,
            live=True,
            formula=r"\textcolor{gold}{s_k}=\frac{|a_k-b_k|}{R_k}\qquad"
            r"\textcolor{purple}{d_G}=\frac{s_1+\dots+s_n}{n}",
        ),
        "friend": Step(
            deal_friends,
            "distance weight",
            Number("distance", ("unweighted", "equal", "all")),
            figures=describe_pair,
            varies=True,
        ),
        "bikes": Step(
            deal_bikes,
            "gower",
            Number("gower", ("distance", "as_word", "over_greatest", "unscaled", "score")),
            figures=work_numeric,
            varies=True,
        ),
        "recap": Step(FeatureTable(), "table"),
        "both": Step(FeatureTable(first=1, second=0), "apart", lowest(Marge="to0", Patty="to2")),
        "counts": Step(
            _FRIENDS, "apart weight", Task(_teammate_is_closest, free="weights"), {"weights": (1, 1, 4)}
        ),
        "sisters": Step(_SISTERS, "distance formulas", Number("distance", ("equal",)), figures=_agreeing),
        "twins": Step(_SISTERS, "distance cell", Task(_are_twins), _patty_as_selma),
        "turn": Step(_SISTERS.but(mode="turn"), "effort", Task(_is_turned), {"turned": (0, 1, 4)}),
        "handout": Step(FeatureTable(), "distance formulas", Number("distance")),
        "why": Step(_FRIENDS, "apart", Choice(("metres", "chosen", "fact"), "chosen"), {"first": 0}),
        "weights": Step(
            _SISTERS,
            "apart weight",
            Task(_patty_takes_after_marge, free="weights"),
            {"weights": (1, 3)},
            _figures,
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
