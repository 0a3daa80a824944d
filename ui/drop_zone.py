"""Streamlit's file uploader, made one line high and given the reader's language."""

from collections.abc import Callable

import streamlit as st

from ui.text import t


def drop_zone(key: str, label: str, hint: str, on_change: Callable[[], None]) -> None:
    """Takes any type of file, so that a wrong one gets our advice rather than a bare refusal.

    `hint` goes into a style sheet, so it must be a catalogue's text.
    """
    zone = f"drop_zone_{key}".replace(".", "_")
    st.html(f'<style>.st-key-{zone} {{ --button: "{t("app.upload")}"; --hint: "{hint}"; }}</style>')
    st.container(key=zone).file_uploader(label, key=key, on_change=on_change, label_visibility="collapsed")
