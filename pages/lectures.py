from typing import BinaryIO

import streamlit as st

from ui.lectures.file import read_lecture, write_lecture
from ui.shell.drop_zone import take_files
from ui.shell.visit import visit
from ui.stage.text import t


def take(file: BinaryIO) -> None:
    visit().order(call=["open", write_lecture(read_lecture(file.read()))])


st.markdown(t("lectures.open"))
take_files("lecture_file", t("lectures.open"), t("app.drop_file"), take)
