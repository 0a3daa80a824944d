"""What every lesson owes, whatever it teaches."""

import re

import pytest

from core.assets import catalogue, template
from ui.stage.course import LESSONS, lesson_named
from ui.stage.lesson import Question, Task
from ui.stage.links import from_query, to_query

each_lesson = pytest.mark.parametrize("name", LESSONS)
each_language = pytest.mark.parametrize("language", ["en", "zh"])


@each_lesson
@each_language
def test_every_preset_opens_from_its_link(visit, name, language):
    for preset, scene in lesson_named(name).presets.items():
        page = visit(name, lang=language, **to_query(scene))
        assert (page.scene, page.warnings) == (scene, ""), preset
        assert not re.search(r"\b(nan|inf)\b", page.text), preset


@each_lesson
def test_no_field_takes_a_name_that_links_use_otherwise(name):
    assert (
        not {"v", "lang", "present", "hide", "lecture", "stop"} & lesson_named(name).scene.model_fields.keys()
    )


@each_lesson
def test_presets_and_their_words_agree_in_order(name):
    keys = [key.split(".") for key in catalogue("en", name) if key.startswith("preset.")]
    presets = list(lesson_named(name).presets)
    assert [preset for _, preset, part in keys if part == "label"] == presets
    assert [preset for _, preset, part in keys if part == "caption"] == presets


@each_lesson
@each_language
def test_the_folds_open(session, name, language):
    page = session(name, lang=language)
    explanation = template(language, f"{name}.explanation").format().strip()
    assert explanation not in [part.value for part in page.app.markdown]
    assert any("def " in code.value for code in page.unfold("source").app.code)
    assert explanation in [part.value for part in page.unfold("explanation").app.markdown]
    assert not page.unfold("exercises").warnings


@each_lesson
def test_tasks_start_unsolved_and_their_solutions_solve_them(name):
    lesson = lesson_named(name)
    assert len(lesson.exercises) >= 2
    for task in (exercise for exercise in lesson.exercises if isinstance(exercise, Task)):
        assert not task.is_solved(task.start), task.name
        assert task.is_solved(task.solution), task.name
        assert from_query(lesson.scene, to_query(task.solution)) == (task.solution, [])


@each_lesson
def test_questions_are_repeatable_and_can_be_drawn_afresh(name):
    for question in (exercise for exercise in lesson_named(name).exercises if isinstance(exercise, Question)):
        posed = [question.pose(seed) for seed in range(25)]
        assert len({str(version.figures) for version in posed}) > 3, question.name
        assert all(abs(version.answer) < 1e9 for version in posed), question.name
        assert posed[3] == question.pose(3), question.name


@each_lesson
def test_a_link_damaged_in_every_field_still_opens(visit, name):
    lesson = lesson_named(name)
    page = visit(name, v="1", **dict.fromkeys(lesson.scene.model_fields, "z." + "x" * 4000))
    assert "damaged" in page.warnings
    assert page.scene == lesson.scene()


@each_language
def test_every_example_of_the_lesson_that_streamlit_draws_opens(session, language):
    for scene in lesson_named("your_data").presets.values():
        page = session("your_data", lang=language, **to_query(scene))
        assert page.app.get("plotly_chart")
        assert not page.warnings
