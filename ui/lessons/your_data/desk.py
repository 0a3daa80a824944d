"""The page's choices: in the link for a bundled table, in the session for the visitor's own."""

import weakref
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import streamlit as st

from core import InputError
from ui.lessons.your_data.scene import Role, YourData
from ui.lessons.your_data.study import Study, example_study
from ui.shell.uploads import Upload, upload_of
from ui.shell.visit import visit

UPLOAD = "your_data"
_OWN = "your_data.own"


@dataclass
class _Own:
    names: list[str]
    choices: YourData
    study: Study | None = None


def scene() -> YourData:
    linked: YourData = visit().scene
    own = st.session_state.get(_OWN)
    return own.choices.but(view=linked.view) if own and linked.source == "own" else linked


def change(**fields: Any) -> None:
    own = st.session_state.get(_OWN)
    if own and scene().source == "own" and "view" not in fields:
        own.choices = own.choices.but(**fields)
    else:
        visit().show(visit().scene.but(**fields))


def set_role(places: list[int], role: Role) -> None:
    change(roles=tuple(sorted((dict(scene().roles) | dict.fromkeys(places, role)).items())))


def switch_to(source: str) -> None:
    visit().show(YourData().but(source=source, view=scene().view))


def take_new_file() -> None:
    st.session_state.pop(_OWN, None)
    switch_to("own")


def take_table(upload: Upload) -> None:
    """Choices outlast a second reading of the file, as long as it has the same columns."""
    assert upload.table
    own = st.session_state.get(_OWN)
    if own is None or own.names != list(upload.table.frame):
        st.session_state[_OWN] = _Own(list(upload.table.frame), YourData(source="own"))


def current_study() -> Study | None:
    """None while the visitor's own table is chosen but not yet read."""
    chosen, upload = scene(), upload_of(UPLOAD)
    if upload is None:
        st.session_state.pop(_OWN, None)
    if chosen.source != "own":
        return example_study(chosen.source, chosen.label, chosen.roles)
    if upload is None or upload.table is None:
        return None
    own: _Own = st.session_state[_OWN]
    study = own.study
    if (
        study is None
        or study.first_reading is not upload.table
        or study.choices != (chosen.label, chosen.roles)
    ):
        own.study = Study(upload, upload.table, chosen.label, chosen.roles)
    return own.study


def bound(name: str, value: object, act: Callable[[Any], object] | None = None) -> dict[str, Any]:
    """Arguments for a control that shows `value`. A new value goes to `act`, or to the field `name`."""
    key = f"your_data_{name}"
    replaced = f"{key}.replaced"
    if st.session_state.get(key, value) != value:
        st.session_state[replaced] = [st.session_state[key]]
    st.session_state[key] = value
    # A choice that was made for one file is not for the next.
    opened = weakref.ref(upload) if (upload := upload_of(UPLOAD)) else lambda: None
    take = act or (lambda new: change(**{name: new}))

    def on_change() -> None:
        # News from the stage can set out before the new value arrives, and then brings the old one back.
        if visit().has_news and st.session_state[key] in st.session_state.get(replaced, ()):
            return
        st.session_state.pop(replaced, None)
        # A choice that still bears the other language's label is refused, and the control springs back.
        with suppress(InputError):
            if not visit().is_overtaken and opened() is upload_of(UPLOAD):
                take(st.session_state[key])

    return {"key": key, "on_change": visit().while_drawn(on_change)}
