"""Links between pages. Each carries the scene that the visitor left there."""

from collections.abc import Mapping

import streamlit as st

from ui.course import LESSONS, PAGES, PARTS
from ui.text import t
from ui.visit import visit


def link_to(page: str, label: str | None = None, *, query: Mapping[str, str] | None = None) -> None:
    query = visit().query(page) | dict(query or {})
    st.page_link(PAGES / f"{page}.py", label=label or t(f"{page}.title"), query_params=query)


def show_menu() -> None:
    menu = st.popover(t("app.menu"), icon=":material/menu:", key=f"menu_{visit().page}", on_change="rerun")
    if not menu.open:
        return
    with menu.container(horizontal=True, gap="medium"):
        for part, names in PARTS.items():
            with st.container(width=190, gap="xsmall"):
                st.markdown(f"**{t(f'home.part.{part}')}**")
                for name in names:
                    link_to(name)
                if names[-1:] == LESSONS[-1:]:
                    st.space("small")
                    link_to("lectures")
                    link_to("home", t("app.home"))


def show_neighbours(page: str) -> None:
    order = ("home", *LESSONS, "home")
    before, after = (order[LESSONS.index(page) + step] for step in (0, 2))
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        link_to(before, f"← {t(f'{before}.title')}")
        link_to(after, f"{t(f'{after}.title')} →")
