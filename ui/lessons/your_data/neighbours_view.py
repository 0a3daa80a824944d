"""One row's neighbours under two distances, side by side."""

from typing import Any

import numpy as np
import pandas as pd

from core import InputError
from core.compare.features import Indices
from core.compare.neighbours import NearestRows
from core.compare.spaces import Setting
from ui.lessons.your_data.parts import (
    as_csv,
    cells_of,
    neighbours_of,
    row_picker,
    setting_name,
    setting_select,
)
from ui.lessons.your_data.scene import MAX_NEIGHBOURS, YourData
from ui.lessons.your_data.study import Study
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import look_of
from ui.stage.protocol import Download
from ui.stage.text import percent, t

_SIDES = ("first", "second")
_FEATURES_CHARTED = 4
_LEAST_CHARTED = 0.001


def draw(scene: YourData, study: Study, context: Context) -> w.Stage:
    stage: w.Stage = study.work_on((scene, context.language), lambda: _draw(scene, study), context)
    return stage


def _settings(scene: YourData, study: Study) -> list[Setting]:
    return [study.setting(getattr(scene, side), side) for side in _SIDES]


def _draw(scene: YourData, study: Study) -> w.Stage:
    place, chosen = study.place_of_row(scene.row), _settings(scene, study)
    first, second = found = [neighbours_of(scene, study, setting) for setting in chosen]
    shared = set(first.rows.tolist()) & set(second.rows.tolist()) if first and second else set()
    controls = w.wrap(
        row_picker(study, place),
        w.select(
            "count", scene.count, t("your_data.count"), {n: str(n) for n in range(1, MAX_NEIGHBOURS + 1)}
        ),
        w.download(t("your_data.download.neighbours"), "neighbours", data_part="buttons")
        if any(found)
        else None,
        w.prose(t("your_data.shared", shared=len(shared), count=len(first.rows)))
        if first and second
        else None,
    )
    sides = (
        w.column(
            setting_select(study, side, setting, bare=True),
            *(_side(study, side, setting, place, near, shared) if near else [zero_vector_note()]),
        )
        for side, setting, near in zip(_SIDES, chosen, found, strict=True)
    )
    return w.Stage([controls, w.row(*sides)])


def zero_vector_note() -> w.View:
    return w.note(t("your_data.zero_vector"), "gold", answer=False)


def _side(
    study: Study, side: str, setting: Setting, place: int, near: NearestRows, shared: set[int]
) -> list[w.View | None]:
    features = [feature.name for feature in study.data.features]
    rows = np.array([place, *near.rows])
    marks = ["★ ", *("✓ " if row in shared else "" for row in near.rows)]
    largest = [
        f"{percent(share.max(), 0)} {features[share.argmax()]}" if share.any() else ""
        for share in near.shares
    ]
    values, order = _values(study, rows), np.argsort(-near.pull, kind="stable")
    columns = [
        (t("app.row"), [mark + name for mark, name in zip(marks, study.row_names(rows), strict=True)]),
        (t("app.distance"), [None, *(float(f"{distance:.4g}") for distance in near.distances)]),
        *([] if study.label is None else [(study.label, values[study.label])]),
        (t("your_data.heading.largest"), ["", *largest]),
        *((features[at], values[features[at]]) for at in order),
    ]
    headings, cells = zip(*columns, strict=True)
    bars = [
        w.Bar(features[at], near.pull[at], percent(near.pull[at]), look_of(setting.distance).tone)
        for at in order[:_FEATURES_CHARTED]
        if near.pull[at] >= _LEAST_CHARTED
    ]
    return [
        w.data_table(side, setting_name(setting), headings, zip(*map(cells_of, cells), strict=True)),
        w.caption(t("your_data.also_tied", count=near.also_tied), None) if near.also_tied else None,
        w.part("bars", w.prose(t("your_data.pull"), "caption"), w.bars(bars)) if bars else None,
    ]


def _values(study: Study, rows: Indices) -> dict[str, Any]:
    """Return the label and the features, as the file has them."""
    names = sorted(study.kinds, key=lambda name: name != study.label)
    frame = study.table.frame.iloc[study.data.positions[rows]]
    return {name: frame[name].to_numpy() for name in names}


def download(scene: YourData, study: Study, context: Context) -> Download:
    key = ("download", scene, context.language)
    file: Download = study.work_on(key, lambda: as_csv("neighbours", _table(scene, study)), context)
    return file


def _table(scene: YourData, study: Study) -> pd.DataFrame:
    """List, for each setting, the picked row at rank 0 and then its neighbours with each feature's share."""
    shares = [t("your_data.heading.share", name=feature.name) for feature in study.data.features]
    headings = [t("your_data.setting"), t("your_data.heading.rank"), t("app.row"), t("app.distance")]
    blocks = []
    for setting in dict.fromkeys(_settings(scene, study)):
        if near := neighbours_of(scene, study, setting):
            rows = np.array([study.place_of_row(scene.row), *near.rows])
            values = _values(study, rows)
            columns = [
                [setting_name(setting)] * len(rows),
                range(len(rows)),
                study.row_names(rows),
                [0, *near.distances],
                *values.values(),
                *([None, *share] for share in near.shares.T),
            ]
            blocks.append(
                pd.DataFrame(dict(enumerate(columns))).set_axis([*headings, *values, *shares], axis=1)
            )
    if not blocks:
        raise InputError("your_data.zero_vector")
    return pd.concat(blocks, ignore_index=True)
