from core.geometry.svm import MAX_STEPS, fit_svm
from ui.lessons.kernels.scene import Kernels
from ui.stage.lesson import Context
from ui.stage.text import literal

_BODIES = {
    "linear": "x @ y",
    "polynomial": "({gamma} * (x @ y) + {r}) ** {degree}",
    "sigmoid": "np.tanh({gamma} * (x @ y) + {r})",
    "gaussian": "np.exp(-{gamma} * np.sum((x - y) ** 2))",
}


def snippet(scene: Kernels, context: Context) -> str:
    if scene.mode == "lift":
        return f"""
points = {literal(scene.labelled)}
height = {literal(scene.height)}

wrong = 0
for x, y, label in points:
    lifted = x**2 + y**2
    wrong += lifted >= height if label == 0 else lifted <= height
print("wrong:", wrong)
"""
    if scene.mode == "shortcut":
        return f"""
a, b = {literal(scene.points[0])}, {literal(scene.points[1])}


def dot(x, y):
    return sum(p * q for p, q in zip(x, y))


def lift(x):
    return [x[0] ** 2, 2**0.5 * x[0] * x[1], x[1] ** 2]


print("lifted:", round(dot(lift(a), lift(b)), 4))
print("kernel:", dot(a, b) ** 2)
"""
    if scene.mode == "bell":
        return f"""
from math import exp

a, b = {literal(scene.points[0])}, {literal(scene.points[1])}
gamma = {literal(scene.gamma)}

squared = sum((p - q) ** 2 for p, q in zip(a, b))
print("kernel:", exp(-gamma * squared))
"""
    body = _BODIES[scene.kernel].format(gamma=literal(scene.gamma), r=literal(scene.r), degree=scene.degree)
    points = scene.points if scene.mode == "gram" else scene.examples[0]
    library = "from sklearn.svm import SVC\n" if scene.mode == "svm" else ""
    start = f"""
import numpy as np
{library}

def K(x, y):
    return {body}


points = np.array({literal(points)}, dtype=float)
gram = np.array([[K(x, y) for y in points] for x in points])
"""
    if scene.mode == "gram":
        return start + 'print("kernel:", gram[0, 1])\nprint("least:", np.linalg.eigvalsh(gram).min())'
    fit_svm(scene.function, *scene.examples, scene.penalty)  # refuses a single class
    return f"""{start}labels = {literal(scene.examples[1])}
machine = SVC(C={literal(scene.penalty)}, kernel="precomputed", max_iter={MAX_STEPS}).fit(gram, labels)
print("support:", len(machine.support_))
"""
