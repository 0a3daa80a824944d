"""The course's terms. Each is introduced by one idea, and can be tapped for its meaning."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from core.assets import catalogue
from ui.stage import widgets as w
from ui.stage.text import t


class Term(NamedTuple):
    key: str
    page: str
    idea: str  # the step that introduces it
    spellings: tuple[str, ...]  # its name first
    meaning: str

    @property
    def title(self) -> str:
        return self.spellings[0][0].upper() + self.spellings[0][1:]


@cache
def terms_in(language: str) -> list[Term]:
    """List the terms in teaching order. The catalogue has each as ``idea.key = "name|other: meaning"``."""
    terms = []
    for path, entry in catalogue(language, "terms").items():
        page, idea, key = path.split(".")
        spellings, meaning = entry.split(": ", 1)
        terms.append(Term(key, page, idea, tuple(spellings.split("|")), meaning))
    return terms


@cache
def _finder(language: str) -> tuple[re.Pattern[str], dict[str, Term]]:
    by_spelling = {spelling.lower(): term for term in terms_in(language) for spelling in term.spellings}
    longest_first = "|".join(map(re.escape, sorted(by_spelling, key=len, reverse=True)))
    edge = r"(?:(?<![a-z\d])|(?![a-z\d]))"  # anywhere but inside a Latin word, for Chinese has no spaces
    return re.compile(f"{edge}({longest_first})s?{edge}", re.IGNORECASE), by_spelling


def find_terms(text: str, language: str) -> Iterator[tuple[re.Match[str], Term]]:
    pattern, by_spelling = _finder(language)
    return ((match, by_spelling[match[1].lower()]) for match in pattern.finditer(text))


def with_terms(view: w.View) -> w.View:
    """Make the first mention of each term in a text tappable."""
    marked: set[str] = set()

    def split(text: str) -> Iterator[w.View | str]:
        end = 0
        for match, term in find_terms(text, t("app.language")):
            if term.key not in marked:
                marked.add(term.key)
                yield from (text[end : match.start()], _tappable(match[0], term))
                end = match.end()
        yield text[end:]

    def mark(node: w.View) -> w.View:
        if node[0] in ("code", "a") or "data-latex" in node[1]:
            return node
        parts = (split(child) if isinstance(child, str) else [mark(child)] for child in node[2:])
        return [*node[:2], *(each for part in parts for each in part if each)]

    return mark(view)


def _tappable(words: str, term: Term) -> w.View:
    """Make a span that acts as a button. A real one could not be broken across lines."""
    does = {"dialog": w.dialog(term.title, w.prose(term.meaning), classes="meaning")}
    return w.el("span", "term", words, role="button", tabindex=0, data_term=term.key, props=does)
