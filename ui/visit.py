"""What the server remembers of one visitor. Everything but uploads can be rebuilt from the link."""

import secrets
from collections import deque
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from core import InputError
from ui import links
from ui.course import LESSONS, lesson_named
from ui.lecture import Lecture, write_lecture
from ui.scene import Scene

LANGUAGES = ("en", "zh")

_UNDO_STEPS = 20


@dataclass
class Visit:
    language: str
    language_chosen: bool = False
    presenting: bool = False
    guessing: bool = False  # every new scene starts with its answers hidden
    revealed: bool = False
    page: str = ""
    scenes: dict[str, Scene] = field(default_factory=dict)
    address: dict[str, str] = field(default_factory=dict)  # the query that the address bar was last given
    went_at: Any = None  # the last Back or Forward that was followed
    notices: list[InputError] = field(default_factory=list)  # shown above the page until its scene changes
    refusal: InputError | None = None  # why the widgets' last change was not made
    session: str = field(default_factory=lambda: secrets.token_hex(4))
    confirmed: int = 0  # the number of the widgets' last change that was dealt with
    hurried: bool = False  # whether that change lets the formulas wait for a later reply
    formulas: str = ""
    recalls: int = 0  # counts the times that the page should scroll up to its picture
    lecture: str = ""  # the lecture being given, if any
    stop: int = 0
    own_lecture: Lecture = field(default_factory=Lecture)
    earlier_lectures: deque[Lecture] = field(default_factory=lambda: deque(maxlen=_UNDO_STEPS))
    lecture_to_store: str | None = None  # the browser keeps a copy, which outlives this visit

    @property
    def answers_hidden(self) -> bool:
        return self.guessing and not self.revealed

    def set_lecture(self, lecture: Lecture) -> None:
        self.earlier_lectures.append(self.own_lecture)
        self.own_lecture, self.lecture_to_store, self.notices = lecture, write_lecture(lecture), []

    def undo_lecture(self) -> None:
        if self.earlier_lectures:
            self.own_lecture = self.earlier_lectures.pop()
            self.lecture_to_store = write_lecture(self.own_lecture)

    def scene(self, page: str) -> Any:
        if page not in self.scenes:
            self.scenes[page] = lesson_named(page).scene()
        return self.scenes[page]

    def set_scene(self, page: str, scene: Scene) -> None:
        """Replace a page's scene, unless its link could not hold it."""
        length = len(urlencode(links.to_query(scene)))
        if length > links.MAX_LINK_LENGTH:
            raise InputError("app.error.link_too_long", length=length, limit=links.MAX_LINK_LENGTH)
        self.scenes[page] = scene
        self.notices, self.refusal = [], None

    @property
    def language_query(self) -> dict[str, str]:
        return {"lang": self.language} if self.language_chosen else {}

    def query(self, page: str) -> dict[str, str]:
        """The query that brings this visitor back to a page as it is now."""
        query = (links.to_query(self.scenes[page]) if page in self.scenes else {}) | self.language_query
        if page in LESSONS and self.presenting:
            query["present"] = "1"
        if page in LESSONS and self.guessing:
            query["hide"] = "0" if self.revealed and page == self.page else "1"
        if page in LESSONS and self.lecture:
            query |= {"lecture": self.lecture, "stop": str(self.stop + 1)}
        return query


def language_of(tag: str | None) -> str | None:
    """``zh-CN`` and ``ZH`` are both Chinese; None for a language the app does not speak."""
    language = (tag or "")[:2].lower()
    return language if language in LANGUAGES else None


def visit() -> Visit:
    try:
        current: Visit = st.session_state["visit"]
    except KeyError:
        current = st.session_state["visit"] = Visit(language_of(st.context.locale) or "en")
    return current
