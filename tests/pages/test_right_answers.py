"""The right option of every choice, worked out here or known from the course, not from the lessons' code."""

import math

import pytest

from ui.stage.course import LESSONS, lesson_named
from ui.stage.step import Choice


def cosine(x, y):
    return sum(p * q for p, q in zip(x, y, strict=True)) / math.hypot(*x) / math.hypot(*y)


def nearest_option(value, *options):
    return min(options, key=lambda option: abs(float(option.rstrip("°%")) - value))


def most_alike_on_shared_items():
    a, others = (
        (5, 4, 2, 1, 0, 0),
        {"B": (0, 5, 4, 1), "C": (0, 4, 4, 3), "D": (1, 3, 2, 4), "E": (3, 5, 3, 5)},
    )
    shared = {
        name: [(p, q) for p, q in zip(a, marks, strict=False) if p and q] for name, marks in others.items()
    }
    return max(shared, key=lambda name: cosine(*zip(*shared[name], strict=True)))


def apple_to_boat():
    apple, _, boat = (
        map(float, text.replace(",", " ").split()) for text in lesson_named("cosine").scene().typed
    )
    return math.degrees(math.acos(cosine(list(apple), list(boat))))


# A Gram matrix of two points has a negative eigenvalue if its determinant is negative.
SIGMOID_DETERMINANT = math.tanh(1 * 1) * math.tanh(2 * 2) - math.tanh(1 * 2) ** 2

RIGHT = {
    "unit_balls": {"rivals": "C" if 0 + 5 < 3 + 3 else "B", "trips": "both", "difference": "same"},
    "digits": {"small": "level", "failure": "1", "three": "yz"},  # both 10 apart; least ink; the handout's
    "feature_table": {
        "friends": "roomie",
        "ages": nearest_option(5 / 33, "0", "0.15", "1", "5"),
        "both": "Patty",
        "why": "chosen",
    },
    "axioms": {"which": "symmetry", "cosine": "triangle"},  # a climb counts one way; 0.29 + 0.29 < 1
    "cosine": {
        "longer": "same",
        "taste": "A",
        "fruit": nearest_option(apple_to_boat(), "0°", "45°", "90°", "180°"),
        "handout": "v2",
    },
    "words": {
        "fruit": "second",
        "unrelated": "90°",
        "opposites": "third",
        "king": "c",
    },  # banana; cold; queen
    "perception": {"guess": "C", "brighten": "dog", "embedding": "B", "why": "coordinates", "mirror": "dog"},
    "knn": {"vote": "A", "overfit": "100", "knobs": "some", "tie": "B"},  # each point is its own neighbour
    "metric_matrix": {"length": "less", "odd": "Q", "rotate": "manhattan"},
    "kernels": {
        "gaussian": nearest_option(math.sqrt(1 + 1 - 2 * 0), "1.4", "3", "10"),
        "sigmoid": "no" if SIGMOID_DETERMINANT < 0 else "yes",
    },
    "pca": {"iris": nearest_option(92.46 + 5.31, "50%", "75%", "95%")},
    "ratings": {"three": most_alike_on_shared_items(), "generous": "C"},
    "dimensions": {"two": "50", "thousand": "1.1", "noise": "55%"},
    "scaling": {"grams": "mass", "kilograms": "better", "scaled": "same", "wine": "99%"},
    "graphs": {"karate": "33", "shortcut": "no", "plain": "less"},
    "your_data": {"wine": "scaling", "proline": "proline", "luck": "no"},
}


@pytest.mark.parametrize("page", LESSONS)
def test_every_choice_marks_the_expected_option_right_and_no_other(visit, page):
    choices = {
        name: step.ask for name, step in lesson_named(page).steps.items() if isinstance(step.ask, Choice)
    }
    marked = {
        name: [option for option in ask.options if visit(page, step=name).respond(option).verdict == "right"]
        for name, ask in choices.items()
    }
    assert marked == {name: [option] for name, option in RIGHT.get(page, {}).items()}
