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
