from collections.abc import Callable

import numpy as np

from core import distance
from core.geometry.words import Language, analogy, spelling, surroundings
from ui.lessons.words.checks import STRANGERS, deal_strangers, deal_sum, judge_strangers, judge_sum
from ui.lessons.words.scene import NEIGHBOURS, Words
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Choice,
    Figures,
    Number,
    Step,
    Task,
    estimate,
    highest,
    named,
)
from ui.stage.text import number

_CAPITAL = ("paris", "france", "japan")
_TOY_FRUIT = (2.3, 1.8, 0.5, 1.1), (2.1, 1.9, 0.6, 1.0)  # the handout's apple and banana


def _first_two(scene: Words) -> list[int]:
    return [scene.known.find(word) for word in scene.words[:2]]


def _similarity(scene: Words) -> float:
    first, second = scene.known.vectors[_first_two(scene)]
    return 1 - distance(first, second, "cosine")


def _is_close_to(given: str, scene: Words, least: float) -> bool:
    """Tell whether the second word is close to the given one, which must still be the first."""
    return (
        scene.mode == "angles" and spelling(scene.words[0]) == given and least < _similarity(scene) < 1 - 1e-9
    )


def _write_angle(cosine: float) -> str:
    return number(np.degrees(np.arccos(np.clip(cosine, -1, 1))), 1)


def _describe_pair(scene: Words) -> Figures:
    first = scene.known.vectors[_first_two(scene)[0]]
    start = ", ".join(number(value, 2) for value in first[:2])
    return {**_spelled(scene), "start": start, "size": len(first), "angle": _write_angle(_similarity(scene))}


def _compare_with_toy(scene: Words) -> Figures:
    toy, third = 1 - distance(*_TOY_FRUIT, "cosine"), _similarity(scene.edited({"words.1": scene.words[2]}))
    return {**_describe_pair(scene), "toy": _write_angle(toy), "third": _write_angle(third)}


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


def _reaches_rome(scene: Words) -> bool:
    changed = sum(spelling(word) != given for word, given in zip(scene.terms, _CAPITAL, strict=True))
    return scene.mode == "analogy" and scene.share == 1 and changed == 1 and _best(scene)["word"] == "rome"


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
        "fruit": Step(_in_both(), "words table", _CLOSER, figures=_spelled, is_guess=True),
        "vectors": Step(
            _in_both(en=("apple", "banana", ""), zh=("苹果", "香蕉", "")),
            "words",
            figures=_describe_pair,
            live=True,
            formula=r"\cos\textcolor{orange}{\theta}=\frac{x\cdot y}{\|x\|\,\|y\|}",
        ),
        "unrelated": Step(
            _in_both(en=("piano", "tax", ""), zh=("钢琴", "税收", "")),
            "words",
            estimate("typical", "20°", "45°", "90°", "180°"),
            figures=_crowd,
            is_guess=True,
        ),
        "perpendicular": Step(
            _in_both(en=("piano", "tax", ""), zh=("钢琴", "税收", "")),
            "words",
            figures=lambda scene: {**_crowd(scene), **_describe_pair(scene)},
            live=True,
            formula=r"x\cdot y=\sum_i x_iy_i\approx0\;\Rightarrow\;\cos\textcolor{orange}{\theta}\approx0",
        ),
        "wider": Step(_in_both(), "words", figures=_compare_with_toy),
        "near": Step(
            _in_both(en=("car", "piano", ""), zh=("医生", "船", "")),
            "words cosine",
            Task(lambda scene: _is_close_to("医生" if scene.deal == 1 else "car", scene, 0.6), free="words"),
            lambda scene: scene.edited({"words.1": "护士" if scene.deal == 1 else "truck"}),
            _spelled,
            live=True,
        ),
        "king": Step(
            _in_both("analogy"),
            "terms nearest cosine exclude notes",
            Choice(
                ("a", "b", "c"), lambda found: next(one for one in "abc" if found[one] == found["nearest"])
            ),
            figures=_royals,
            is_guess=True,
        ),
        "analogies": Step(
            _in_both("analogy"),
            "terms exclude",
            figures=_spelled,
            live=True,
            formula=r"s=a+\textcolor{orange}{(c-b)},\quad\max_w\textcolor{red}{\cos(s,w)}",
        ),
        "stranger": Step(
            deal_strangers, "", named("stranger", *STRANGERS), figures=judge_strangers, varies=True
        ),
        "sum": Step(
            deal_sum,
            "cosine",
            Number("answer", ("swapped", "unmoved", "distance", "dot")),
            figures=judge_sum,
            varies=True,
        ),
        "recap": Step(_in_both("neighbours", zh=("足球", "篮球", "")), "words"),
        "opposites": Step(
            _in_both(en=("hot", "fire", "cold"), zh=("南方", "炎热", "北方")),
            "words table",
            _CLOSER,
            figures=_spelled,
            is_guess=True,
        ),
        "apple": Step(Words(mode="neighbours", words=("apple", "", "")), "words table"),
        "opposite": Step(
            Words(words=("hot", "piano", "")),
            "words cosine",
            Task(lambda scene: _is_close_to("hot", scene, 0.7), free="words"),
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
            Words(mode="analogy", terms=_CAPITAL),
            "terms nearest cosine bars",
            Task(_reaches_rome, free="terms"),
            {"terms.2": "italy"},
            _best,
        ),
    },
    openings={"zh": Words().examples("zh")},
    deals={"zh": 1},
)
