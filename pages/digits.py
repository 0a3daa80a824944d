from typing import BinaryIO

import streamlit as st

import core
from ui.shell.drop_zone import take_files
from ui.shell.folds import fold, show_folds
from ui.shell.mnist_trial import show_test
from ui.shell.visit import visit
from ui.stage.text import t
from ui.stage.widgets.grid import pack


def take(file: BinaryIO) -> None:
    visit().order(edits={"mode": "draw", "a": pack(core.read_digit(file, fit=True))})


if section := fold("photo", t("digits.photo"), "photo_camera"):
    with section:
        st.markdown(t("digits.photo_hint"))
        take_files("photo", t("digits.photo"), t("app.drop_picture"), take)
if section := fold("test", t("digits.test.title"), "science"):
    with section:
        show_test()
show_folds()
