"""Streamlit's file uploader. The stage hands it a file, and it puts that into the upload store."""

import re

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from ui.server import upload_store
from ui.stage.course import FILE_PAGES

# What the browser calls a file: its secret id, the page that it is for, and its own name in hexadecimal.
_LABEL = re.compile(r"(?P<id>\w{20,60})\.(?P<page>\w+)\.(?P<name>(?:[0-9a-f]{2}){0,1000})")


def take_file() -> None:
    """Store the file that has arrived, if one has."""
    st.file_uploader("File", key="file")
    file = st.session_state["file"]  # the uploader returns a copy, and closing that would free nothing
    if not isinstance(file, UploadedFile):
        return
    if (label := _LABEL.fullmatch(file.name)) and label["page"] in FILE_PAGES and not file.closed:
        name = bytes.fromhex(label["name"]).decode(errors="replace")
        upload_store.add(label["id"], label["page"], name, file.getvalue)
    # Streamlit would keep the bytes until the session ends.
    if run := get_script_run_ctx():
        run.uploaded_file_mgr.remove_file(run.session_id, file.file_id)  # type: ignore[attr-defined]
    file.close()
