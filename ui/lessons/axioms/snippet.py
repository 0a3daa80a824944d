from ui.lessons.axioms.scene import NAMES, Axioms
from ui.stage.lesson import Context
from ui.stage.snippets import distance_function
from ui.stage.text import literal

_PRINTS = {
    "non_negativity": 'print("ruler:", dist(A, B))\nprint("rise:", B[1] - A[1])',
    "identity": 'print("ruler:", dist(A, B))\nprint("gap:", abs(B[1] - A[1]))',
    "symmetry": 'print("there:", dist(A, B) + max(B[1] - A[1], 0))\n'
    'print("back:", dist(B, A) + max(A[1] - B[1], 0))',
    "bounds": 'print("least:", abs(dist(A, B) - dist(B, C)))\nprint("greatest:", dist(A, B) + dist(B, C))',
}


def snippet(scene: Axioms, context: Context) -> str:
    if scene.mode in _PRINTS:
        return f"from math import dist\n\nA, B, C = {literal(scene.points)}\n{_PRINTS[scene.mode]}"
    if scene.mode == "table":
        return f"""
d = {literal(scene.given)}
A, B, C = 0, 1, 2
print("direct:", d[A][C])
print("via:", d[A][B] + d[B][C])
"""
    way = (0, 1, 2) if scene.mode == "triangle" else scene.check.verdicts["triangle"][1]
    start, via, end = (NAMES[index] for index in way)
    return f"""
{distance_function(scene.measure)}
A, B, C = np.array({literal(scene.points)}, dtype=float)
print("direct:", d({start}, {end}))
print("detour:", d({start}, {via}) + d({via}, {end}))
"""
