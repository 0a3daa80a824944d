"""What stands in for a library, or a library for, is held to the other."""

import numpy as np
import pytest
import regex
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image
from scipy.cluster import hierarchy

from core import METRICS, pairwise
from core.bitmaps import enlarged
from core.distances import evaluate
from core.distances.feature_table import dendrogram
from core.distances.levenshtein import levenshtein
from core.inputs import _ONE_POINT_EACH, characters

VALUES = st.one_of(st.integers(-3, 3).map(float), st.floats(-1e150, 1e150), st.floats(-1e-150, 1e-150))
TEXTS = st.lists(
    st.lists(st.sampled_from(["a", "b", "\0", "天", "é", "👩‍🔬"]), max_size=7), min_size=1, max_size=4
)


@pytest.mark.parametrize("name", [name for name, metric in METRICS.items() if metric.in_scipy])
@given(rows=arrays(float, (4, 3), elements=VALUES))
def test_scipy_gives_the_definitions_answer(name, rows):
    is_angle = name == "cosine"
    assume(not is_angle or rows.any(axis=1).all())  # a zero vector has none
    many = np.tile(rows, (25, 1))
    assert many.size * len(many) >= evaluate._LARGE_VALUES
    expected = METRICS[name].function(rows[:, None], rows[None])
    np.testing.assert_allclose(
        pairwise(many, metric=name)[:4, :4], expected, rtol=1e-14, atol=1e-320 * is_angle
    )


@given(TEXTS, TEXTS, st.tuples(*[st.sampled_from([0, 1, 1, 2, 5, 0.5])] * 3))
def test_rapidfuzz_gives_the_definitions_answer(first, second, costs):
    named = dict(zip(("insert", "delete", "substitute"), costs, strict=True))
    found = pairwise(map("".join, first), map("".join, second), "levenshtein", **named)
    assert found.tolist() == [[levenshtein(a, b, *costs) for b in second] for a in first]


@given(
    arrays(bool, st.tuples(st.integers(1, 20), st.integers(1, 20))), st.integers(0, 19), st.integers(0, 19)
)
def test_enlarging_is_pillows(ink, taller, wider):
    height, width = ink.shape[0] + taller, ink.shape[1] + wider
    theirs = Image.fromarray(ink.astype(np.float32)).resize((width, height), Image.Resampling.BILINEAR)
    np.testing.assert_allclose(enlarged(ink, height, width), theirs, atol=1e-7)
    assert ((enlarged(ink, height, width) >= 0.4) == (np.asarray(theirs) >= 0.4)).all()


@pytest.mark.parametrize("count", [2, 3, 10, 30])
def test_the_dendrogram_is_scipys(count):
    points = np.random.default_rng(count).normal(size=(count, 3))
    order, branches = dendrogram(pairwise(points))
    merges = hierarchy.linkage(points, "average")
    assert order == hierarchy.leaves_list(merges).tolist()
    np.testing.assert_allclose([branch.heights[1] for branch in branches], merges[:, 2])


def test_what_is_split_without_regex_is_split_as_regex_would():
    plain = [each for each in map(chr, range(0x10000)) if _ONE_POINT_EACH(each)]
    text = "".join(each * 2 + "a" for each in plain)
    assert "天" in plain
    assert characters(text) == regex.findall(r"\X", text)
