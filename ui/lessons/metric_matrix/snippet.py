from core.geometry.inner_product import definiteness
from ui.lessons.metric_matrix.scene import MetricMatrix
from ui.stage.lesson import Context
from ui.stage.text import literal


def snippet(scene: MetricMatrix, context: Context) -> str:
    if scene.mode != "matrix":
        return f"""
import numpy as np

cloud = np.array({literal(scene.points)})
gap = np.array({literal(scene.p)}) - cloud.mean(axis=0)

A = np.linalg.pinv(np.cov(cloud.T))
print("euclidean_p:", np.sqrt(gap @ gap))
print("mahalanobis_p:", np.sqrt(gap @ A @ gap))
"""
    u, v, A = scene.arrows
    lengths = """
length_u, length_v = np.sqrt(u @ A @ u), np.sqrt(v @ A @ v)
print("length_u:", length_u)
print("angle:", np.degrees(np.arccos(np.clip(u @ A @ v / (length_u * length_v), -1, 1))))
"""
    return f"""
import numpy as np

A = np.array({literal(A)})
u, v = np.array({literal([u, v])})

print("inner:", u @ A @ v){lengths if definiteness(A) == "positive" and u.any() and v.any() else ""}
"""
