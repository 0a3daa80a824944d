import zlib
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from ui.lessons.feature_table.scene import FeatureTable
from ui.lessons.unit_balls.scene import UnitBalls
from ui.stage.course import LESSONS, lesson_named
from ui.stage.links import from_query, to_base64, to_query
from ui.stage.text import equals, escape_markdown, number, tex

points = st.tuples(st.floats(-1000, 1000), st.floats(-1000, 1000))


def through_a_url(scene):
    return from_query(type(scene), dict(parse_qsl(urlencode(to_query(scene)), keep_blank_values=True)))


@given(points, st.floats(0.25), st.lists(points, max_size=6), st.booleans())
def test_numbers_come_back_exactly(a, p, candidates, snap):
    scene = UnitBalls(a=a, p=p, candidates=candidates, snap=snap)
    assert through_a_url(scene) == (scene, [])


@given(
    st.lists(st.tuples(st.text(max_size=9), st.text(max_size=9)), min_size=3, max_size=5),
    st.lists(st.floats(0, 9), max_size=3),
)
def test_any_text_comes_back_exactly(cells, weights):
    scene = FeatureTable(cells=cells, weights=weights)
    assert through_a_url(scene) == (scene, [])


@pytest.mark.parametrize("name", LESSONS)
@given(data=st.data())
def test_no_link_raises(name, data):
    kind = lesson_named(name).scene
    damage = st.one_of(st.text("0123456789_~-.einfaz", max_size=12), st.text(max_size=5))
    query = data.draw(st.dictionaries(st.sampled_from(list(kind.model_fields)), damage, max_size=4))
    scene, dropped = from_query(kind, query)
    assert set(dropped) <= query.keys()
    assert through_a_url(scene) == (scene, [])


@pytest.mark.parametrize(
    "payload", [b"[" * 100_000, b"[" + b"0," * 5_000_000 + b"0]", b"\xff", b'{"a":1}', b"[NaN,1]"], ids=len
)
def test_packed_bombs_and_nonsense_are_dropped(payload):
    assert from_query(UnitBalls, {"a": "z." + to_base64(zlib.compress(payload))}) == (UnitBalls(), ["a"])


def test_a_damaged_link_keeps_what_is_valid_and_names_the_rest(visit):
    page = visit("unit_balls", v="1", a="0_0", b="4_banana", p="-1", colour="red", utm_source="chat")
    assert page.scene == UnitBalls(a=(0, 0))
    assert "'b', 'p', 'colour' could not be used" in page.warnings


def test_a_link_from_a_later_release_says_so(visit):
    page = visit("unit_balls", v="2", b="7_9")
    assert "format version '2'" in page.warnings
    assert page.readouts["l2"] == "10"


def test_only_actions_can_be_called():
    for name in ("but", "model_dump", "__class__", "nothing"):
        with pytest.raises(InputError):
            UnitBalls().after(name, [])


def test_reset_and_the_language_switch(visit):
    page = visit("unit_balls", v="1", b="7_9").press("中文")
    assert "拖动" in page.header
    assert page.query == {"v": "1", "b": "7_9", "lang": "zh"}
    assert page.press("重置").query == {"lang": "zh"}


def test_numbers_as_shown():
    shown = [number(value) for value in (5.0, 100, -1e-17, 4.49794, 0.00001234, 2.5e12)]
    assert shown == ["5", "100", "0", "4.4979", "1.2e-05", "2.5e+12"]
    assert (tex(-2, bracket=True), tex(0.00001234)) == ("(-2)", r"1.2\times10^{-5}")
    assert (equals(0.1 + 0.2), equals(1 / 3)) == ("= 0.3", r"\approx 0.3333")


def test_users_text_cannot_become_markdown():
    assert escape_markdown("![a](b)\n# $x$") == r"\!\[a\]\(b\) \# \$x\$"
