"""Entry point: `streamlit run app.py`."""

import streamlit as st

from ui.server.asgi import lifespan, middleware, routes
from ui.shell.script import run

app = st.App(run, routes=routes(), middleware=middleware(), lifespan=lifespan)
