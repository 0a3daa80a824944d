"""Runs around every page: navigation, the link, the widgets' code, and errors in the reader's language."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import streamlit as st

from core import InputError
from core.assets import ASSETS
from ui.address import read_address, write_address
from ui.course import LESSONS, PAGES
from ui.text import explain, plain, t
from ui.visit import visit
from ui.widgets.bridge import apply_changes, mount_library

_ICON = (ASSETS / "pictures" / "icon.svg").read_text(encoding="utf-8")

_running = ContextVar("shell_is_running", default=False)


def run() -> None:
    # Titles come from `set_page_config` below, because the language is not known before the link is read.
    pages = [st.Page(PAGES / f"{name}.py", default=name == "home") for name in ("home", *LESSONS, "lectures")]
    page = st.navigation(pages, position="hidden")
    name = page.url_path or "home"
    token = _running.set(True)
    try:
        with errors_explained():
            apply_changes()
            visit().hurried = False
            read_address(name)
            write_address()
            title = t("home.title") if name == "home" else f"{t(f'{name}.title')} · {t('home.title')}"
            st.set_page_config(page_title=title, page_icon=_ICON, layout="wide")
            mount_library()
            page.run()
    finally:
        _running.reset(token)


def ensure_running() -> None:
    """A cold link straight to a page skips app.py, so each page starts the shell if nothing has."""
    if not _running.get():
        run()
        st.stop()


@contextmanager
def errors_explained() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        st.error(plain(explain(error)))
    except Exception:
        logging.getLogger("distance_playground").exception("A page failed")
        st.error(t("app.error.unexpected"))
