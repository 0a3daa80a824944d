import re

import pytest

from tests.pages.visitor import text_of, walk
from ui.stage.course import LESSONS, ideas_of
from ui.stage.glossary import terms_in


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_handout_has_every_idea_with_its_example_and_every_term(visit, language):
    page = visit("handout", lang=language)
    ideas = {node[1]["data-idea"]: node for node in page.find("idea")}
    assert list(ideas) == [f"{name}.{idea}" for name in LESSONS for idea in ideas_of(name)]
    for name, idea in ideas.items():
        (example,) = (node for node in walk(idea) if node[1].get("class") == "dp-example")
        assert text_of(example), name
        assert not re.search(r"\*\*\S|\$|\b(nan|None)\b", text_of(idea)), name
    assert [text_of(node) for node in page.nodes if node[0] == "dt"] == [
        term.title for term in terms_in(language)
    ]
    assert not page.find("control")
