"""The table as CSV. docs/formats.md describes the file."""

import csv
import io
from contextlib import suppress

import pandas as pd

from core.assets import template
from core.cells import unguarded
from core.tables import to_csv
from core.typed import typed_number
from ui.lessons.feature_table.scene import FeatureTable

Rows = list[list[str]]

_SETTINGS = ["[weight]", "[numeric]"]


def exported(scene: FeatureTable, language: str) -> bytes:
    rows = scene.rows(language)
    rows[0][0] = rows[0][0] or template(language, "feature_table.name")
    features = scene.features(language)
    is_plain = all(feature.weight == 1 and not feature.numeric for feature in features)
    if not is_plain or _has_settings(rows) or not own_rows(_written(rows)):
        weights = (repr(float(feature.weight)).removesuffix(".0") for feature in features)
        rows += [[_SETTINGS[0], *weights], [_SETTINGS[1], *(str(int(each.numeric)) for each in features)]]
    return _written(rows)


def own_rows(data: bytes) -> Rows | None:
    """Every cell of a file that `exported` wrote, in which nothing is a title, a total or an empty row."""
    with suppress(UnicodeError, csv.Error):
        lines = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
        rows = [list(map(unguarded, cells)) for cells in lines]
        if len(set(map(len, rows))) == 1 and len(rows[0]) > 1 and _written(rows) == data:
            corners = (template(language, "feature_table.name") for language in ("en", "zh"))
            return rows if rows[0][0] in corners or _has_settings(rows) else None
    return None


def imported(rows: Rows) -> FeatureTable:
    if not _has_settings(rows):
        return FeatureTable().but(cells=rows)
    *cells, (_, *weights), (_, *ticks) = rows
    return FeatureTable().but(
        cells=cells,
        weights=[typed_number(weight or "1") for weight in weights],
        numeric=[place for place, tick in enumerate(ticks) if typed_number(tick or "0")],
    )


def _has_settings(rows: Rows) -> bool:
    return [row[0] for row in rows[-2:]] == _SETTINGS


def _written(rows: Rows) -> bytes:
    return to_csv(pd.DataFrame(rows[1:], columns=rows[0]))
