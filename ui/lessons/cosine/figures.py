"""The pictures of the cosine page: arrows to drag, and typed vectors laid flat."""

import numpy as np

from core.geometry.angles import Comparison, compare, laid_flat
from core.inputs import Floats
from ui.lessons.cosine.scene import HANDOUT_WORDS, MAX_ARROWS, MAX_TYPED, Cosine
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import Tone, look_of
from ui.stage.text import number, t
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


def is_about_dot(context: Context) -> bool:
    """Tell whether a step shows the dot product alone, with no angle yet."""
    return context.shows("dot") and not context.shows("cosine")


def _mark_coordinates(name: str, tip: Floats) -> list[w.Shape | None]:
    """Draw a tip's two coordinates, in the colours of their terms of the dot product."""
    return [
        w.line([(0, name), name], "green", "dashed"),
        w.line([(name, 0), name], "purple", "dashed"),
        w.label((0, name), number(tip[0], 2), "green", towards=name, offset=(0, 0.6)),
        w.label((name, 0), number(tip[1], 2), "purple", towards=name, offset=(0.4, 0), align="start"),
    ]


def arrows(scene: Cosine, vectors: list[Floats], pair: Pair, found: Comparison, context: Context) -> w.View:
    reach = 1.25 if scene.normalise else 9
    shapes = marks(vectors[pair[0]], vectors[pair[1]], found, reach, scene.normalise)
    if context.shows("l2") or context.shows("table"):
        shapes.append(w.line([name_of(scene, index) for index in pair], GAP.tone, width=3))
    if is_about_dot(context):
        shapes = [mark for index in pair for mark in _mark_coordinates(name_of(scene, index), vectors[index])]
    is_even = context.hidden and len(vectors) > 2  # a pair that stood out would be a clue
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


def typed(
    scene: Cosine, vectors: list[Floats], pair: Pair, found: Comparison | None, context: Context
) -> list[w.View]:
    """Lay the pair flat. A third vector seldom lies in their plane, so only its angle to the first holds."""
    shapes, tips, reach = [], np.zeros((2, 2)), 1.0
    order = [*pair, *(index for index in range(len(vectors)) if index not in pair)]
    if found:
        others = (laid_flat(compare(vectors[pair[0]], vectors[index]))[1] for index in order[2:])
        tips = np.array([*laid_flat(found), *others])
        reach = np.hypot(*tips.T).max() or 1
        shapes = marks(tips[0], tips[1], found, reach, scene.normalise)
        shapes.append(
            w.line(tips[:2], GAP.tone, width=3) if context.shows("l2") or context.shows("table") else None
        )
        for index, tip in zip(order, tips, strict=True):
            tone: Tone = "ink" if index in pair else "muted"
            offset = (0, -0.9) if index == pair[0] else (0, 0.9)
            shapes.append(w.line(np.array([(0, 0), tip]), tone, width=3 if index in pair else 2, arrow=True))
            shapes.append(w.label(tip, name_of(scene, index), tone, offset=offset))
    (left, _), (right, top), margin = tips.min(axis=0), tips.max(axis=0), 0.2 * reach
    window = (min(left, 0) - margin, right + margin, -margin, top + margin)
    words = t("cosine.flat")
    if len(tips) > 2:
        words = t("cosine.fanned", name=name_of(scene, pair[0]))
    boxes = [
        w.text_box(f"typed.{i}", text, name_of(scene, i), limit=MAX_TYPED, code=True)
        for i, text in enumerate(scene.typed)
    ]
    picture = w.answer(w.plane("flat", words, window, shapes), w.caption(words, None))
    # On a phone, a step's panel would cover a picture that came after the boxes.
    return [picture, *boxes] if context.guessing else [*boxes, picture]
