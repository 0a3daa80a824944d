"""Small pieces that several views use."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from core.compare.spaces import GOWER, Setting, settings
from core.tables import to_csv
from ui.lessons.your_data import desk
from ui.lessons.your_data.study import Study
from ui.shell.visit import visit
from ui.stage.text import t, text_width

_ROWS_LISTED = 2_000


def distance_name(distance: str) -> str:
    """Without a sign such as (L2), which would crowd the ranking on a phone."""
    name = t("your_data.gower") if distance == GOWER.distance else t(f"app.metric.{distance}")
    return re.sub(r" ?[(（].*", "", name)


def setting_name(setting: Setting) -> str:
    if setting == GOWER or setting.distance in ("hamming", "jaccard"):
        return distance_name(setting.distance)
    return f"{distance_name(setting.distance)} · {t(f'your_data.scaling.{setting.scaling}')}"


def choose_setting(study: Study, side: str, *, labelled: bool = True) -> Setting:
    chosen = study.setting(getattr(desk.scene(), side), side)
    names = {"-".join(setting): setting_name(setting) for setting in settings(study.data)}
    st.selectbox(
        t("your_data.setting"),
        list(names),
        format_func=names.__getitem__,
        width=215,
        label_visibility="visible" if labelled else "collapsed",
        **desk.bound(side, "-".join(chosen)),
    )
    return chosen


def choose_row(study: Study) -> int:
    """The place in the study's data of the row that the visitor picks."""
    place, numbers = study.place_of(desk.scene().row), study.row_numbers
    row = int(numbers[place])
    if len(numbers) <= _ROWS_LISTED:
        names = dict(zip(numbers.tolist(), study.row_names(), strict=True))
        st.selectbox(
            t("your_data.pick_row"),
            list(names),
            format_func=names.__getitem__,
            width=130,
            **desk.bound("row", row),
        )
        return place

    def step(wanted: int) -> None:
        # Stepping back onto a row that was left out goes on to the one before it.
        desk.change(
            row=wanted if wanted > row else int(numbers[np.searchsorted(numbers, wanted, "right") - 1])
        )

    st.number_input(
        t("your_data.pick_row"),
        int(numbers[0]),
        int(numbers[-1]),
        width=130,
        **desk.bound("typed_row", row, step),
    )
    return place


def download(name: str, label: str, make: Callable[[], pd.DataFrame]) -> None:
    """`make` runs only on a click, and outside the session, so it cannot translate."""
    st.download_button(
        label,
        lambda: to_csv(make()),
        f"{name}.csv",
        "text/csv",
        key=f"download_{name}",
        icon=":material/download:",
        on_click="ignore",
        # Another run is coming, and while it waits its turn Streamlit may forget what this button stands for.
        disabled=bool(visit().orders) and desk.scene().source == "own",
    )


def show_rows(names: list[str], columns: list[Any], description: str, **options: Any) -> None:
    """A grid whose headings may repeat, since the visitor's column names stand beside ours."""
    frame = pd.DataFrame({f"c{place}": column for place, column in enumerate(columns)})
    config = {
        column: st.column_config.NumberColumn(name, format="%.15g")
        if pd.api.types.is_numeric_dtype(frame[column])
        else st.column_config.TextColumn(name, width=_width(name, frame[column]))
        for column, name in zip(frame, names, strict=True)
    }
    st.dataframe(frame, hide_index=True, column_config=config, placeholder="", alt=description, **options)


def _width(name: str, cells: pd.Series) -> int:
    """In pixels. The grid's own estimate passes over a column's few long cells, and clips them."""
    texts = [name, *map(str, cells.dropna().head(100))]
    longest = 7 * max(text_width(text[:40]) for text in texts)
    return min(longest + 20, 260)


def show_chart(key: str, figure: go.Figure, **options: Any) -> None:
    if visit().context.presenting:
        large = {"tickfont_size": 17, "title_font_size": 17}
        figure.update_xaxes(large).update_yaxes(large).update_layout(font_size=17)
    # A saved picture cannot load the page's font, and labels measured in that font would be cut off.
    figure.update_layout(font_family="sans-serif")
    saving = {"filename": key, "scale": 2}
    config = {"modeBarButtons": [["toImage"]], "displaylogo": False, "toImageButtonOptions": saving}
    st.plotly_chart(figure, key=f"chart_{key}", config=config, **options)
