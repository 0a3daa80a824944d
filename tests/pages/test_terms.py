"""No term is used before the idea that introduces it, and each can be tapped."""

import re

import pytest

from core.assets import catalogue
from tests.pages.visitor import text_of, walk
from ui.lectures.lecture import Lecture
from ui.lectures.sources import SHIPPED, lecture_in
from ui.stage.course import LESSONS, guide_of, ideas_of, steps_of
from ui.stage.glossary import find_terms, terms_in

each_language = pytest.mark.parametrize("language", ["en", "zh"])


def words_of(visit, name, step, language):
    """All that a step says: as written, with its figures, and with any words that are dealt."""
    texts = [text for key, text in catalogue(language, name).items() if key.startswith(f"step.{step}.")]
    shown = visit(name, step=step, lang=language)
    return " ".join([shown.prompt, *(re.sub(r"{\w+}", "", text) for text in texts)])


def early_terms(visit, steps, known, language, only=None):
    """List each step's terms that neither it, nor an earlier step, nor one that is `known` introduces."""
    known, early = set(known), []
    for name, step in steps:
        known.add((name, step))
        if only in (None, name):
            found = find_terms(words_of(visit, name, step, language), language)
            early += [(name, step, match[0]) for match, term in found if (term.page, term.idea) not in known]
    return sorted(set(early))


@each_language
@pytest.mark.parametrize("name", LESSONS)
def test_a_guide_uses_no_term_before_its_idea(visit, name, language):
    earlier = [
        (term.page, term.idea) for term in terms_in(language) if term.page in LESSONS[: LESSONS.index(name)]
    ]
    assert early_terms(visit, [(name, step) for step in guide_of(name)], earlier, language) == []


@each_language
@pytest.mark.parametrize("name", (*LESSONS, "slide"))
def test_the_lectures_use_no_term_before_its_idea(visit, name, language):
    stops = [(stop.page, stop.step) for part in SHIPPED for stop in lecture_in(part, Lecture()).stops]
    assert {step for page, step in stops if page == name} <= set(steps_of(name))
    assert early_terms(visit, stops, (), language, only=name) == []


@each_language
@pytest.mark.parametrize("name", LESSONS)
def test_each_term_is_stated_by_its_idea_and_can_be_tapped_there(visit, name, language):
    for term in (term for term in terms_in(language) if term.page == name):
        assert term.idea in ideas_of(name)
        nodes = walk(visit(name, step=term.idea, lang=language).screen["lead"])
        meanings = [node[1]["props"]["dialog"] for node in nodes if node[1].get("data-term") == term.key]
        assert meanings, term.key
        assert term.meaning in text_of(meanings[0])


def test_a_term_that_comes_too_soon_would_be_noticed(visit):
    assert ("unit_balls", "recap", "L∞") in early_terms(visit, [("unit_balls", "recap")], (), "en")
    assert [match[0] for match, _ in find_terms("The normal ball's L2 norms, not L20", "en")] == [
        "ball",
        "L2",
        "norms",
    ]


def test_the_lectures_state_every_term_of_their_two_parts():
    stops = {(stop.page, stop.step) for part in SHIPPED for stop in lecture_in(part, Lecture()).stops}
    assert {term.page for term in terms_in("en") if (term.page, term.idea) not in stops} == {"your_data"}
