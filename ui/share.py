"""The Share dialog: the link, its QR code, and adding the scene to the visitor's lecture."""

from html import escape
from urllib.parse import urlsplit

import streamlit as st

from core import InputError
from ui import links
from ui.course import LESSONS
from ui.lecture import MAX_CAPTION, Stop
from ui.share_link import is_local, qr_code, room_addresses, share_links
from ui.text import explain, plain, t
from ui.visit import visit


def open_share() -> None:
    st.dialog(t("app.share.title"), width="large")(_show_share)()


def _show_share() -> None:
    current = visit()
    query = links.to_query(current.scene(current.page)) if current.page in LESSONS else {}
    hosts = room_addresses(st.get_option("server.address"))
    choices = share_links(st.context.url or "", query | {"lang": current.language}, hosts)
    picture, words = st.columns([3, 2])
    link = choices[0]
    if len(choices) > 1:
        link = words.selectbox(t("app.share.network"), choices, format_func=lambda url: urlsplit(url).netloc)
    if code := qr_code(link):
        picture.html(f'<img class="dp-qr" src="{code}" alt="{escape(t("app.share.code"))}">')
    else:
        picture.info(t("app.share.too_large", length=len(link)))
    with words:
        st.container(key="share_link").code(link, language=None, wrap_lines=True, height=130)
        st.caption(t("app.share.holds"))
        if is_local(link):
            st.warning(t("app.share.local"))
        if current.page in LESSONS:
            _offer_lecture()


def _offer_lecture() -> None:
    current = visit()
    with st.form("add_stop"):
        caption = st.text_input(t("lectures.caption"), max_chars=MAX_CAPTION)
        if not st.form_submit_button(t("lectures.add"), icon=":material/playlist_add:"):
            return
        stop = Stop.of(current.page, current.scene(current.page), caption)
        try:
            current.set_lecture(current.own_lecture.but(stops=(*current.own_lecture.stops, stop)))
        except InputError as error:
            st.error(plain(explain(error)))
            return
    st.session_state["added_stop"] = len(current.own_lecture.stops)
    st.rerun()
