"""Pixel distance against a learned one."""

from core.images.photos import (
    Picture,
    album,
    by_embedding,
    by_pixels,
    nearest_of_same_kind,
    pixel_distance,
    ranking,
)
from ui.lessons.perception.figures import draggable, gap_picture, photo, picker, ranked, thumbnails, title
from ui.lessons.perception.scene import Perception
from ui.lessons.perception.tiny import draw_tiny
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import look_of
from ui.stage.text import equals, t, tex

PIXELS, LEARNED = look_of("euclidean").tone, look_of("cosine").tone
BRIGHTNESS_STOPS = tuple(step / 50 for step in range(-35, 36))

Pictures = dict[str, Picture]


def nearer(to_b: float | None, to_c: float | None) -> str:
    if to_b is None or to_c is None:
        return "—"
    return t("perception.tie") if to_b == to_c else "B" if to_b < to_c else "C"


def l2_formula(name: str, gap: float) -> str:
    return rf"\|A-{name}\|_2=\sqrt{{{tex(gap**2, 1)}}}{equals(gap, 1)}"


def rankings(a: Picture, pictures: Pictures, context: Context) -> list[w.View]:
    lists = []
    for name, measure, decimals in (("pixels", by_pixels, 1), ("embedding", by_embedding, 3)):
        if order := ranking(a, pictures.values(), measure):
            heading = t(f"perception.ranked_{name}", hits=nearest_of_same_kind(measure), count=len(album()))
            lists.append(ranked(heading, a, order, decimals, context))
    return lists


def three(scene: Perception, chosen: Pictures, pictures: Pictures, context: Context) -> w.Stage:
    a, b, c = chosen.values()
    pixels, learned = [by_pixels(a, b), by_pixels(a, c)], [by_embedding(a, b), by_embedding(a, c)]
    # When a class guesses, the lecturer's Reveal stands in for the visitor's own guess.
    is_open = bool(scene.guess) or context.guessing
    numbers = [
        w.readout(
            f"{name}_{place}",
            t(f"perception.{name}", other=place.upper()),
            "?" if not is_open else "—" if gap is None else f"{gap:.{decimals}f}",
            tone,
        )
        for name, gaps, decimals, tone in (("pixels", pixels, 1, PIXELS), ("embedding", learned, 3, LEARNED))
        for place, gap in zip("bc", gaps, strict=True)
    ]
    photos = w.row(
        *(
            w.column(picker(place, one, pictures, context), photo(one.large, title(one), context))
            for place, one in chosen.items()
        ),
        stacks=False,
    )
    guess = w.choice("guess", scene.guess, t("perception.guess"), {"b": "B", "c": "C"})
    side: list[w.View | None] = [w.readouts(*numbers), guess]
    below, formulas = [thumbnails(pictures, context)], []
    if is_open:
        picks = {"pixels": nearer(*pixels), "embedding": nearer(*learned)}
        gaps = [gap_picture(a.pixels, one.pixels, f"|A − {name}|") for name, one in (("B", b), ("C", c))]
        side += [
            w.note(t("perception.verdict", guess=scene.guess.upper(), **picks)) if scene.guess else None,
            w.el("div", "photo-gaps answer", w.gallery(gaps, 2), data_part="beside"),
        ]
        below, formulas = (
            rankings(a, pictures, context),
            [l2_formula("B", pixels[0]), l2_formula("C", pixels[1])],
        )
    side.append(w.caption(t("perception.pixels_only")) if None in learned else None)
    return w.Stage([w.el("div", "column photo-trio", photos, *below)], side, formulas)


def alter(scene: Perception, chosen: Pictures, pictures: Pictures, context: Context) -> w.Stage:
    a, c = chosen["a"], chosen["c"]
    changed = scene.alter(a.pixels)
    own, other = pixel_distance(a.pixels, changed), by_pixels(a, c)
    gaps = [gap for _, gap in ranking(a, pictures.values(), by_pixels)]
    stills = [
        (photo(a.small, title(a), context), "A"),
        (photo(c.small, title(c), context), "C"),
        gap_picture(a.pixels, changed, "|A − A′|"),
        gap_picture(a.pixels, c.pixels, "|A − C|"),
    ]
    moved = w.caption(t("perception.moved", right=scene.shift[0], up=scene.shift[1]))
    pickers = (
        w.row(picker("a", a, pictures, context), picker("c", c, pictures, context), stacks=False)
        if context.shows("a") or context.shows("c")
        else None
    )
    photos = w.el("div", "photo-sides", draggable(scene, changed), w.gallery(stills, 2))
    undo = w.button(t("perception.restore"), edits={"shift": (0, 0), "brighter": 0, "mirror": False})
    return w.Stage(
        [w.el("div", "column photo-pair", pickers, photos, moved)],
        [
            w.readouts(
                w.readout("own", t("perception.pixels", other="A′"), f"{own:.1f}", "orange"),
                w.readout("other", t("perception.pixels", other="C"), f"{other:.1f}", PIXELS),
            ),
            w.slider("brighter", scene.brighter, t("perception.brighter"), BRIGHTNESS_STOPS, tone="orange"),
            w.wrap(w.toggle("mirror", scene.mirror, t("perception.mirror")), w.tools(undo)),
            w.note(t("perception.overtaken", nearer=sum(gap < own for gap in gaps), count=len(gaps))),
            w.note(t("perception.further"), "orange") if own > other and a is not c else None,
            w.caption(t("perception.altered_only")),
        ],
        [l2_formula("A'", own), l2_formula("C", other)],
    )


def draw(scene: Perception, context: Context) -> w.Stage:
    pictures, opening = album() | (context.upload or {}), Perception()
    names = {place: getattr(scene, place) for place in "abc"}
    chosen = {place: pictures.get(name) or pictures[getattr(opening, place)] for place, name in names.items()}
    draw_photos = three if scene.mode == "three" else alter
    shown = draw_tiny(scene) if scene.mode == "tiny" else draw_photos(scene, chosen, pictures, context)
    modes = {mode: t(f"perception.mode_{mode}") for mode in ("three", "alter", "tiny")}
    missing = (
        None if set(names.values()) <= pictures.keys() else w.note(t("perception.missing"), answer=False)
    )
    side = [w.choice("mode", scene.mode, t("perception.mode"), modes, bare=True), *shown.side, missing]
    return w.Stage(shown.picture, side, shown.formulas)
