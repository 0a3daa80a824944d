from core import InputError, distance
from core.geometry.angles import compare, normalised, read_vector
from ui.lessons.cosine import checks
from ui.lessons.cosine.scene import HANDOUT_ARROWS, Cosine
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
    estimate,
    highest,
    versus,
)
from ui.stage.text import number, vector


def _alike_but_far(scene: Cosine) -> bool:
    first, second = scene.arrows[:2]
    return (
        scene.mode == "arrows" and distance(first, second, "cosine") < 1e-6 and distance(first, second) >= 5
    )


def _rivals_differ(scene: Cosine) -> bool:
    if scene.mode != "arrows" or len(scene.arrows) < 3:
        return False
    first, second, third = scene.arrows[:3]
    leads = [distance(first, second, name) - distance(first, third, name) for name in ("cosine", "euclidean")]
    return min(leads) < -1e-9 and max(leads) > 1e-9


def _figures(scene: Cosine) -> dict[str, str]:
    figures = {f"v{index}": vector(arrow) for index, arrow in enumerate(scene.arrows, start=1)}
    for index, arrow in enumerate(scene.arrows[1:], start=2):
        found = compare(scene.arrows[0], arrow)
        figures |= {f"cos{index}": number(found.cosine or 0), f"l{index}": number(found.l2)}
    return figures


def _multiply_out(scene: Cosine) -> Figures:
    (x1, y1), (x2, y2) = scene.arrows[:2]
    first, second = map(number, compare(*scene.arrows[:2]).lengths)
    return {"across": number(x1 * x2), "up": number(y1 * y2), "length1": first, "length2": second}


def _divide_out(scene: Cosine) -> Figures:
    """Work the first two arrows through. A zero arrow has no direction, so no takeaway follows it."""
    first, second = scene.arrows[:2]
    if not (any(first) and any(second)):
        raise InputError("errors.zero_vector")
    units = {"unit1": vector(normalised(first)), "unit2": vector(normalised(second))}
    return {**_multiply_out(scene), **units}


def _measure_chord(scene: Cosine) -> Figures:
    """Add the gap between the normalised tips, so that 2 - 2 cos can be checked on the numbers."""
    figures = _divide_out(scene)
    found = compare(*map(normalised, scene.arrows[:2]))
    cosine = number(found.cosine or 0)
    return {
        **figures,
        "gap": number(found.l2),
        "gap_squared": number(found.l2**2),
        "factor": cosine if cosine[0].isdigit() else f"({cosine})",
    }


def _fruit_angles(scene: Cosine) -> Figures:
    apple, *others = map(read_vector, scene.typed)
    figures = {}
    for index, other in enumerate(others, start=2):
        figures[f"angle{index}"] = number(compare(apple, other).degrees or 0, 0)
        figures[f"distance{index}"] = number(distance(apple, other, "cosine"))
    return figures


_RIVALS = Cosine(arrows=((3, 1), (7, 5), (1, 3)))
_WORDS = Cosine(mode="typed", pair=1)
_PAIR = Cosine(arrows=((7, 2), (3, 6)))
_TASTE = Cosine(arrows=((4, 2), (8, 3), (3, 4), (2, 8)), taste=True)

LESSON = Lesson(
    "cosine",
    Cosine,
    {
        "taste": Step(_TASTE, "table", highest(A="cosine_12", B="cosine_13", C="cosine_14"), is_guess=True),
        "dot": Step(
            _PAIR,
            "dot formulas",
            figures=_multiply_out,
            live=True,
            formula=r"v_1\cdot v_2=\textcolor{green}{x_1x_2}+\textcolor{purple}{y_1y_2}"
            "\n"
            r"\|v\|=\sqrt{v\cdot v}",
        ),
        "similarity": Step(
            _PAIR,
            "cosine angle",
            figures=_divide_out,
            live=True,
            formula=r"\textcolor{red}{\cos\theta}=\frac{v_1\cdot v_2}{\|v_1\|\,\|v_2\|}",
        ),
        "fruit": Step(
            _WORDS,
            "typed angle",
            estimate("angle3", "0°", "45°", "90°", "180°"),
            figures=_fruit_angles,
            is_guess=True,
        ),
        "cosine_distance": Step(
            _WORDS, "cosine distance", figures=_fruit_angles, formula=r"d=1-\textcolor{red}{\cos\theta}"
        ),
        "disagree": Step(
            _RIVALS.edited({"arrows.2": (-4, 5)}),
            "table",
            Task(_rivals_differ),
            {"arrows.2": (1, 3)},
            _figures,
        ),
        "normalising": Step(
            Cosine(arrows=((6, 8), (-3, 4)), normalise=True),
            "cosine l2 normalise",
            figures=_measure_chord,
            live=True,
            formula=r"\hat v=v/\|v\|"
            "\n"
            r"\textcolor{blue}{\|\hat v_1-\hat v_2\|}^2=2-2\textcolor{red}{\cos\theta}",
        ),
        "angle": Step(
            checks.deal_pair,
            "cosine angle dot formulas",
            Number("cosine", ("dot", "distance", "rootless")),
            figures=checks.measure_pair,
            varies=True,
        ),
        "apart": Step(
            checks.deal_gap,
            "distance l2",
            Number("answer", ("cosine", "l2", "distance", "squared", "blocks", "undivided")),
            figures=checks.measure_pair,
            varies=True,
        ),
        "recap": Step(Cosine(), "cosine distance"),
        "longer": Step(
            Cosine(), "cosine l2", versus("cosine", "before_cosine"), {"arrows.1": (6, 8)}, is_guess=True
        ),
        "alike": Step(
            Cosine(arrows=((3, 4), (-4, 3))),
            "cosine l2",
            Task(_alike_but_far),
            {"arrows.1": (6, 8)},
            _figures,
            live=True,
        ),
        "unit": Step(
            _RIVALS, "table normalise formulas", Task(lambda scene: scene.normalise), {"normalise": True}
        ),
        "handout": Step(
            Cosine(arrows=HANDOUT_ARROWS), "table", highest(v2="cosine_12", v3="cosine_13", v4="cosine_14")
        ),
        "by_hand": Step(
            checks.deal_any_pair,
            "cosine angle dot formulas",
            Number("cosine", ("dot", "distance")),
            figures=checks.measure_pair,
            varies=True,
        ),
    },
)
