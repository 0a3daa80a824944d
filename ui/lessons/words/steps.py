from collections.abc import Callable

import numpy as np

from core import distance
from core.geometry.words import Language, analogy, surroundings
from ui.lessons.words.scene import NEIGHBOURS, Words
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Choice,
    Figures,
    Step,
    Task,
    estimate,
    highest,
)
from ui.stage.text import number


def _first_two(scene: Words) -> list[int]:
    return [scene.known.find(word) for word in scene.words[:2]]


def _similarity(scene: Words) -> float:
    first, second = scene.known.vectors[_first_two(scene)]
    return 1 - distance(first, second, "cosine")


def _ranks(scene: Words) -> dict[str, int]:
    first, second = _first_two(scene)
    around = surroundings(scene.known, first)
    orders = {"cosine": around.by_cosine, "l2": around.by_l2}
    return {name: int((order == second).argmax()) + 1 for name, order in orders.items()}


def _only_by_cosine(scene: Words) -> bool:
    ranks = _ranks(scene)
    return scene.mode == "neighbours" and ranks["cosine"] <= NEIGHBOURS < ranks["l2"]


def _best(scene: Words) -> dict[str, str]:
    rows = [scene.known.find(word) for word in scene.terms]
    found = analogy(scene.known, rows, scene.share)
    best = next(row for row in found if row not in rows)
    return {"word": scene.known.words[best], "cosine": number(found[best], 3)}


def _in_both(mode: str = "angles", **by_language: tuple[str, str, str]) -> Callable[[int], Words]:
    """Deal 1 is in Chinese."""

    def scene(deal: int) -> Words:
        language: Language = "zh" if deal == 1 else "en"
        opening = Words().examples(language).but(mode=mode)
        return opening.but(words=by_language.get(language, opening.words))

    return scene


def _spelled(scene: Words) -> Figures:
    return {f"word{place}": word for place, word in enumerate(scene.typed, start=1)}


def _crowd(scene: Words) -> Figures:
    cosines = scene.known.cosines(scene.known.vectors[scene.known.find(scene.words[0])])
    return {
        **_spelled(scene),
        "typical": number(np.degrees(np.arccos(np.median(cosines))), 0),
        "count": f"{len(cosines):,}",
    }


def _royals(scene: Words) -> Figures:
    options = ("女孩", "王子", "女王") if scene.deal == 1 else ("girl", "prince", "queen")
    return {**_spelled(scene), **dict(zip("abc", options, strict=True))}


_CLOSER = highest(second="cosine_12", third="cosine_13")

LESSON = Lesson(
    "words",
    Words,
    {
        "fruit": Step(_in_both(), "words table", _CLOSER, figures=_spelled),
        "near": Step(
            _in_both(en=("car", "piano", ""), zh=("医生", "船", "")),
            "words cosine",
            Task(lambda scene: 0.6 < _similarity(scene) < 1 - 1e-9),
            lambda scene: scene.edited({"words.1": "护士" if scene.deal == 1 else "truck"}),
            _spelled,
            live=True,
        ),
        "unrelated": Step(
            _in_both(en=("piano", "tax", ""), zh=("钢琴", "税收", "")),
            "words",
            estimate("typical", "20°", "45°", "90°", "180°"),
            figures=_crowd,
        ),
        "opposites": Step(
            _in_both(en=("hot", "fire", "cold"), zh=("南方", "炎热", "北方")),
            "words table",
            _CLOSER,
            figures=_spelled,
        ),
        "king": Step(
            _in_both("analogy"),
            "terms nearest cosine exclude notes",
            Choice(
                ("a", "b", "c"), lambda found: next(one for one in "abc" if found[one] == found["nearest"])
            ),
            figures=_royals,
        ),
        "recap": Step(_in_both("neighbours"), "words"),
        "apple": Step(Words(mode="neighbours", words=("apple", "", "")), "words table"),
        "opposite": Step(
            Words(words=("hot", "piano", "")),
            "words cosine",
            Task(lambda scene: scene.mode == "angles" and 0.7 < _similarity(scene) < 1 - 1e-9),
            {"words.1": "cold"},
        ),
        "disagree": Step(
            Words(mode="neighbours"),
            "words table notes",
            Task(_only_by_cosine),
            {"words.1": "software"},
            _ranks,
        ),
        "capital": Step(
            Words(mode="analogy", terms=("paris", "france", "japan")),
            "terms nearest cosine bars",
            Task(
                lambda scene: (
                    scene.mode == "analogy" and scene.share == 1 and _best(scene)["word"] in ("rome", "罗马")
                )
            ),
            {"terms.2": "italy"},
            _best,
        ),
    },
    openings={"zh": Words().examples("zh")},
    deals={"zh": 1},
)
