from ui.lessons.axioms.scene import NAMES, Axioms
from ui.stage.lesson import Context
from ui.stage.snippets import distance_function
from ui.stage.text import literal


def snippet(scene: Axioms, context: Context) -> str:
    start, via, end = (NAMES[index] for index in scene.check.verdicts["triangle"][1])
    return f"""
{distance_function(scene.measure)}
A, B, C = np.array({literal(scene.points)}, dtype=float)
print("direct:", d({start}, {end}))
print("detour:", d({start}, {via}) + d({via}, {end}))
"""
