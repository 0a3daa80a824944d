"""All rows under one distance: the map and the matrix."""

import numpy as np
import pandas as pd
import streamlit as st

from core.compare.features import Data, Indices
from core.compare.overview import MATRIX_ROWS, distance_matrix, flat_map
from core.compare.spaces import Space
from ui.lessons.your_data import charts, desk
from ui.lessons.your_data.neighbours_view import measured
from ui.lessons.your_data.parts import choose_row, choose_setting, download, show_chart
from ui.lessons.your_data.study import Study
from ui.stage.text import number, t

_PICTURED_ROWS = 350
_NAMED_ROWS = 20


def show(study: Study) -> None:
    data = study.data
    top = st.container(horizontal=True, vertical_alignment="bottom")
    with top:
        row = choose_row(study)
        setting = choose_setting(study, "second")
    near = measured(study, setting, row)
    if near is None:
        st.warning(t("your_data.zero_vector"))
        return
    space, sample = study.space(setting), data.stratified(MATRIX_ROWS)
    with top:
        heading = t("app.row")
        label = (
            "your_data.download.matrix" if len(sample) == len(data.X) else "your_data.download.matrix_sample"
        )
        download("matrix", t(label, count=len(sample)), lambda: matrix_table(study, space, sample, heading))
    left, right = st.columns(2, gap="medium")
    with left:
        rows = np.union1d(sample, [row, *near.rows])
        drawn = flat_map(data, space, rows)

        def pick() -> None:
            if points := st.session_state["chart_map"].selection.points:
                desk.change(row=int(study.row_numbers[points[0]["customdata"]]))

        figure = charts.map_chart(data, rows, drawn.points, study.row_names(rows), row, near.rows)
        show_chart("map", figure, on_select=pick, selection_mode="points")
        fit = "" if drawn.agreement is None else t("your_data.map_fit", value=number(drawn.agreement, 2))
        st.caption(t("your_data.map") + fit + _sample_note(data, rows))
    with right:
        rows = data.stratified(_PICTURED_ROWS)
        if data.y is not None:
            rows = rows[np.argsort(data.y[rows], kind="stable")]
        names = study.row_names(rows)
        show_chart(
            "matrix",
            charts.matrix_chart(distance_matrix(data, space, rows), names, _ticks(data, rows, names)),
        )
        st.caption(
            t("your_data.matrix" if data.y is None else "your_data.matrix_sorted") + _sample_note(data, rows)
        )


def matrix_table(study: Study, space: Space, rows: Indices, heading: str) -> pd.DataFrame:
    names = study.row_names(rows)
    table = pd.DataFrame(distance_matrix(study.data, space, rows), columns=names)
    table.insert(0, heading, names)
    return table


def _sample_note(data: Data, rows: Indices) -> str:
    return t("your_data.sample", count=len(rows), total=len(data.X)) if len(rows) < len(data.X) else ""


def _ticks(data: Data, rows: Indices, names: list[str]) -> dict[int, str]:
    """Every row of a small matrix, or else the middle of each class that is wide enough for its name."""
    if len(rows) <= _NAMED_ROWS:
        return dict(enumerate(names))
    if data.y is None or data.label is None or not data.classifying:
        return {}
    blocks = ((level, np.flatnonzero(data.y[rows] == code)) for code, level in enumerate(data.label.levels))
    return {int(block.mean()): level for level, block in blocks if len(block) * _NAMED_ROWS >= len(rows)}
