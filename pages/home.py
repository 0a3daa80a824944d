"""What there is to play with, in teaching order."""

import base64

import streamlit as st

from core.assets import ASSETS, DATA
from ui import shell
from ui.course import PARTS
from ui.navigation import link_to
from ui.text import t
from ui.toolbar import show_header


def card(page: str) -> None:
    picture = base64.b64encode((ASSETS / "pictures" / f"{page}.svg").read_bytes()).decode()
    with st.container(key=f"card_{page}", border=True, gap="xxsmall", height="stretch"):
        st.html(f'<img class="dp-card-picture" alt="" src="data:image/svg+xml;base64,{picture}">')
        link_to(page)
        st.markdown(t(f"{page}.blurb"))


shell.ensure_running()
show_header()
for part, pages in PARTS.items():
    st.header(t(f"home.part.{part}"), anchor=False)
    with st.container(key=f"cards_{part}"):
        for page in (*pages, "lectures") if part == "data" else pages:
            card(page)
credits = st.expander(t("home.credits"), key="credits", on_change="rerun")
if credits.open:
    credits.markdown(
        (DATA / "SOURCES.md").read_text(encoding="utf-8").partition("\n")[2].replace("\n## ", "\n### ")
    )
