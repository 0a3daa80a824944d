"""Keeps the address bar and the visit in step."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

import streamlit as st

from core import InputError
from core.errors import quoted
from ui import links
from ui.course import LESSONS, lesson_named
from ui.visit import language_of, visit
from ui.widgets.bridge import sent

_DROPPED_NAMES_SHOWN = 8


def read_address(page: str) -> None:
    """Follow the link on arriving at a page, and after Back or Forward. Otherwise the visit is newer."""
    current = visit()
    went = sent("went") or {}
    if page != current.page:
        _follow(page, st.query_params.to_dict())
    elif went and went["at"] != current.went_at:
        current.scenes.pop(page, None)
        _follow(page, dict(parse_qsl(went["query"].removeprefix("?"), keep_blank_values=True)))
    current.went_at = went.get("at", current.went_at)


def write_address() -> None:
    """One history entry, and only if something changed. A damaged link stays until the scene is touched."""
    current = visit()
    query = current.query(current.page)
    if query != current.address:
        current.address = query
        st.query_params.from_dict(query)


def _follow(page: str, query: Mapping[str, str]) -> None:
    current = visit()
    current.page, current.notices, current.refusal = page, [], None
    if language := language_of(query.get("lang")):
        current.language, current.language_chosen = language, True
    if page not in LESSONS:
        current.lecture, current.address = "", dict(query)
        return
    current.presenting = query.get("present") == "1"
    current.guessing, current.revealed = query.get("hide") in ("0", "1"), query.get("hide") == "0"
    stop = query.get("stop", "")
    current.lecture = query.get("lecture", "")[:20]
    current.stop = max(0, int(stop) - 1) if stop.isdecimal() and len(stop) < 5 else 0
    scene, dropped = links.from_query(lesson_named(page).scene, query)
    if query.get("v", links.VERSION) != links.VERSION:
        current.notices.append(InputError("app.link.version", version=quoted(query["v"])))
    if dropped:
        names = ", ".join(map(quoted, dropped[:_DROPPED_NAMES_SHOWN])) + "…" * (
            len(dropped) > _DROPPED_NAMES_SHOWN
        )
        current.notices.append(InputError("app.link.dropped", names=names))
    if "v" in query or links.to_query(scene) or page not in current.scenes:
        current.scenes[page] = scene
        # The address already says this, perhaps in other words; rewriting it would trap the Back button.
        current.address = current.query(page)
    else:
        current.address = dict(query)
