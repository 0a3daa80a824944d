"""One row's neighbours under two distances, side by side."""

import numpy as np
import pandas as pd
import streamlit as st

from core import InputError
from core.compare.features import Indices
from core.compare.neighbours import NearestRows, find_neighbours
from core.compare.spaces import Setting
from ui.lessons.your_data import charts, desk
from ui.lessons.your_data.parts import (
    choose_row,
    choose_setting,
    download,
    setting_name,
    show_chart,
    show_rows,
)
from ui.lessons.your_data.scene import MAX_NEIGHBOURS
from ui.lessons.your_data.study import Study
from ui.stage.palette import look_of
from ui.stage.text import percent, t

_SIDES = ("first", "second")
_FEATURES_CHARTED = 4
_LEAST_CHARTED = 0.001


def show(study: Study) -> None:
    scene = desk.scene()
    top = st.container(horizontal=True, vertical_alignment="bottom")
    with top:
        row = choose_row(study)
        st.number_input(
            t("your_data.count"), 1, MAX_NEIGHBOURS, width=130, **desk.bound("count", scene.count)
        )
    chosen = [study.setting(getattr(scene, side), side) for side in _SIDES]
    found = {setting: near for setting in chosen if (near := measured(study, setting, row))}
    rows = [set(found[setting].rows.tolist()) if setting in found else set() for setting in chosen]
    shared = rows[0] & rows[1]
    for side, setting, column in zip(_SIDES, chosen, st.columns(2, gap="medium"), strict=True):
        with column:
            choose_setting(study, side, labelled=False)
            if setting in found:
                _show_side(study, side, setting, row, found[setting], shared)
            else:
                st.warning(t("your_data.zero_vector"))
    with top:
        if found:
            table = neighbours_table(study, row, found)
            download("neighbours", t("your_data.download.neighbours"), lambda: table)
        if all(rows):
            st.markdown(t("your_data.shared", shared=len(shared), count=len(rows[0])), width="content")


def measured(study: Study, setting: Setting, row: int) -> NearestRows | None:
    """None where the distance is undefined."""
    try:
        return find_neighbours(study.data, study.space(setting), row, desk.scene().count)
    except InputError as refusal:
        if refusal.key != "errors.zero_vector":
            raise
        return None


def neighbours_table(study: Study, row: int, found: dict[Setting, NearestRows]) -> pd.DataFrame:
    """For each setting: the chosen row at rank 0, then its neighbours with each feature's share."""
    shares = [t("your_data.heading.share", name=feature.name) for feature in study.data.features]
    headings = [t("your_data.setting"), t("your_data.heading.rank"), t("app.row"), t("app.distance")]
    blocks = []
    for setting, near in found.items():
        rows = np.array([row, *near.rows])
        values = _values(study, rows)
        columns = [
            [setting_name(setting)] * len(rows),
            range(len(rows)),
            study.row_names(rows),
            [0, *near.distances],
            *values.values(),
            *([None, *share] for share in near.shares.T),
        ]
        blocks.append(pd.DataFrame(dict(enumerate(columns))).set_axis([*headings, *values, *shares], axis=1))
    return pd.concat(blocks, ignore_index=True)


def _values(study: Study, rows: Indices) -> dict[str, object]:
    """The label and the features, as the file has them."""
    names = sorted(study.kinds, key=lambda name: name != study.label)
    frame = study.table.frame.iloc[study.data.positions[rows]]
    return {name: frame[name].to_numpy() for name in names}


def _show_side(
    study: Study, side: str, setting: Setting, row: int, near: NearestRows, shared: set[int]
) -> None:
    features = [feature.name for feature in study.data.features]
    rows = np.array([row, *near.rows])
    marks = ["★ ", *("✓ " if place in shared else "" for place in near.rows)]
    largest = [
        f"{percent(share.max(), 0)} {features[share.argmax()]}" if share.any() else ""
        for share in near.shares
    ]
    values = _values(study, rows)
    order = np.argsort(-near.pull, kind="stable")
    columns = [
        (t("app.row"), [mark + name for mark, name in zip(marks, study.row_names(rows), strict=True)]),
        (t("app.distance"), [None, *(float(f"{distance:.4g}") for distance in near.distances)]),
        *([] if study.label is None else [(study.label, values[study.label])]),
        (t("your_data.heading.largest"), ["", *largest]),
        *((features[place], values[features[place]]) for place in order),
    ]
    names, cells = zip(*columns, strict=True)
    show_rows(list(names), list(cells), setting_name(setting), row_height=28)
    if near.also_tied:
        st.caption(t("your_data.also_tied", count=near.also_tied))
    charted = [place for place in order[:_FEATURES_CHARTED] if near.pull[place] >= _LEAST_CHARTED]
    if charted:
        st.markdown(t("your_data.pull"))
        tone = look_of(setting.distance).tone
        show_chart(side, charts.pull_chart([features[place] for place in charted], near.pull[charted], tone))
