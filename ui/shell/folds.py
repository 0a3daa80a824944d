"""The sections under a lesson's stage, and the way on."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import streamlit as st

from ui.shell.visit import visit
from ui.stage.course import LESSONS
from ui.stage.text import t

if TYPE_CHECKING:
    from ui.shell.table_file import TableFile


def page_file(name: str) -> Path:
    return Path(__file__).resolve().parents[2] / "pages" / f"{name}.py"


def fold(name: str, label: str, icon: str) -> Any:
    """A section that unfolds. None while it is closed or the page is presented, so it costs nothing."""
    is_needed = name in ("file", "upload") and visit().told.lacks_file
    if visit().context.presenting and not is_needed:
        return None
    key = f"fold_{visit().told.page}_{name}"
    # Streamlit takes a new label, as in another language, for a new section, which would start closed.
    is_open = st.session_state.get(key, is_needed)
    section = st.expander(label, is_open, key=key, icon=f":material/{icon}:", on_change="rerun")
    return section if section.open else None


def offer_file(take: Callable[["TableFile"], None], **options: Any) -> None:
    """A fold in which to open a table. `take` may refuse it."""
    page = visit().told.page
    if section := fold("file", t(f"{page}.file.label"), "upload"):
        # Imported here because pandas is slow to load, and most visitors never open this fold.
        from ui.shell.uploads import open_table

        with section:
            st.markdown(t(f"{page}.file.help"))
            open_table(page, take, as_text=True, **options)


def show_folds() -> None:
    """The explanation, and the way on."""
    page = visit().told.page
    if section := fold("explanation", t("app.explanation"), "lightbulb"):
        section.markdown(t(f"{page}.explanation"))
    if not visit().context.presenting:
        order = ("home", *LESSONS, "home")
        before, after = (order[LESSONS.index(page) + step] for step in (0, 2))
        with st.container(horizontal=True, horizontal_alignment="distribute"):
            st.page_link(page_file(before), label=f"← {t(f'{before}.title')}")
            st.page_link(page_file(after), label=f"{t(f'{after}.title')} →")
