"""Streamlit's file uploader, made one line high, given the reader's language, and emptied after each file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from core import InputError
from ui.shell.visit import visit
from ui.stage.text import explain, plain, shortened, t

_MOST_MEGABYTES = 25  # as the readers have it; Streamlit's own limit is a little above theirs

Take = Callable[[UploadedFile], None]


def take_files(key: str, label: str, hint: str, take: Take) -> None:
    """If `take` refuses a file, it says why: above the zone, which may be the last thing on the screen."""
    show_refusal(key)
    drop_zone(key, label, hint, take)


def drop_zone(key: str, label: str, hint: str, take: Take) -> None:
    """Takes any type of file, so that a wrong one gets our advice rather than a bare refusal.

    `hint` goes into a style sheet, so it must be a catalogue's text.
    """
    count = st.session_state.get(f"{key}.taken", 0)
    picker, zone = f"{key}.file{count}", f"drop_zone_{key}{count}"

    def on_change() -> None:
        if isinstance(file := st.session_state[picker], UploadedFile):
            st.session_state[f"{key}.taken"] = count + 1  # a new, empty drop zone
            with refusal_kept(key, file.name), file:
                if run := get_script_run_ctx():  # Streamlit would keep the bytes until the session ends
                    run.uploaded_file_mgr.remove_file(run.session_id, file.file_id)  # type: ignore[attr-defined]
                take(file)

    words = {"button": t("app.upload"), "hint": hint, "failed": t("app.not_uploaded", size=_MOST_MEGABYTES)}
    variables = "".join(f'--{name}: "{text}";' for name, text in words.items())
    st.html(f"<style>.st-key-{zone} {{ {variables} }}</style>")
    st.container(key=zone).file_uploader(
        label, key=picker, on_change=visit().while_drawn(on_change), label_visibility="collapsed"
    )


@contextmanager
def refusal_kept(key: str, name: str) -> Iterator[None]:
    refusals = visit().refusals
    refusals.pop(key, None)
    try:
        yield
    except InputError as error:
        refusals[key] = name, copy(error)  # without its frames, which hold the file


def show_refusal(key: str) -> None:
    if refused := visit().refusals.get(key):
        name = shortened(refused[0], 80) or t("uploads.pasted")
        st.error(f"**{plain(name)}** {plain(explain(refused[1]))}")
