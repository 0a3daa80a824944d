import math

import numpy as np

from core import distance
from ui.lessons.edit_distance import checks
from ui.lessons.edit_distance.scene import (
    MAX_CHARACTERS,
    EditDistance,
)
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
)
from ui.stage.text import number


def _both_ways(scene: EditDistance) -> dict[str, float]:
    ends = {"there": (scene.a, scene.b), "back": (scene.b, scene.a)}
    return {name: distance(*texts, "levenshtein", **scene.costs) for name, texts in ends.items()}


def _both_measures(scene: EditDistance) -> dict[str, float]:
    return {name: distance(scene.a, scene.b, name) for name in ("hamming", "levenshtein")}


def _shifted(scene: EditDistance) -> bool:
    found = _both_measures(scene)
    return found["hamming"] >= 5 and found["levenshtein"] == 2


def _pair(deal: int) -> EditDistance:
    words = ("flaw", "lawn", "plane", "lane", "plant", "paint", "saint", "slate", "late")
    a, b = np.random.RandomState(deal).choice(words, 2, replace=False).tolist()
    return EditDistance(mode="letters", a=a, b=b) if deal else EditDistance(mode="letters")


def _filled_in(scene: EditDistance) -> EditDistance:
    worked = scene.worked()
    return scene.edited(
        {f"entries.{place}": float(worked.table[cell]) for place, cell in enumerate(worked.blanks)}
    )


def _entry_figures(scene: EditDistance) -> Figures:
    return dict(zip(("first", "second", "third"), map(number, scene.entries), strict=True))


_END = (MAX_CHARACTERS, MAX_CHARACTERS)
_SHORT = EditDistance(mode="cells", a="pear", b="eats")

LESSON = Lesson(
    "edit_distance",
    EditDistance,
    {
        "kitten": Step(
            _pair, "edits", Number("edits"), figures=checks.count_figures, varies=True, is_guess=True
        ),
        "edits": Step(
            EditDistance(mode="letters", a="bread", b="roads"),
            "a b",
            figures=checks.count_figures,
            live=True,
            formula=r"d(A,B)=\min(\textcolor{orange}{n_S}+\textcolor{purple}{n_D}+\textcolor{green}{n_I})",
        ),
        "slide": Step(
            EditDistance(mode="letters", a="0101010", b="1010101"),
            "edits hamming",
            Number("edits", ("hamming",)),
            is_guess=True,
        ),
        "shifted": Step(
            EditDistance(mode="letters", a="stone", b="store"),
            "a b edits hamming",
            Task(_shifted),
            {"b": "tones"},
            live=True,
        ),
        "prefixes": Step(
            _SHORT.but(cell=(3, 2)),
            "",
            figures=checks.cell_figures,
            live=True,
            formula=r"\textcolor{teal}{D_{i,j}}=d(\textcolor{blue}{a_1\dots a_i},"
            r"\ \textcolor{blue}{b_1\dots b_j})",
        ),
        "cheapest": Step(
            _SHORT.but(cell=(3, 3)),
            "ways",
            figures=checks.cell_figures,
            live=True,
            formula=r"\textcolor{teal}{D_{i,j}}=\min(\textcolor{orange}{D_{i-1,j-1}+c},"
            r"\textcolor{purple}{D_{i-1,j}+1},\textcolor{green}{D_{i,j-1}+1})",
        ),
        "fill": Step(
            EditDistance(mode="fill", a="son", b="snow"),
            "entries",
            Task(lambda scene: scene.entries == _filled_in(scene).entries, free="entries"),
            _filled_in,
            _entry_figures,
        ),
        "cell": Step(
            checks.deal_cell,
            "ways",
            Number("value", ("unpaid", "overpaid", "diagonal")),
            figures=checks.cell_slips,
            varies=True,
        ),
        "count": Step(
            checks.deal_words,
            "edits",
            Number("edits", ("unshifted", "length_gap", "doubled")),
            figures=checks.word_figures,
            varies=True,
        ),
        "recap": Step(EditDistance(a="今天天气很好", b="明天天气好"), "a b edits"),
        "replay": Step(
            EditDistance(cell=(0, 0)), "made formulas", Task(lambda scene: scene.cell == _END), {"cell": _END}
        ),
        "costly": Step(
            EditDistance(),
            "edits substitute",
            Number("edits", ("before_edits", "stubborn")),
            {"substitute": 3},
            lambda scene: {"stubborn": sum(scene.costs[edit.kind] for edit in EditDistance().worked().edits)},
        ),
        "one_way": Step(
            EditDistance(),
            "edits back insert delete",
            Task(lambda scene: not math.isclose(*_both_ways(scene).values())),
            {"insert": 2},
            live=True,
        ),
    },
)
