"""The Python end of the widgets' channel: loads their code once, and applies the changes they send."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from core import InputError
from ui.course import LESSONS
from ui.lecture import read_lecture
from ui.palette import tone_css
from ui.scene import Scene
from ui.visit import Visit, visit

LIBRARY_KEY = "dp_library"
STAGE_KEY = "dp_stage"

_BROWSER = Path(__file__).parent / "browser"
_MODULES = (
    "dom",
    "channel",
    "viewport",
    "shapes",
    "plane",
    "grid",
    "controls",
    "snapshot",
    "stage",
    "keeper",
    "library",
)


@cache
def script(*modules: str) -> str:
    """Components load from a blob, where imports cannot resolve, so the modules are joined in order."""
    source = "".join((_BROWSER / f"{module}.js").read_text(encoding="utf-8") for module in modules)
    return re.sub(r"^import .*\n|^export (?!default)", "", source, flags=re.MULTILINE)


@cache
def _styles() -> str:
    return "".join(path.read_text(encoding="utf-8") for path in sorted(_BROWSER.glob("*.css"))) + tone_css()


def mount_library() -> None:
    current = visit()
    library = st.components.v2.component("library", js=script(*_MODULES), css=_styles(), isolate_styles=False)
    language = "zh-Hans" if current.language == "zh" else "en"
    # A list, because Streamlit would import pandas to find out whether a string or a dict is a table.
    data = [
        language,
        current.presenting and current.page in LESSONS,
        current.session,
        current.lecture_to_store,
    ]
    library(key=LIBRARY_KEY, data=data, height=0, on_stored_change=_restore_lecture)


def _restore_lecture() -> None:
    current = visit()
    try:
        current.own_lecture = read_lecture(sent("stored"), check_scenes=False)
        current.lecture_to_store = None
    except InputError as error:
        current.notices.append(error)


def sent(name: str, key: str = LIBRARY_KEY) -> Any:
    return (st.session_state.get(key) or {}).get(name)


def apply_changes() -> bool:
    """Apply each change once and in order, and say whether a gesture ended.

    Changes meant for an earlier session are ignored; the browser sends again those that still matter.
    """
    current, gesture_ended = visit(), False
    messages = [message for key in (STAGE_KEY, LIBRARY_KEY) if (message := sent("message", key))]
    changes = [
        change
        for message in messages
        if message.get("session") == current.session
        for change in message["changes"]
    ]
    for change in sorted(changes, key=lambda change: change["number"]):
        if change["number"] > current.confirmed:
            current.confirmed, current.hurried = change["number"], change.get("hurried", False)
            gesture_ended |= change.get("commits", False)
            if "page" in change:
                _apply(current, change)
    return gesture_ended


def change_scene(page: str, make: Callable[[Any], Scene]) -> None:
    """For the callback of a Streamlit control. A refusal is shown, and the scene stays as it was."""
    # Callbacks run first, but a busy server can get the click together with the gesture before it.
    apply_changes()
    current = visit()
    try:
        current.set_scene(page, make(current.scene(page)))
    except InputError as error:
        current.notices = [error]


def _apply(current: Visit, change: dict[str, Any]) -> None:
    scene = current.scene(change["page"])
    try:
        if "call" in change:
            scene = scene.after(change["call"][0], change["call"][1:])
        else:
            scene = scene.edited(change["edits"])
        current.set_scene(change["page"], scene)
    except InputError as error:
        current.refusal = error
    except IndexError:
        # A quick hand can move a point that the change before it removed.
        return
