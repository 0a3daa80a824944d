from core import InputError
from core.geometry.angles import normalised
from ui.lessons.cosine.scene import Cosine, pairs_among
from ui.lessons.cosine.view import vectors_of
from ui.stage.lesson import Context
from ui.stage.snippets import COSINE
from ui.stage.text import literal


def snippet(scene: Cosine, context: Context) -> str:
    vectors, _ = vectors_of(scene)
    if not (pairs := pairs_among(len(vectors))):
        raise InputError("app.python.mend")
    a, b = (vectors[index] for index in pairs[scene.pair if scene.pair < len(pairs) else 0])
    if not (a.any() and b.any()):
        raise InputError("errors.zero_vector")
    if scene.normalise:
        a, b = normalised(a), normalised(b)
    return f"""
a = {literal(a, 8)}
b = {literal(b, 8)}

{COSINE}print("dot:", dot(a, b))
print("cosine:", cosine)
print("distance:", 1 - cosine)
"""
