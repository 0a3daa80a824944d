"""A stage is everything that changes during a gesture. It reaches the browser as one message."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import streamlit as st

from ui.text import t
from ui.visit import visit
from ui.widgets.bridge import STAGE_KEY, script
from ui.widgets.elements import Child, View, el

_WORDS = ("point", "add", "remove", "row", "column", "grid_keys")


@dataclass(frozen=True)
class Stage:
    picture: Sequence[Child]  # the thing to touch: large and first
    side: Sequence[Child]  # readouts, then controls, then notes, so that a note never moves a control
    formulas: Sequence[str] = ()  # LaTeX with the current numbers; never a user's text
    more: Sequence[Child] = ()  # further pictures under the formulas, left out when presenting


def show_stage(stage: Stage) -> None:
    current = visit()
    save = el("button", "save control", t("app.save_picture"), type="button", props={"save": True})
    side = el("div", "side", *stage.side, save)
    _mount(STAGE_KEY, el("div", "layout", el("div", "picture", *stage.picture), side))
    if not current.hurried:
        current.formulas = " ".join(rf"$\displaystyle {tex}$" for tex in stage.formulas)
    st.container(key="formulas").markdown("" if current.answers_hidden else current.formulas)
    if any(stage.more) and not current.presenting:
        _mount("dp_more", el("div", "column more", *stage.more))


def _mount(key: str, tree: View) -> None:
    current = visit()
    data = {
        "tree": [tree],
        "isMain": key == STAGE_KEY,
        "page": current.page,
        "session": current.session,
        "confirmed": current.confirmed,
        "presenting": current.presenting,
        "hidden": current.answers_hidden,
        "stop": current.stop,
        "recalls": current.recalls,
        "words": {word: t(f"app.{word}") for word in _WORDS},
    }
    # A NaN fails here, loudly, rather than reaching the screen.
    message = json.dumps(data, separators=(",", ":"), allow_nan=False, default=_from_numpy)
    st.components.v2.component("stage", js=script("mount"), isolate_styles=False)(
        key=key, data=message.encode()
    )


def _from_numpy(value: Any) -> Any:
    return value.tolist()
