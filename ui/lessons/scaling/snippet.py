from core.knn.unit_effects import scaler_without
from ui.lessons.scaling.scene import Scaling
from ui.stage.lesson import Context
from ui.stage.text import literal


def snippet(scene: Scaling, context: Context) -> str:
    """For Q and its nearest neighbour."""
    nearest = scene.predictions(scene.scaling).nearest_to(scene.row)[0]
    spread = scaler_without(scene.values, scene.row, scene.scaling).spread
    return f"""
q = {literal(scene.data.X[scene.row, scene.columns])}
nearest = {literal(scene.data.X[nearest, scene.columns])}
factors = {literal(scene.factors)}
spreads = {literal(spread, 9)}

gaps = [(x - y) * factor / spread for x, y, factor, spread in zip(q, nearest, factors, spreads)]
print("distance:", sum(gap**2 for gap in gaps) ** 0.5)
"""
