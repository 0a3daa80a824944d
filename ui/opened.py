"""What a lesson made of the visitor's file. Like the file, it stays in their session."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from ui.page import Page
from ui.text import shortened, t
from ui.uploads import Upload, open_table, upload_of

_NAME_LENGTH = 12


def short(name: str) -> str:
    """A name from a file, cut to fit a label."""
    return shortened(name, _NAME_LENGTH)


def opened(lesson: str) -> Any:
    """None if no file is open, or if the open one was refused."""
    upload = upload_of(lesson)
    return st.session_state.get(f"{lesson}.opened") if upload and not upload.error else None


def offer_file(
    page: Page[Any], parse: Callable[[Upload], Any], scene_for: Callable[[Any], Any], **options: Any
) -> None:
    """A fold in which to open a file. `parse` may refuse it; otherwise the page goes to `scene_for` it."""
    lesson = page.lesson.name

    def take(_: object) -> None:
        if upload := upload_of(lesson):
            parsed = st.session_state[f"{lesson}.opened"] = parse(upload)
            page.change(lambda _: scene_for(parsed))

    if section := page.fold("file", t(f"{lesson}.file.label"), "upload"):
        with section:
            st.markdown(t(f"{lesson}.file.help"))
            open_table(lesson, take, as_text=True, **options)
