import math

from ui.lessons.unit_balls.scene import UnitBalls, crossing_near
from ui.stage.lesson import Context
from ui.stage.text import literal


def snippet(scene: UnitBalls, context: Context) -> str:
    a, b = map(crossing_near, (scene.a, scene.b)) if scene.mode == "streets" else (scene.a, scene.b)
    lines = {
        "l1": "sum(gaps)",
        "l2": "sum(gap**2 for gap in gaps) ** 0.5",
        "linf": "max(gaps)",
        "lp": "max(gaps)" if math.isinf(scene.p) else "sum(gap**p for gap in gaps) ** (1 / p)",
    }
    if scene.mode == "trace":
        b, lines = scene.pen, {"pen": lines[scene.ruler]}
    elif scene.mode == "streets":
        del lines["linf"], lines["lp"]
    settings = f"a = {literal(a)}\nb = {literal(b)}\n" + (
        f"p = {literal(scene.p)}\n" if "lp" in lines else ""
    )
    printing = "\n".join(f'print("{name}:", {code})' for name, code in lines.items())
    return f"{settings}\ngaps = [abs(x - y) for x, y in zip(a, b)]\n{printing}"
