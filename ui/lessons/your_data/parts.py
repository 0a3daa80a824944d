"""Small pieces that several of the page's views use."""

import re
from collections.abc import Iterable
from typing import Any

import pandas as pd

from core import InputError
from core.compare.neighbours import NearestRows, find_neighbours
from core.compare.spaces import GOWER, Setting, settings
from core.tables import to_csv
from ui.lessons.your_data.scene import YourData
from ui.lessons.your_data.study import Study
from ui.stage import widgets as w
from ui.stage.protocol import Download
from ui.stage.text import shortened, t

_ROWS_LISTED = 2_000
_CELL_LENGTH = 200


def distance_name(distance: str) -> str:
    """Name a distance without a sign such as (L2), which would crowd the ranking on a phone."""
    name = t("your_data.gower") if distance == GOWER.distance else t(f"app.metric.{distance}")
    return re.sub(r" ?[(（].*", "", name)


def setting_name(setting: Setting) -> str:
    if setting == GOWER or setting.distance in ("hamming", "jaccard"):
        return distance_name(setting.distance)
    return f"{distance_name(setting.distance)} · {t(f'your_data.scaling.{setting.scaling}')}"


def setting_select(study: Study, side: str, chosen: Setting, *, bare: bool = False) -> w.View:
    names = {"-".join(setting): setting_name(setting) for setting in settings(study.data)}
    return w.select(side, "-".join(chosen), t("your_data.setting"), names, bare=bare)


def row_picker(study: Study, place: int) -> w.View:
    """Offer a short table's rows in a list, and a long one's by number."""
    numbers, label = study.row_numbers, t("your_data.pick_row")
    if len(numbers) > _ROWS_LISTED:
        return w.number_box("row", int(numbers[place]), label)
    return w.select(
        "row", int(numbers[place]), label, dict(zip(numbers.tolist(), study.row_names(), strict=True))
    )


def neighbours_of(scene: YourData, study: Study, setting: Setting) -> NearestRows | None:
    """Find the picked row's neighbours. There are none where the distance is undefined."""
    try:
        return find_neighbours(study.data, study.space(setting), study.place_of_row(scene.row), scene.count)
    except InputError as refusal:
        if refusal.key != "errors.zero_vector":
            raise
        return None


def cells_of(values: Iterable[Any]) -> list[str | float | None]:
    """Turn a column's values into those of a `data_table`."""
    return [
        None if pd.isna(value) else shortened(value, _CELL_LENGTH) if isinstance(value, str) else float(value)
        for value in values
    ]


def as_csv(name: str, table: pd.DataFrame) -> Download:
    return Download(f"{name}.csv", to_csv(table).decode())
