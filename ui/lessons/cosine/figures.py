"""The pictures of the cosine page: arrows to drag, and typed vectors laid flat."""

import numpy as np

from core.geometry.angles import Comparison, laid_flat
from core.inputs import Floats
from ui.lessons.cosine.scene import HANDOUT_WORDS, MAX_ARROWS, MAX_TYPED, Cosine
from ui.stage import widgets as w
from ui.stage.palette import Tone, look_of
from ui.stage.text import t
from ui.stage.widgets.angles import angle_mark, arc

ANGLE, GAP = look_of("cosine"), look_of("euclidean")
Pair = tuple[int, int]


def name_of(scene: Cosine, index: int) -> str:
    if scene.taste and scene.mode == "arrows":
        return t("cosine.film", letter="ABC"[index - 1]) if index else t("cosine.viewer")
    words = {text: word for word, text in HANDOUT_WORDS.items()}
    is_word = scene.mode == "typed" and scene.typed[index] in words
    return t(f"cosine.{words[scene.typed[index]]}") if is_word else f"v{index + 1}"


def marks(a: Floats, b: Floats, found: Comparison, reach: float, on_circle: bool) -> list[w.Shape | None]:
    return [
        w.line(arc(1), "muted", width=1.2) if on_circle else None,
        *(angle_mark(a, b, found.degrees, 0.2 * reach, ANGLE.tone) if found.degrees is not None else ()),
    ]


def arrows(scene: Cosine, vectors: list[Floats], pair: Pair, found: Comparison, is_hidden: bool) -> w.View:
    reach = 1.25 if scene.normalise else 9
    shapes = marks(vectors[pair[0]], vectors[pair[1]], found, reach, scene.normalise)
    shapes.append(w.line([name_of(scene, index) for index in pair], GAP.tone, width=3))
    is_even = is_hidden and len(vectors) > 2  # a pair that stood out would be a clue
    shapes, handles = [] if is_even else shapes, []
    for index, tip in enumerate(vectors):
        name = name_of(scene, index)
        is_strong = is_even or index in pair
        tone: Tone = "ink" if is_strong else "muted"
        shapes.append(w.line([(0, 0), name], tone, width=3 if is_strong else 1.5, arrow=True))
        handles.append(
            w.handle(
                name,
                tip,
                None if scene.normalise else f"arrows.{index}",
                move=("turn", index),
                circle=(0, 0, 1) if scene.normalise else None,
                tone=tone,
                hollow=True,
                offset=(1.1 if tip[0] >= 0 else -1.1, 0.7 if index % 2 else -0.6),
                remove=("remove", index) if len(vectors) > 2 else None,
            )
        )
    window = (-reach, reach, -reach if scene.normalise else -5, reach)
    add = "add" if len(vectors) < MAX_ARROWS else None
    snap = int(scene.snap and not scene.normalise)
    titles = (t("cosine.action"), t("cosine.romance")) if scene.taste else ("", "")
    if scene.taste:
        window = (-0.1 * reach, reach, -0.1 * reach, reach)
    return w.plane("arrows", t("cosine.picture"), window, shapes, handles, snap=snap, add=add, titles=titles)


def typed(scene: Cosine, pair: Pair, found: Comparison | None) -> list[w.View]:
    shapes, tips, reach = [], np.zeros((2, 2)), 1.0
    if found:
        tips, reach = laid_flat(found), max(found.lengths) or 1
        shapes = [*marks(tips[0], tips[1], found, reach, scene.normalise), w.line(tips, GAP.tone, width=3)]
        for index, tip, offset in zip(pair, tips, ((2.2, 0.5), (0, 1.1)), strict=True):
            shapes.append(w.line(np.array([(0, 0), tip]), width=3, arrow=True))
            shapes.append(w.label(tip, name_of(scene, index), offset=offset))
    (left, _), (right, top), margin = tips.min(axis=0), tips.max(axis=0), 0.2 * reach
    window = (min(left, 0) - margin, right + margin, -margin, top + margin)
    return [
        *(
            w.text_box(f"typed.{i}", text, name_of(scene, i), limit=MAX_TYPED, code=True)
            for i, text in enumerate(scene.typed)
        ),
        w.answer(w.plane("flat", t("cosine.flat"), window, shapes), w.caption(t("cosine.flat"), None)),
    ]
