from core import datasets
from core.distances.concentration import POINTS, TRIALS
from core.knn.noise_features import FOLDS, NOISE_COUNTS, K
from ui.lessons.dimensions.scene import Dimensions
from ui.stage.lesson import Context
from ui.stage.text import literal


def snippet(scene: Dimensions, context: Context) -> str:
    if scene.mode == "share":
        return f"""
useful, useless, dropped = {scene.useful}, {scene.useless}, {scene.dropped}
kept = max(useless - dropped, 0)
print(f"share: {{useful / (useful + kept):.1%}}")
"""
    if scene.mode == "random":
        return f"""
import numpy as np

d, p, trials, count = {scene.d}, {literal(scene.p)}, {TRIALS}, {POINTS}
points = np.random.RandomState({scene.seed}).random_sample((d, trials, 1 + count))
query, others = points[:, :, :1], points[:, :, 1:]

distances = np.linalg.norm(others - query, p, axis=0)
print("contrast:", np.median(distances.max(axis=1) / distances.min(axis=1)))
"""
    data = datasets.load(scene.table)
    return f"""
import numpy as np

X = np.array({literal(data.X)})
labels = np.array({literal(data.labels)})
random = np.random.RandomState({scene.seed})
folds = np.argsort(np.lexsort((random.random_sample(len(X)), labels))) % {FOLDS}
X = np.hstack([X, random.standard_normal((len(X), {NOISE_COUNTS[-1]}))[:, :{scene.noise}]])

right = 0
for row, label, fold in zip(X, labels, folds):
    known = folds != fold
    gaps = np.linalg.norm((X[known] - row) / X[known].std(axis=0), axis=1)
    votes = list(labels[known][np.argsort(gaps)[:{K}]])
    right += max(votes, key=votes.count) == label
print(f"none: {{right / len(X):.1%}}")
"""
