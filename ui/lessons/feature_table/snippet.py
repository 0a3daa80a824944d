import numpy as np

from core.distances.feature_table import canonical, feature_scores
from core.typed import typed_number
from ui.lessons.feature_table.scene import FeatureTable
from ui.lessons.feature_table.sheet import Sheet
from ui.stage.lesson import Context
from ui.stage.text import literal


def snippet(scene: FeatureTable, context: Context) -> str:
    sheet = Sheet.of(scene, context.language)
    rows = []
    for feature in sheet.features:
        feature_scores(feature)  # refuses a word among numbers
        cells, span = [canonical(cell) for cell in feature.cells], None
        pair: list[str | float] = [cells[index] for index in sheet.pair]
        if feature.numeric and all(pair):
            span = np.ptp([typed_number(cell) for cell in cells if cell]) or 1
            pair = [typed_number(cells[index]) for index in sheet.pair]
        rows.append(f"    {literal([feature.name, *pair, feature.weight, span])},\n")
    return f"""
features = [
{"".join(rows)}]

total = 0
for name, first, second, weight, span in features:
    score = abs(first - second) / span if span else first != second
    total += weight * score
print("distance:", total)
"""
