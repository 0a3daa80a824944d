"""When a guide is done, where Home leads, and the order of practice."""

from urllib.parse import urlsplit

import pytest

from tests.pages.right_answers.unit_balls import RIGHT
from tests.pages.visitor import Visitor, text_of, walk
from ui.stage.course import LESSONS, checks_of, guide_of
from ui.stage.links import parse_query


def follow(page, words):
    """Go where a link leads, in the same browser."""
    nodes = [*page.nodes, *walk(page.screen["header"])]
    link = urlsplit(next(node[1]["href"] for node in nodes if node[0] == "a" and words in text_of(node)))
    return go(page, link.path, **parse_query(link.query))


def go(page, name, **query):
    return Visitor(name, page.progress, **query)


def answer_rightly(page):
    return page.respond(str(RIGHT[page.screen["step"]](page)))


def is_done(page):
    return "✓ Guide done" in go(page, "home").text


def test_a_guide_is_done_when_both_checks_are_right_at_once(visit):
    page = answer_rightly(visit("unit_balls", step="measure"))
    assert not is_done(page)
    assert is_done(page := answer_rightly(follow(page, "Next")))
    assert "Guide done" in follow(page, "Next").text


@pytest.mark.parametrize("first", ["?", "99"])
def test_an_answer_that_was_shown_or_missed_counts_only_in_new_numbers(visit, first):
    page = go(answer_rightly(visit("unit_balls", step="nearer")), "unit_balls", step="measure")
    question = page.prompt
    assert page.respond(first).marked("data-takeaway")
    assert "had seen" in answer_rightly(page.press("Reset")).marked("data-verdict")[0]
    assert not is_done(page)
    assert "both checks" in go(page, "unit_balls", step="recap").text
    assert page.press("New numbers").prompt != question
    assert is_done(answer_rightly(page))
    assert is_done(page.press("New numbers").respond("?"))


def test_a_link_to_a_check_deals_numbers_that_this_browser_has_not_seen(visit):
    page = visit("unit_balls", step="measure").respond("?")
    assert go(page, "unit_balls", step="measure").prompt != page.prompt


def test_every_choice_answered_wrongly_is_no_guide_done(visit):
    page = visit("words", step="first")
    for step in guide_of("words"):
        page = go(page, "words", step=step)
        page.respond("12345")
        page.respond("?")
    assert not is_done(page)


def test_home_leads_to_the_first_step_that_is_not_done_and_opens_it_unanswered(visit):
    page = go(visit("unit_balls", step="first").respond("?"), "unit_balls", step="recap")
    opened = follow(go(page, "home"), "Carry on")
    assert (opened.screen["step"], opened.marked("data-takeaway")) == ("bird", [])
    assert follow(go(opened.respond("7"), "home"), "Carry on").screen["step"] == "euclidean"


def test_released_progress_keeps_its_steps_but_passes_no_check():
    done = " ".join(f"unit_balls.{step}" for step in ["bird", "taxi", "route", "circle", "p", "recap"])
    home = Visitor("home", {"done": done, "checks": {}})
    assert "4 of 12 done" in home.text
    assert not is_done(home)


def test_practice_mixes_the_chosen_lessons_and_brings_a_miss_back_in_new_numbers(visit):
    page = visit("practice").press("None")
    for lesson in ("unit_balls", "cosine", "digits"):
        page.choose(f"ticks.{LESSONS.index(lesson)}", True)
    page, seen = page.press("Start"), []
    for _ in range(4):
        assert page.step_role == "check"
        seen.append((page.page, page.screen["step"], page.prompt + page.text))
        page = follow(page.respond("?"), "Next")
    assert len({check[:2] for check in seen[:3]}) == 3
    assert seen[3][:2] == seen[0][:2]
    assert seen[3] != seen[0]
    assert "to try again" in follow(page, "Practice").text


def test_practice_goes_round_all_checks_while_none_is_missed(visit):
    page, steps = visit("practice", ticks="1" + "_0" * 16).press("Start"), []
    for _ in range(4):
        steps.append(page.screen["step"])
        page = follow(answer_rightly(page), "Next")
    assert steps[:2] == steps[2:]
    assert set(steps) == set(checks_of("unit_balls"))


def test_practice_with_no_lesson_cannot_start_and_a_damaged_link_opens(visit):
    assert "at least one" in visit("practice", ticks="1_x").press("None").press("Start").notes
    assert visit("unit_balls", step="measure", practice="x").respond("?").marked("data-takeaway")
