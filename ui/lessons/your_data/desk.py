"""The page's choices: in the link for a bundled table, on the shelf for the visitor's own."""

import weakref
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import streamlit as st

from core import InputError
from ui.lessons.your_data.scene import Role, YourData
from ui.lessons.your_data.study import Study, example_study
from ui.shell.table_file import TableFile
from ui.shell.uploads import upload_of
from ui.shell.visit import visit

UPLOAD = "your_data"
PICKED = "your_data_picked"  # the columns that are about to be corrected


@dataclass
class _Own:
    names: list[str]
    choices: YourData
    study: Study | None = None


def _own() -> _Own | None:
    upload = upload_of(UPLOAD)
    return upload.notes if upload else None


def scene() -> YourData:
    linked: YourData = visit().scene
    own = _own()
    return own.choices.but(view=linked.view) if own and linked.source == "own" else linked


def change(**fields: Any) -> None:
    own = _own()
    if own and scene().source == "own" and "view" not in fields:
        own.choices = own.choices.but(**fields)
    else:
        visit().show(visit().scene.but(**fields))


def set_role(places: list[int], role: Role) -> None:
    change(roles=tuple(sorted((dict(scene().roles) | dict.fromkeys(places, role)).items())))


def switch_to(source: str) -> None:
    visit().show(YourData().but(source=source, view=scene().view, own=visit().scene.own))


def take_new_file() -> None:
    st.session_state[PICKED] = []
    switch_to("own")


def take_table(upload: TableFile) -> None:
    """Choices outlast a second reading of the file, as long as it has the same columns."""
    own, names = upload.notes, list(upload.read().frame)
    upload.notes = _Own(names, own.choices if own and own.names == names else YourData(source="own"))


def current_study() -> Study | None:
    """None while the visitor's own table is chosen but not yet read."""
    chosen, upload = scene(), upload_of(UPLOAD)
    if chosen.source != "own":
        return example_study(chosen.source, chosen.label, chosen.roles)
    if upload is None or upload.is_due or not upload.found:
        return None
    own: _Own = upload.notes
    if own.study is None or own.study.choices != (chosen.label, chosen.roles):
        # By proxy, so that neither the file's own notes nor a download button keep it once it is closed.
        own.study = Study(weakref.proxy(upload), chosen.label, chosen.roles)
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
