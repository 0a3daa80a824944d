import numpy as np

from core import InputError
from ui.lessons.ratings.scene import Ratings
from ui.stage.lesson import Context
from ui.stage.text import literal

_KEEPING = {
    "zeros": "kept = [(x or 0, y or 0, 1) for x, y in zip(a, b)]",
    "shared": "kept = [(x, y, w) for x, y, w in zip(a, b, weights) if None not in (x, y)]",
    "centred": """mean_a, mean_b = (sum(filter(None, row)) / (len(row) - row.count(None)) for row in (a, b))
kept = [(x - mean_a, y - mean_b, w) for x, y, w in zip(a, b, weights) if None not in (x, y)]""",
}


def snippet(scene: Ratings, context: Context) -> str:
    """For the chosen user and the most similar one."""
    sheet = scene.sheet()
    found = sheet.advice(scene.method).similarity.copy()
    found[sheet.user] = np.nan
    if np.isnan(found).all():
        raise InputError("ratings.undefined")
    pair = sheet.table.ratings[[sheet.user, int(np.nanargmax(found))]]
    rated = ~np.isnan(pair).all(axis=0)
    return f"""
a = {literal(pair[0, rated])}
b = {literal(pair[1, rated])}
weights = {literal(sheet.weights[rated])}

{_KEEPING[scene.method]}
ab = sum(w * x * y for x, y, w in kept)
aa = sum(w * x * x for x, y, w in kept)
bb = sum(w * y * y for x, y, w in kept)
print("similarity:", ab / (aa * bb) ** 0.5)
"""
