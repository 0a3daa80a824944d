from core.datasets import load
from ui.lessons.pca.scene import Pca
from ui.stage.lesson import Context
from ui.stage.text import literal


def snippet(scene: Pca, context: Context) -> str:
    if scene.data == "cloud":
        return f"""
import numpy as np

points = np.array({literal(scene.points)})
angle = np.radians({literal(scene.angle)})

S = np.cov(points.T)
u = np.array([np.cos(angle), np.sin(angle)])
print("along:", u @ S @ u)
print("most:", np.linalg.eigvalsh(S).max())
"""
    scaling = " / X.std(axis=0)" if scene.standardise else ""
    return f"""
import numpy as np

X = np.array({literal(load(scene.data).X)})

X = (X - X.mean(axis=0)){scaling}
variances, axes = np.linalg.eigh(np.cov(X.T))
largest_first = variances[::-1]
print(f"kept: {{largest_first[:{scene.kept}].sum() / variances.sum():.2%}}")
"""
