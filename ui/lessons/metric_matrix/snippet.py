from core.geometry.inner_product import definiteness
from ui.lessons.metric_matrix.scene import MetricMatrix
from ui.stage.lesson import Context
from ui.stage.text import literal


def snippet(scene: MetricMatrix, context: Context) -> str:
    if scene.mode == "weights":
        (a, c), (_, b) = scene.matrix
        root = (
            'print("length_v:", square**0.5)'
            if definiteness(scene.arrows[2]) == "positive"
            else "print(square)"
        )
        return f"""
a, b, c = {literal((a, b, c))}
x, y = {literal(scene.tip_v)}

square = a * x**2 + b * y**2 + 2 * c * x * y
{root}
"""
    if scene.mode == "products":
        return f"""
cloud = {literal(scene.points)}
n = len(cloud)
mean_x, mean_y = (sum(column) / n for column in zip(*cloud))

products = [(x - mean_x) * (y - mean_y) for x, y in cloud]
print("covariance:", sum(products) / (n - 1))
"""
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
