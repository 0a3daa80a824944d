"""Streamlit's script."""

from pathlib import Path

import streamlit as st

from core.assets import ASSETS, template
from ui.shell import component, file_picker
from ui.stage.course import PAGES
from ui.stage.text import language_of

_FOLDER = Path(__file__).resolve().parents[2] / "pages"
_ICON = (ASSETS / "pictures" / "icon.svg").read_text(encoding="utf-8")


def run() -> None:
    pages = [st.Page(_FOLDER / f"{name}.py", default=name == "home") for name in PAGES]
    page = st.navigation(pages, position="hidden")
    # Here and not in the pages, so that an upload or a request outlasts a change of page.
    file_picker.take_file()
    component.mount(page.url_path or "home")
    page.run()


def name_page(name: str) -> None:
    """Set the title and icon that Streamlit gives to a host that frames the app."""
    language = language_of(st.query_params.get("lang", "")) or language_of(st.context.locale or "") or "en"
    titles = dict.fromkeys(template(language, f"{each}.title") for each in (name, "home"))
    st.set_page_config(page_title=" · ".join(titles), page_icon=_ICON)
