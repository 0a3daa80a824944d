"""Streamlit's script: the stage, and under it the page's own file."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from core import InputError
from core.assets import ASSETS
from ui.shell import bridge
from ui.shell.folds import page_file
from ui.shell.visit import visit
from ui.stage.course import PAGES
from ui.stage.text import explain, plain, speaking, t

_ICON = (ASSETS / "pictures" / "icon.svg").read_text(encoding="utf-8")


def run() -> None:
    page = st.navigation(
        [st.Page(page_file(name), default=name == "home") for name in PAGES], position="hidden"
    )
    name = page.url_path or "home"
    visit().listen()
    with speaking(visit().context.language):
        title = t("home.title") if name == "home" else f"{t(f'{name}.title')} · {t('home.title')}"
        st.set_page_config(page_title=title, page_icon=_ICON, layout="wide")
        # Until the browser has spoken, neither the language nor the scene is known.
        visit().drawn = name if visit().told.page == name else ""
        bridge.mount(name)
        # A session that replaces a lost one hears the browser only once the component is mounted.
        if visit().has_news:
            st.rerun()
        if visit().drawn:
            with st.container(key="page"), errors_explained():
                page.run()


@contextmanager
def errors_explained() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        st.error(plain(explain(error)))
    except Exception:
        logging.getLogger("distance_playground").exception("A page failed")
        st.error(t("app.error.unexpected"))
