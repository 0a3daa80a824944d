import math
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, distance, pairwise
from core.assets import template
from core.distances.evaluate import paired
from core.distances.formula import FUNCTIONS, MAX_LENGTH

POINTS = np.array([(1, 1), (4, 5), (-2, 0.5), (0.25, -3)])


def value(expression, a=(1, 1), b=(4, 5)):
    return distance(a, b, "formula", expression=expression)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("sum(abs(x - y) ** 0.5)", math.sqrt(3) + 2),
        ("sum((x - y)^2)", 25),
        ("1 + 2^3^2", 513),  # ^ binds as a power does, not as Python's exclusive or
        ("-2^2", -4),
        ("y[1] - x[-2]", 4),
        ("(y - x)[0] / 2", 1.5),
        ("mean(y) * prod(y)", 90),
        ("max(x[0], y[0], 2) + min(y)", 8),
        ("sum(max(y - x, 3.5))", 7.5),
        ("sum(x != y) - (x[0] < y[0])", 1),
        ("log(exp(dot(x, y)))", 9),
        ("norm(x - y, 1 + 2)", 91 ** (1 / 3)),
        ("1e1 + .5 + 2.e-1", 10.7),
        ("SUM（ABS（x − y）²）", 25),
        ("sum((x - 1) ** (y - 4) * y ** (y - 5))", 0.25),
        ("sum((y - 4) ** (y * -1 + 4))", 2),  # 0 ** 0 beside 1 ** -1 divides nothing by zero
    ],
)
def test_values_worked_by_hand(expression, expected):
    assert value(expression) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("expression", "metric"),
    [
        ("norm(x - y)", "euclidean"),
        ("sum(abs(x - y))", "manhattan"),
        ("max(abs(x - y))", "chebyshev"),
        ("1 - dot(x, y) / (norm(x) * norm(y))", "cosine"),
        ("acos(dot(x, y) / norm(x) / norm(y))", "angular"),
    ],
)
def test_a_typed_distance_matches_the_built_in_one(expression, metric):
    typed = pairwise(POINTS, metric="formula", expression=expression)
    assert typed == pytest.approx(pairwise(POINTS, metric=metric), abs=1e-7)


@pytest.mark.parametrize(
    ("expression", "cause", "named"),
    [
        (" ", "empty", "empty"),
        (7, "not_text", "7"),
        ("1+" * MAX_LENGTH, "too_long", "600"),
        ("-" * 299 + "1", "too_deep", "40"),
        ("abs(" * 50 + "1" + ")" * 50, "too_deep", "40"),
        ("|x - y|", "bars", "abs"),
        ("sum(x - y", "brackets", "brackets"),
        ("sum(x -* y)", "syntax", "* y"),
        ("sum(x - z)", "name", "“z”"),
        ("summ(x - y)", "function", "“summ”"),
        ("sum + 1", "arguments", "sum(x - y)"),
        ("dot(x)", "arguments", "dot(x, y)"),
        ("norm(x - y, 0)", "arguments", "norm(x - y, 0)"),
        ("sum(2.5x)", "missing_times", "“2.5x”"),
        ("1e3x[0]", "missing_times", "“1e3x”"),
        ("sum(2(x - y))", "missing_times", "“2(x - y)”"),
        ("x[2]", "index", "x[2]"),
        ("x[0][0]", "index", "x[0][0]"),
        ("abs(x - y)", "vector", "abs(x - y)"),
        ("1 + 1 / (x[0] - x[1])", "division", "“1 / (x[0] - x[1])”"),
        ("0 ** -1", "division", "0 ** -1"),
        ("sum(sqrt(x - y))", "undefined", "“sqrt(x - y)”"),
        ("sum(log(x - 1))", "undefined", "log(x - 1)"),
        ("(-8) ** 0.5", "undefined", "(-8) ** 0.5"),
        ("9**9**9**9", "overflow", "9**9**9"),
        ("1e999", "overflow", "1e999"),
        ("__import__('os')", "character", "'"),
        ("__import__(x)", "function", "__import__"),
        ("x.__class__", "unsupported", "x.__class__"),
        ("sum(a for a in x)", "unsupported", "for"),
        ("[0] * 9**9", "unsupported", "[0]"),
        ("1 << 99", "unsupported", "1 << 99"),
        ("sum(x, axis=0)", "unsupported", "axis"),
    ],
)
def test_a_refusal_points_at_its_cause(expression, cause, named):
    with pytest.raises(InputError) as refusal:
        value(expression)
    assert refusal.value.key == f"errors.formula.{cause}"
    assert named in str(refusal.value)


def test_the_order_of_a_norm_cannot_depend_on_the_points_whatever_their_shape():
    with pytest.raises(InputError, match="wrong arguments"):
        paired((1, 1), (4, 5), "formula", expression="norm(x - y, y[0])")


def outcome(expression):
    """The table of distances, or None after a refusal that both languages can word."""
    try:
        table = pairwise(POINTS, POINTS[:3], "formula", expression=expression)
    except InputError as error:
        assert all(template(language, error.key).format(**error.values) for language in ("en", "zh"))
        return None
    assert table.shape == (4, 3) and np.isfinite(table).all(), expression
    return table


@pytest.mark.filterwarnings("error")
def test_any_soup_of_tokens_gives_numbers_or_a_refusal():
    tokens = [
        *"xy()[],+-*/^.0129e <>=!_",
        "x[0]",
        "y[1]",
        "**",
        "1e308",
        "1e1",
        "if ",
        " else ",
        " for ",
        " in ",
    ]
    tokens += ["or", "not ", "...", "await ", "j", "²", *(f"{name}(" for name in FUNCTIONS)]
    chance = random.Random(0)
    soups = ("".join(chance.choices(tokens, k=chance.randint(1, 7))) for _ in range(6000))
    assert sum(outcome(soup + ")" * (soup.count("(") - soup.count(")"))) is not None for soup in soups) > 50


@given(st.text(max_size=40))
def test_any_text_gives_numbers_or_a_refusal(text):
    outcome(text)


def grown(parts):
    return st.one_of(
        st.builds("({} {} {})".format, parts, st.sampled_from(["+", "-", "*", "/", "**", "<"]), parts),
        st.builds("{}({})".format, st.sampled_from(FUNCTIONS), parts),
        st.builds("{}({}, {})".format, st.sampled_from(["dot", "max", "min", "norm"]), parts, parts),
    )


@settings(max_examples=300)
@pytest.mark.filterwarnings("error")
@given(
    st.recursive(st.sampled_from(["x", "y", "x[0]", "y[1]", "0", "2", "-0.5", "1e300"]), grown, max_leaves=8)
)
def test_a_whole_table_equals_its_pairs_measured_one_by_one(body):
    if (table := outcome(f"sum({body})")) is not None:
        alone = [[paired(a, b, "formula", expression=f"sum({body})") for b in POINTS[:3]] for a in POINTS]
        assert table == pytest.approx(np.array(alone))
