"""All rows under one distance: the map and the matrix."""

import numpy as np
import pandas as pd

from core.compare.features import Data, Indices
from core.compare.overview import MATRIX_ROWS, distance_matrix, flat_map
from ui.lessons.your_data import charts
from ui.lessons.your_data.neighbours_view import zero_vector_note
from ui.lessons.your_data.parts import as_csv, neighbours_of, row_picker, setting_select
from ui.lessons.your_data.scene import YourData
from ui.lessons.your_data.study import Study
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.protocol import Download
from ui.stage.text import number, t

_PICTURED_ROWS = 350
_NAMED_ROWS = 20


def draw(scene: YourData, study: Study, context: Context) -> w.Stage:
    stage: w.Stage = study.work_on((scene, context.language), lambda: _draw(scene, study), context)
    return stage


def _draw(scene: YourData, study: Study) -> w.Stage:
    data, place, setting = study.data, study.place_of_row(scene.row), study.setting(scene.second, "second")
    controls = [row_picker(study, place), setting_select(study, "second", setting)]
    if (near := neighbours_of(scene, study, setting)) is None:
        return w.Stage([w.wrap(*controls), zero_vector_note()])
    space, sample = study.space(setting), data.stratified(MATRIX_ROWS)
    words = t(
        "your_data.download.matrix" if len(sample) == len(data.X) else "your_data.download.matrix_sample",
        count=len(sample),
    )
    controls.append(w.download(words, "matrix", data_part="buttons"))

    mapped = np.union1d(sample, [place, *near.rows])
    flat = flat_map(data, space, mapped)
    fit = "" if flat.agreement is None else t("your_data.map_fit", value=number(flat.agreement, 2))
    left = w.column(
        charts.map_chart(study, mapped, flat.points, place, near.rows),
        w.caption(t("your_data.map") + fit + _sample_note(data, mapped), None),
    )

    rows = data.stratified(_PICTURED_ROWS)
    if data.y is not None:
        rows = rows[np.argsort(data.y[rows], kind="stable")]
    names, about = (
        study.row_names(rows),
        t("your_data.matrix" if data.y is None else "your_data.matrix_sorted"),
    )
    right = w.column(
        charts.matrix_chart(distance_matrix(data, space, rows), names, _ticks(data, rows, names)),
        w.caption(about + _sample_note(data, rows), None),
    )
    return w.Stage([w.wrap(*controls), w.row(left, right)])


def download(scene: YourData, study: Study, context: Context) -> Download:
    def make() -> Download:
        rows, space = study.data.stratified(MATRIX_ROWS), study.space(study.setting(scene.second, "second"))
        names = study.row_names(rows)
        table = pd.DataFrame(distance_matrix(study.data, space, rows), columns=names)
        table.insert(0, t("app.row"), names)
        return as_csv("matrix", table)

    # Always a job, since a million distances take a second to write.
    file: Download = context.run(study.job(("matrix", scene.second, context.language), make))
    return file


def _sample_note(data: Data, rows: Indices) -> str:
    return t("your_data.sample", count=len(rows), total=len(data.X)) if len(rows) < len(data.X) else ""


def _ticks(data: Data, rows: Indices, names: list[str]) -> dict[int, str]:
    """Label every row of a small matrix, or else the middle of each class that has room for its name."""
    if len(rows) <= _NAMED_ROWS:
        return dict(enumerate(names))
    if data.y is None or data.label is None or not data.classifying:
        return {}
    blocks = ((level, np.flatnonzero(data.y[rows] == code)) for code, level in enumerate(data.label.levels))
    return {int(block.mean()): level for level, block in blocks if len(block) * _NAMED_ROWS >= len(rows)}
