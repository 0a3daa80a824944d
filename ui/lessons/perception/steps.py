from core.images.photos import album, by_embedding, by_pixels, nearest_of_same_kind, pixel_distance
from core.images.reader import MAX_JPEG_MEGAPIXELS, MAX_MEGABYTES, MAX_MEGAPIXELS
from ui.lessons.perception.checks import deal_mirrored, deal_pictures, work_out_embeddings, work_out_pictures
from ui.lessons.perception.scene import UPLOAD_SLOTS, Perception
from ui.lessons.perception.tiny import work_out_squares
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Choice,
    Figures,
    Number,
    Step,
    Task,
    lowest,
    versus,
)


def _gaps(scene: Perception) -> dict[str, float]:
    photo, rival = album()[scene.a], album()[scene.c]
    return {"own": pixel_distance(photo.pixels, scene.alter(photo.pixels)), "other": by_pixels(photo, rival)}


def _is_bundled(scene: Perception) -> bool:
    return {scene.a, scene.b, scene.c} <= album().keys()


def _shifted_past(scene: Perception) -> bool:
    if (
        scene.mode != "alter"
        or scene.brighter
        or scene.mirror
        or scene.a == scene.c
        or not _is_bundled(scene)
    ):
        return False
    gaps = _gaps(scene)
    return gaps["own"] > gaps["other"]


def _three(scene: Perception) -> dict[str, float]:
    a, others = album()[scene.a], {"b": album()[scene.b], "c": album()[scene.c]}
    measures = {"pixels": by_pixels, "embedding": by_embedding}
    return {
        f"{name}_{place}": by(a, other) or 0
        for name, by in measures.items()
        for place, other in others.items()
    }


def _disagree(scene: Perception) -> bool:
    if scene.mode != "three" or not _is_bundled(scene):
        return False
    found = _three(scene)
    return (found["pixels_b"] - found["pixels_c"]) * (found["embedding_b"] - found["embedding_c"]) < 0


def _hits(_: Perception) -> Figures:
    return {
        "count": len(album()),
        "by_pixels": nearest_of_same_kind(by_pixels),
        "by_embedding": nearest_of_same_kind(by_embedding),
    }


_PEOPLE = Perception(a="person_cameraman", b="person_musicians", c="dog_shepherd")
_ALTER = Perception(mode="alter")
_NEARER = versus("own", "other", ("itself", "level", "dog"))

LESSON = Lesson(
    "perception",
    Perception,
    {
        "people": Step(_PEOPLE, "pixels_b pixels_c", lowest(B="pixels_b", C="pixels_c"), is_guess=True),
        "pixels": Step(
            Perception(mode="tiny"),
            "tiny hints",
            figures=work_out_squares,
            live=True,
            formula=r"\textcolor{blue}{d}=\sqrt{\sum_i(\textcolor{green}{a_i}-\textcolor{orange}{b_i})^2}",
        ),
        "perceived": Step(_PEOPLE.but(mode="alter", mirror=True), "own other", live=True),
        "shift": Step(_ALTER, "own other", Task(_shifted_past, free="shift"), {"shift": (60, 0)}, live=True),
        "network": Step(
            _PEOPLE,
            "embedding_b embedding_c",
            figures=_hits,
            formula=r"\textcolor{red}{d}=1-\frac{u\cdot v}{\|u\|\,\|v\|}",
        ),
        "four": Step(
            deal_pictures,
            "tiny",
            Number("tiny", ("squared", "summed", "differing", "totals")),
            figures=work_out_pictures,
            varies=True,
        ),
        "mirrored": Step(
            deal_mirrored,
            "",
            Number("answer", ("similarity", "tiny", "straight", "undivided")),
            figures=work_out_embeddings,
            varies=True,
        ),
        "recap": Step(Perception(), "ranks"),
        "brighten": Step(_ALTER, "own other brighter", _NEARER, {"brighter": 0.6}),
        "embedding": Step(
            Perception(),
            "embedding_b embedding_c ranks",
            lowest(B="embedding_b", C="embedding_c"),
            figures=_hits,
        ),
        "why": Step(
            Perception(),
            "pixels_b pixels_c embedding_b embedding_c",
            Choice(("formula", "coordinates", "size"), "coordinates"),
            {"mode": "three"},
        ),
        "mirror": Step(_ALTER, "own other mirror", _NEARER, {"mirror": True}),
        "disagree": Step(
            Perception(a="cat_chelsea", b="cat_kitten", c="rocket_shuttle", guess="b"),
            "pixels_b pixels_c embedding_b embedding_c c ranks",
            Task(_disagree, free="c guess"),
            {"c": "dog_golden"},
        ),
        "guess": Step(Perception(), "pixels_b pixels_c", lowest(B="pixels_b", C="pixels_c"), is_guess=True),
    },
    file_limits={
        "size": MAX_MEGABYTES,
        "jpeg": MAX_JPEG_MEGAPIXELS,
        "other": MAX_MEGAPIXELS,
        "count": len(UPLOAD_SLOTS),
    },
)
