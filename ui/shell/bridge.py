"""The component that holds the stage. ui/browser/streamlit.js is its other end."""

import json
from itertools import islice

import streamlit as st

from ui.server.answer import answer
from ui.server.bundle import bundle, script
from ui.shell.visit import KEY, visit

_MOST_REQUESTS = 4


def mount(page: str) -> None:
    """Where the browser cannot reach the server's own routes, this carries the code and the replies too."""
    current, sent = visit(), st.session_state.get(KEY, {})
    current.answers = {
        name: current.answers.get(name) or answer(str(body).encode(errors="replace"))[1].decode()
        for name, body in islice((sent.get("requests") or {}).items(), _MOST_REQUESTS)
    }
    news = {
        "page": page,
        "drawn": current.drawn,
        "orders": list(current.orders),
        "key": current.shelf.key if current.told.page else None,  # until then the tab may know of a shelf
        "answers": current.answers,
    }
    # A list, because Streamlit would import pandas to find out whether a string or a dict is a table.
    data = [bundle().path, bundle().source if sent.get("needs_code") else "", json.dumps(news)]
    st.components.v2.component("stage", js=script("loader"), isolate_styles=False)(key=KEY, data=data)
