"""Arrows compared by direction and by position."""

import numpy as np

from core import InputError
from core.geometry.angles import Comparison, compare, normalised, read_vector
from core.inputs import Floats
from ui.lessons.cosine.figures import ANGLE, GAP, Pair, arrows, is_about_dot, name_of, typed
from ui.lessons.cosine.scene import Cosine, pairs_among
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import equals, explain, listed, number, t, tex


def vectors_of(scene: Cosine) -> tuple[list[Floats], w.View | None]:
    """The vectors up to the first that cannot be used, and what is wrong with that one."""
    if scene.mode == "arrows":
        return list(np.array(scene.arrows)), None
    vectors: list[Floats] = []
    for text in scene.typed if scene.typed[2].strip() else scene.typed[:2]:
        try:
            vector = read_vector(text)
            if vectors and len(vector) != len(vectors[0]):
                raise InputError("errors.lengths", first=len(vectors[0]), second=len(vector))
        except InputError as error:
            return vectors, w.problem(
                InputError("cosine.error.in", index=len(vectors) + 1, why=explain(error))
            )
        vectors.append(vector)
    return vectors, None


def shown(value: float | None, decimals: int = 4) -> str:
    return "—" if value is None else number(value, decimals)


def numbers(found: Comparison | None) -> list[w.View]:
    dot, lengths, l2, cosine, degrees = found or (None, (None, None), None, None, None)
    return [
        w.readouts(
            w.readout("cosine", t("cosine.similarity"), shown(cosine), ANGLE.tone),
            w.readout(
                "angle", t("cosine.angle"), shown(degrees, 2) + ("" if degrees is None else "°"), ANGLE
            ),
            w.readout(
                "distance", t("cosine.distance"), shown(None if cosine is None else 1 - cosine), ANGLE.tone
            ),
            w.readout("l2", t("cosine.l2"), shown(l2), GAP),
        ),
        w.part(
            "dot",
            w.table(
                [],
                [
                    [t("cosine.dot"), w.Cell(shown(dot), readout="dot")],
                    [t("cosine.lengths"), w.Cell(listed(map(shown, lengths)), readout="lengths")],
                ],
            ),
        ),
    ]


def all_pairs(scene: Cosine, found: dict[Pair, Comparison], chosen: Pair) -> w.View:
    rows: list[list[w.View | str | w.Cell]] = [
        [
            w.button(f"{name_of(scene, i)} – {name_of(scene, j)}", edits={"pair": position}),
            w.Cell(
                shown(each.cosine), ANGLE.tone, 0.3 * ((i, j) == chosen), readout=f"cosine_{i + 1}{j + 1}"
            ),
            w.Cell(shown(each.l2), GAP.tone, 0.3 * ((i, j) == chosen), readout=f"l2_{i + 1}{j + 1}"),
        ]
        for position, ((i, j), each) in enumerate(found.items())
    ]
    return w.part("table", w.table([t("cosine.pair"), "cos θ", "L2"], rows))


def formulas(
    vectors: list[Floats], pair: Pair, found: Comparison, on_circle: bool, is_dot_only: bool
) -> list[str]:
    (a, b), (u, v) = (vectors[index] for index in pair), (f"v_{index + 1}" for index in pair)
    terms = [rf"{tex(x, bracket=True)}\cdot{tex(y, bracket=True)}" for x, y in zip(a[:2], b[:2], strict=True)]
    if is_dot_only:
        terms = [
            rf"\textcolor{{{tone}}}{{{term}}}" for tone, term in zip(("green", "purple"), terms, strict=False)
        ]
    products = "+".join([*terms, r"\cdots"] if len(a) > 2 else terms)
    lines = [rf"{u}\cdot {v}={products}{equals(found.dot)}"]
    if found.cosine is None or is_dot_only:
        return lines
    if on_circle:
        chord = rf"L_2^2=2-2\cos\theta=2-2\cdot{tex(found.cosine, bracket=True)}{equals(found.l2**2)}"
        return [rf"\cos\theta={u}\cdot {v}{equals(found.cosine)}", chord]
    lengths = r"\cdot".join(map(tex, found.lengths))
    fraction = rf"\frac{{{u}\cdot {v}}}{{\|{u}\|\|{v}\|}}=\frac{{{tex(found.dot)}}}{{{lengths}}}"
    return [*lines, rf"\cos\theta={fraction}{equals(found.cosine)}"]


def draw(scene: Cosine, context: Context) -> w.Stage:
    vectors, fault = vectors_of(scene)
    if scene.normalise:
        vectors = [normalised(vector) for vector in vectors]
    found = {(i, j): compare(vectors[i], vectors[j]) for i, j in pairs_among(len(vectors))}
    pair = list(found)[scene.pair] if scene.pair < len(found) else (0, 1)
    is_drawn = scene.mode == "arrows"
    hint = "cosine.add_hint" if is_drawn else "cosine.type_hint"
    return w.Stage(
        picture=[arrows(scene, vectors, pair, found[pair], context)]
        if is_drawn
        else typed(scene, vectors, pair, found.get(pair), context),
        side=[
            w.choice(
                "mode",
                scene.mode,
                t("cosine.mode"),
                {m: t(f"cosine.{m}") for m in ("arrows", "typed")},
                bare=True,
            ),
            *numbers(found.get(pair)),
            w.toggle("normalise", scene.normalise, t("cosine.normalise")),
            all_pairs(scene, found, pair) if len(found) > 1 else w.caption(t(hint)),
            fault,
            None if all(vector.any() for vector in vectors) else w.problem(InputError("errors.zero_vector")),
            w.caption(t("cosine.illustrative"), None)
            if not is_drawn and name_of(scene, pair[0]) != f"v{pair[0] + 1}"
            else None,
        ],
        formulas=formulas(vectors, pair, found[pair], scene.normalise, is_about_dot(context))
        if found
        else (),
        options=[w.toggle("snap", scene.snap, t("app.snap")) if is_drawn and not scene.normalise else None],
    )
