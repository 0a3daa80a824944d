from ui.lessons.knn.scene import Knn, class_name
from ui.stage.lesson import Context
from ui.stage.snippets import distance_function
from ui.stage.text import literal

_MEAN = 'print("guess:", np.average(labels, weights=votes))'
_VOTE = """nearest_first = labels[np.lexsort((labels, gaps))]
print("guess:", max(nearest_first, key=lambda label: votes[labels == label].sum().round(9)))"""


def snippet(scene: Knn, context: Context) -> str:
    model = scene.model(scene.measure)
    model.guess(scene.q)  # refuses what cannot be measured
    labels = model.labels if scene.regression else [class_name(scene, label) for label in model.labels]
    weighting = (
        "votes = votes * (gaps == 0) if (gaps == 0).any() else votes / gaps\n" if scene.weighted else ""
    )
    guess = _MEAN if scene.regression else _VOTE
    return f"""
{distance_function(scene.measure)}
points = np.array({literal(model.points)})
labels = np.array({literal(labels)})
q, k = np.array({literal(scene.q)}), {model.k}

gaps = np.array([d(q, point) for point in points]).round(9)
inside, tied = gaps < np.sort(gaps)[k - 1], gaps == np.sort(gaps)[k - 1]
votes = inside + tied * (k - inside.sum()) / tied.sum()
{weighting}{guess}
"""
