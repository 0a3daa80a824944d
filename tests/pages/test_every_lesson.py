"""What every lesson owes, whatever it teaches."""

import re

import pytest

from core.assets import catalogue, template
from tests.pages.visitor import example, text_of, walk
from ui.stage.attempt import Attempt
from ui.stage.course import LESSONS, checks_of, guide_of, ideas_of, lesson_named, steps_of, view_of
from ui.stage.lesson import Context
from ui.stage.links import to_query
from ui.stage.protocol import Modes
from ui.stage.step import Choice, Match, Number, Task
from ui.stage.widgets.parts import parts_in

each_lesson = pytest.mark.parametrize("name", LESSONS)
each_language = pytest.mark.parametrize("language", ["en", "zh"])


@each_lesson
def test_a_guide_guesses_teaches_and_ends_with_two_checks(visit, name):
    assert list(lesson_named(name).steps) == steps_of(name)
    *taught, first, second, last = [visit(name, step=step).step_role for step in guide_of(name)]
    assert (first, second, last) == ("check", "check", "recap")
    assert set(taught) == {"guess", "idea", "try"}
    assert 6 <= len(guide_of(name)) <= 12
    assert all(lesson_named(name).steps[step].varies for step in checks_of(name))


@each_lesson
def test_no_answer_to_a_guess_is_marked_wrong(visit, name):
    for step, record in lesson_named(name).steps.items():
        if record.is_guess:
            for answer in getattr(record.ask, "options", ["!" if isinstance(record.ask, Task) else "12345"]):
                assert visit(name, step=step).respond(answer).verdict in ("right", "solved", "guessed"), step


@each_lesson
@each_language
def test_every_steps_scene_opens_from_its_link(name, language):
    for step, record in lesson_named(name).steps.items():
        page = example(name, step, lang=language)
        assert (page.scene, page.warnings) == (record.start(), ""), step
        assert not re.search(r"\b(nan|inf)\b", page.text), step


@each_lesson
@each_language
def test_every_step_asks_before_it_tells_and_can_be_got_right(visit, name, language):
    for step, record in lesson_named(name).steps.items():
        page, ask = visit(name, step=step, lang=language), record.ask
        assert len(page.marked("data-prompt")) == 1, step
        assert bool(page.marked("data-takeaway")) == (ask is None), step
        if ask is None:
            continue
        deal = lesson_named(name).deals.get(language, 0)
        figures = Attempt.at(name, page.scene.but(deal=deal), language).figures
        if isinstance(ask, Task):
            page = visit(
                name,
                **to_query(
                    visit(name, step=step, lang=language).respond("?").scene.but(answer="!" * ask.blind)
                ),
                lang=language,
            )
        elif isinstance(ask, Match):
            for row in range(len(ask.rows)):
                page.call("respond_in", step, row, row)
            page.call("confirm", step)
        else:
            page.respond(ask.best(figures) if isinstance(ask, Choice) else figures[ask.figure])
        assert page.verdict in ("right", "solved"), step
        assert page.screen["done"] == f"{name}.{step}"
        assert not re.search(r"[$`]|\*\*|\b(nan|inf|None)\b", page.marked("data-takeaway")[0]), step


@each_lesson
@each_language
def test_a_shown_step_is_not_solved_and_is_shared_without_its_answer(visit, name, language):
    for step in (step for step, record in lesson_named(name).steps.items() if record.ask):
        asked, page = (
            visit(name, step=step, lang=language),
            visit(name, step=step, lang=language).respond("?"),
        )
        assert (page.verdict, len(page.marked("data-takeaway")), "done" in page.screen) == (
            "shown",
            1,
            False,
        ), step
        assert page.shared.screen["stage"] == asked.screen["stage"], step
        assert page.press("Reset" if language == "en" else "重置").screen["stage"] == asked.screen["stage"], (
            step
        )


@each_lesson
def test_every_usual_mistake_has_a_reply_and_every_reply_a_mistake(name):
    for step, record in lesson_named(name).steps.items():
        replies = {
            key.split(".", 3)[3] for key in catalogue("en", name) if key.startswith(f"step.{step}.slip.")
        }
        if isinstance(record.ask, Number):
            assert replies == set(record.ask.slips), step
            assert replies or step not in checks_of(name), step
        elif record.varies and isinstance(record.ask, Choice):
            assert replies == set(record.ask.options), step
        elif replies:
            figures = Attempt.at(name, record.start().but(step=step), "en").figures
            assert replies <= set(record.ask.options) - {record.ask.best(figures)}, step


@each_lesson
def test_a_step_names_only_parts_that_its_scene_has(name):
    for step, record in lesson_named(name).steps.items():
        if record.shows:
            scenes = record.start(), record.solved()
            has = {
                part
                for scene in scenes
                for part in parts_in(view_of(name).draw(scene, Context(guessing=True)).views)
            }
            assert set(record.shows.split()) - has - {"formulas", "notes"} == set(), step


@each_lesson
def test_new_numbers_differ_and_are_the_same_for_everyone(visit, name):
    for step in (step for step, record in lesson_named(name).steps.items() if record.varies):
        pages = [visit(name, step=step, deal=deal) for deal in (*range(8), 3)]
        shown = [
            str([page.screen["lead"], page.screen["stage"]]).replace(f"{step} {deal}", "")
            for page, deal in zip(pages, (*range(8), 3), strict=True)
        ]
        assert len(set(shown)) > 3, step
        assert shown[3] == shown[-1], step
        assert all(page.respond("?").marked("data-takeaway") for page in pages), step


@pytest.mark.parametrize("name", LESSONS)
def test_hidden_answers_are_not_in_the_page_at_all(name):
    for step in steps_of(name):
        page = example(name, step, hide="1")
        assert set(page.readouts.values()) <= {""}, step
        assert not page.find("formula") + page.find("answer"), step
        for plane in (node[1]["props"] for node in walk(page.screen["stage"]) if node[0] == "dp-plane"):
            assert plane["shapes"] or plane["handles"] or plane["clouds"], step
            assert not any(shape["answer"] for shape in plane["shapes"]), step


@each_lesson
def test_no_field_takes_a_name_that_links_use_otherwise(name):
    assert not {"v", "task", *Modes.model_fields} & lesson_named(name).scene.model_fields.keys()


@each_lesson
@each_language
def test_the_explanation_is_the_lessons_ideas(visit, name, language):
    page = visit(name, lang=language)
    (section,) = (
        node for node in walk(page.screen["footer"]) if node[1].get("data-section") == "explanation"
    )
    titles = [text_of(node) for node in walk(section) if node[0] == "h3"]
    assert titles == [template(language, f"{name}.step.{idea}.title") for idea in ideas_of(name)]
    assert "explanation" not in catalogue(language, name)
    assert not set("*$`\\") & set(
        "".join(
            text for node in walk(section) if node[0] != "code" for text in node[2:] if isinstance(text, str)
        )
    )


@each_lesson
def test_a_link_damaged_in_every_field_still_opens(visit, name):
    lesson = lesson_named(name)
    page = visit(name, v="1", **dict.fromkeys(lesson.scene.model_fields, "z." + "x" * 3000))
    assert "damaged" in page.warnings
    assert page.scene == lesson.scene()


@each_language
def test_your_data_shows_its_results_only_after_the_guess(visit, language):
    for step in (step for step, record in lesson_named("your_data").steps.items() if record.ask):
        page = visit("your_data", lang=language, step=step)
        assert not (page.charts or page.tables or page.find("bars")), step
        assert step == "lopsided" or not (any(page.readouts.values()) or page.find("answer")), step
        asked = page.screen["stage"]
        assert page.respond("?").screen["stage"] != asked, step
        assert page.charts or page.find("answer") or step == "doctor", step
        assert not page.warnings


def presses_on(page):
    """The change that each button, tick and option on the stage would send."""
    for tag, attributes, *_ in page.nodes:
        props = attributes.get("props") or {}
        if tag == "button" and (props.get("edits") or (props.get("call") or ["respond"])[0] != "respond"):
            yield {name: props[name] for name in ("call", "edits") if props.get(name)}
        elif tag == "select" or attributes.get("type") in ("radio", "checkbox"):
            call, field = props["call"], props["fields"][0]
            for value in props.get("options", [not props["value"]]):
                yield {"call": [*call, value]} if call else {"edits": {field: value}}


@each_lesson
def test_no_try_in_a_guide_is_passed_by_pressing_each_button_in_turn(visit, name):
    for step in (step for step in guide_of(name) if isinstance(lesson_named(name).steps[step].ask, Task)):
        page = visit(name, step=step)
        assert page.verdict == "", step
        for press in list(presses_on(page)):
            assert "solved" not in (page.send(press).verdict, visit(name, step=step).send(press).verdict), (
                step,
                press,
            )
