"""Every answer against one from right_answers/, which is worked out apart from the lessons' code.

There `RIGHT` gives each step's option or number, or a function that finds it from the open question.
"""

from importlib import import_module

import pytest

from ui.stage.attempt import figures_of
from ui.stage.course import LESSONS, checks_of, lesson_named
from ui.stage.step import Choice, Number

# The checks whose subject allows fewer than 50 problems say so in their file's `FEWER`.
LEAST_PROBLEMS, MOST_DEALS = 50, 150


def answers_of(name):
    return import_module(f"tests.pages.right_answers.{name}")


def expected(name, step, page):
    right = answers_of(name).RIGHT[step]
    return right(page) if callable(right) else right


@pytest.mark.parametrize("name", LESSONS)
def test_the_expected_answer_is_marked_right_and_no_other(visit, name):
    steps = {
        key: step for key, step in lesson_named(name).steps.items() if isinstance(step.ask, Choice | Number)
    }
    assert steps.keys() == answers_of(name).RIGHT.keys()
    for key, step in steps.items():
        for deal in range(12 if step.varies else 1):
            right = expected(name, key, visit(name, step=key, deal=deal))
            if isinstance(step.ask, Choice):
                tried = step.ask.options
            else:
                right, tried = f"{right:.4f}", [f"{right + miss:.4f}" for miss in (-1.1, 0, 1.1)]
            marked = [
                each for each in tried if visit(name, step=key, deal=deal).respond(each).verdict == "right"
            ]
            assert marked == [right], (key, deal)


@pytest.mark.parametrize("name", LESSONS)
def test_a_check_deals_fifty_problems_whose_answers_vary(visit, name):
    for key in checks_of(name):
        least = getattr(answers_of(name), "FEWER", {}).get(key, LEAST_PROBLEMS)
        ask, problems = lesson_named(name).steps[key].ask, {}
        for deal in range(MOST_DEALS):
            page, figures = visit(name, step=key, deal=deal), figures_of(name, key, deal, "en")
            right = ask.best(figures) if isinstance(ask, Choice) else figures[ask.figure]
            problems[page.prompt, str(page.screen["stage"]).replace(f"{key} {deal}", "")] = right
            if isinstance(ask, Choice):
                assert right == expected(name, key, page), (key, deal)
            else:
                assert page.respond(f"{expected(name, key, page):.4f}").verdict == "right", (key, deal)
            if len(problems) >= least:
                break
        answers = list(problems.values())
        assert len(answers) >= least, key
        assert max(map(answers.count, answers)) <= 0.7 * len(answers), key
