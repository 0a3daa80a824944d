"""Whatever a browser sends, a lesson answers: with a scene that typesets and that its link brings back."""

import inspect
import math
import re
from contextlib import suppress
from typing import get_type_hints

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st

from core import METRICS
from core.assets import ASSETS
from tests.pages.visitor import Visitor, example, walk
from ui.stage.course import LESSONS, lesson_named, steps_of
from ui.stage.links import to_query
from ui.stage.scene import Malformed
from ui.stage.widgets.formulas import typeset

SIGNS = set(map(chr, TTFont(ASSETS / "fonts" / "math.woff2").getBestCmap()))

NUMBERS = st.one_of(
    st.sampled_from([0, 1, -1, 2, 7, 99, 1.5e-7, -2.5e-9, 0.5, 999.5, 1e300, "inf"]), st.floats(-9, 9)
)
JUNK = st.one_of(NUMBERS, st.sampled_from(["a", "en", "", None, True, [], {}, [[1]], {"a": 1}]))


def assert_typeset(formula):
    """An unknown command would be left in as text, and an unknown sign drawn in another font."""
    numbers = [children[0] for tag, _, *children in walk(formula) if tag == "mn"]
    assert sorted(numbers) == sorted(re.findall(r"\d+(?:\.\d+)?", formula[1]["data-latex"]))
    for tag, _, *children in walk(formula):
        if tag in ("mi", "mo", "mn"):
            assert set(children[0]) <= SIGNS - {"\\", "_"}, formula[1]


def shaken(value):
    """The same shape, with other numbers."""
    if isinstance(value, list | tuple):
        return st.tuples(*map(shaken, value))
    return st.just(value) if isinstance(value, str | bool) else st.one_of(st.just(value), NUMBERS)


def changes_of(page):
    """What its widgets can send, with extreme values, and calls and edits that none would send."""
    kind, offers = lesson_named(page.page).scene, []
    for node in page.nodes:
        props = node[1].get("props") or {}
        if "fields" in props:
            values = st.sampled_from(props["options"]) if "options" in props else NUMBERS.map(str)
            call, field = props["call"], props["fields"][0]
            offers.append(
                values.map(lambda v, c=call, f=field: {"call": [*c, v]} if c else {"edits": {f: v}})
            )
        elif props.get("call"):
            offers.append(shaken(props["call"]).map(lambda call: {"call": call}))
    for field, value in page.scene.model_dump().items():
        if not isinstance(value, dict):
            offers.append(shaken(value).map(lambda v, f=field: {"edits": {f: v}}))
        paths = st.sampled_from([field, f"{field}.0", f"{field}.99.0", f"{field}.x", f"{field}.-1"])
        offers.append(st.dictionaries(paths, JUNK, max_size=2).map(lambda edits: {"edits": edits}))
    for name, method in inspect.getmembers(kind, lambda member: hasattr(member, "is_action")):
        arguments = [NUMBERS if hint in (int, float) else JUNK for hint in get_type_hints(method).values()]
        offers.append(st.tuples(st.just(name), *arguments[:-1]).map(lambda call: {"call": call}))
    return st.one_of(offers)


@pytest.mark.parametrize("name", LESSONS)
@settings(max_examples=40)
@given(data=st.data())
def test_any_changes_give_a_scene_that_typesets_and_reopens(name, data):
    start = data.draw(st.sampled_from([step.start() for step in lesson_named(name).steps.values()]))
    page = Visitor(name, lang=data.draw(st.sampled_from(["en", "zh"])), **to_query(start))
    for _ in range(4):
        with suppress(Malformed):
            page.send(data.draw(changes_of(page)))
        for formula in page.find("formula"):
            assert_typeset(formula)
    assert Visitor(name, **page.query).screen["stage"] == page.screen["stage"]


@pytest.mark.parametrize("name", LESSONS)
@settings(max_examples=25)
@given(data=st.data())
def test_any_changes_within_a_step_give_a_scene_that_reopens(name, data):
    page = Visitor(name, step=data.draw(st.sampled_from(steps_of(name))))
    answers = st.sampled_from(["?", "!", "1", "B", "yes", "0123456", "{", ""])
    for _ in range(4):
        with suppress(Malformed):
            page.respond(data.draw(answers)) if data.draw(st.booleans()) else page.send(
                data.draw(changes_of(page))
            )
    assert Visitor(name, **page.query).screen["stage"] == page.screen["stage"]


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_steps_formulas_typeset(name, language):
    for step in steps_of(name):
        asked = Visitor(name, step=step, lang=language)
        nodes = [
            *walk(asked.screen["lead"]),
            *asked.nodes,
            *asked.respond("?").nodes,
            *example(name, step).nodes,
        ]
        for formula in (node for node in nodes if "data-latex" in node[1]):
            assert_typeset(formula)


def test_every_distances_formula_typesets():
    for metric in METRICS.values():
        assert_typeset(typeset(metric.latex))


def test_an_unknown_command_would_be_noticed():
    with pytest.raises(AssertionError):
        assert_typeset(typeset(r"1,\allowbreak 2"))


def test_a_tiny_number_is_bracketed_before_it_takes_a_power(visit):
    assert r"(1.5\times10^{-7})^{2}" in visit("unit_balls", a="0_0", b="1.5e-7_1").formulas
    assert visit("graphs", source="ring", pair="0_6").formulas


def test_a_change_to_a_point_that_has_gone_is_skipped_and_the_rest_are_made(visit):
    page = visit("unit_balls", candidates="0_5~")
    page.send({"load": ""}, {"edits": {"candidates.0": [1, 2]}}, {"edits": {"p": math.pi}})
    assert (page.scene.candidates, page.scene.p, page.notes) == ((), math.pi, "")


def test_a_lessons_own_index_error_is_not_swallowed(visit, monkeypatch):
    monkeypatch.setattr("ui.lessons.digits.scene.shift", lambda *_: [][0])
    with pytest.raises(IndexError):
        visit("digits").call("move", "a", 1, 0)
