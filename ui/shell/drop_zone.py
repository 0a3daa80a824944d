"""Streamlit's file uploader, made one line high and given the reader's language."""

from collections.abc import Callable
from typing import BinaryIO

import streamlit as st

from core import InputError
from ui.shell.visit import visit
from ui.stage.text import explain, plain, shortened, t


def drop_zone(key: str, label: str, hint: str, on_change: Callable[[], None]) -> None:
    """Takes any type of file, so that a wrong one gets our advice rather than a bare refusal.

    `hint` goes into a style sheet, so it must be a catalogue's text.
    """
    zone = f"drop_zone_{key}".replace(".", "_")
    st.html(f'<style>.st-key-{zone} {{ --button: "{t("app.upload")}"; --hint: "{hint}"; }}</style>')
    take = visit().while_drawn(on_change)
    st.container(key=zone).file_uploader(label, key=key, on_change=take, label_visibility="collapsed")


def take_files(key: str, label: str, hint: str, take: Callable[[BinaryIO], None]) -> None:
    """A drop zone for files that are read at once and not kept. If `take` refuses one, it says why."""
    state = st.session_state
    count = state.get(f"{key}.taken", 0)

    def on_change() -> None:
        if file := state[f"{key}{count}"]:
            state[f"{key}.taken"], state[f"{key}.refused"] = count + 1, None  # a new, empty drop zone
            try:
                take(file)
            except InputError as error:
                state[f"{key}.refused"] = file.name, error.with_traceback(None)

    # Above the zone, which may be the last thing on the screen.
    if refused := state.get(f"{key}.refused"):
        st.error(f"**{plain(shortened(refused[0], 80))}** {plain(explain(refused[1]))}")
    drop_zone(f"{key}{count}", label, hint, on_change)
