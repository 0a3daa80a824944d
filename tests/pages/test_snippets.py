"""Every lesson's "This in Python" is run, and what it prints is compared with the screen."""

import re
import sys
from contextlib import redirect_stdout
from io import StringIO

import pytest

import core
from tests.pages.visitor import Visitor, text_of, walk
from ui.stage.course import LESSONS, lesson_named
from ui.stage.distance_picker import PLANAR
from ui.stage.links import to_query

NUMBER = r"-?\d+(?:\.\d+)?"


@pytest.fixture(autouse=True)
def as_installed(monkeypatch):
    monkeypatch.setitem(sys.modules, "distance_playground", sys)
    monkeypatch.setitem(sys.modules, "distance_playground.core", core)


def printed_by(page):
    code = text_of(next(node for node in walk(page.ask("python")["dialog"]) if node[0] == "code"))
    assert len([line for line in code.splitlines() if line]) <= 16
    with redirect_stdout(StringIO()) as printed:
        exec(code, {})  # noqa: S102
    return dict(line.split(": ") for line in printed.getvalue().splitlines())


def rounds_to(value, shown):
    digits = len(shown.partition(".")[2])
    return abs(float(value.rstrip("%")) - float(shown)) <= 0.51 * 10 ** -max(digits, 2 * ("." not in shown))


def assert_on_screen(page):
    printed = printed_by(page)
    assert printed
    for name, value in printed.items():
        shown = page.readouts.get(name, page.text)
        assert value == shown or any(rounds_to(value, each) for each in re.findall(NUMBER, shown)), (
            name,
            value,
            page.query,
        )


@pytest.mark.parametrize("name", [name for name in LESSONS if name != "your_data"])  # which is tested below
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_lines_print_the_numbers_on_the_screen(name, language):
    steps = lesson_named(name).steps.values()
    for scene in dict.fromkeys(scene for step in steps for scene in (step.start(), step.solved())):
        if name != "words" or all(scene.typed[:2]):
            guess = {"guess": "b"} if name == "perception" else {}
            assert_on_screen(Visitor(name, lang=language, **to_query(scene) | guess))


@pytest.mark.parametrize("metric", PLANAR)
@pytest.mark.parametrize("name", ["axioms", "knn"])
def test_under_every_distance(visit, name, metric):
    assert_on_screen(visit(name).edit({"measure.metric": metric}))


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("knn", {"weighted": True, "data": "marks"}),
        ("ratings", {"method": "zeros"}),
        ("edit_distance", {"a": "é👩‍👩‍👧x", "b": '"); print("no: 1', "insert": 0.5}),
        ("feature_table", {"cells": [["", "'\n", "b"], ["x", '"""', " Red"], ["y", "{0}", "red"]]}),
    ],
)
def test_with_other_settings_and_a_visitors_text(visit, name, edits):
    assert_on_screen(visit(name).edit(edits))


@pytest.mark.parametrize("source", ["wine", "penguins", "iris"])
def test_your_datas_lines_give_the_nearest_rows_distance(visit, source):
    page = visit("your_data", source=source, view="neighbours", row="6", first="euclidean-raw")
    nearest, printed = page.tables["first"][1], printed_by(page)
    assert float(f"{float(printed['distance']):.4g}") == nearest[1]
    assert nearest[3].startswith(printed["largest"])


def test_a_scene_with_no_numbers_says_why(visit):
    dialog = visit("digits", mode="bits", x="12").ask("python")["dialog"]
    assert "is not a bit" in text_of(dialog)
