"""Streamlit's file uploader. The stage hands it a file, and it puts that into the upload store."""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from ui.server import upload_store
from ui.stage.course import FILE_PAGES

_ID_LENGTHS = range(20, 61)


def take_file() -> None:
    """Store the file that has arrived, if one has. The browser names it ``<id>.<page>.<its own name>``."""
    file = st.file_uploader("File", key="file")
    if not isinstance(file, UploadedFile):
        return
    id, _, rest = file.name.partition(".")
    page, _, name = rest.partition(".")
    if len(id) in _ID_LENGTHS and page in FILE_PAGES and not file.closed:
        upload_store.add(id, page, name[:200], file.getvalue)
    # Streamlit would keep the bytes until the session ends.
    if run := get_script_run_ctx():
        run.uploaded_file_mgr.remove_file(run.session_id, file.file_id)  # type: ignore[attr-defined]
    file.close()
