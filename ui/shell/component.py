"""The component through which the stage talks to Streamlit. ui/browser/streamlit.js is its other end."""

import json
from itertools import islice

import streamlit as st

from ui.server import upload_store
from ui.server.answer import HOST, encode_answer, serve_request
from ui.server.bundle import bundle, script
from ui.stage.protocol import Request, decode_request

KEY = "dp_stage"

_MOST_REQUESTS = 4
_HOST = HOST._replace(serves_photos=False)


def _answer(body: object) -> str:
    content = str(body).encode(errors="replace")
    return encode_answer(lambda: serve_request(decode_request(Request, content), _HOST))[1].decode()


def mount(page: str) -> None:
    """Say whether an upload has arrived. Where the routes are blocked, carry the code and replies too."""
    sent, known = st.session_state.get(KEY, {}), st.session_state.get("replies", {})
    requests = islice((sent.get("requests") or {}).items(), _MOST_REQUESTS)
    replies = st.session_state["replies"] = {
        name: known.get(name) or _answer(body) for name, body in requests
    }
    awaited = str(sent.get("upload"))
    news = {"page": page, "replies": replies, "awaited": awaited, "hasArrived": upload_store.has(awaited)}
    # A list, because Streamlit would import pandas to find out whether a string or a dict is a table.
    data = [bundle("app").path, bundle("app").source if sent.get("needs_code") else "", json.dumps(news)]
    st.components.v2.component("stage", js=script("loader"), isolate_styles=False)(key=KEY, data=data)
    # A session that replaces a lost one hears the browser only once the component is mounted.
    if not sent and any(st.session_state.get(KEY, {}).values()):
        st.rerun()
