from core.images.photos import album, by_embedding, by_pixels, pixel_distance
from ui.lessons.perception.scene import Perception
from ui.stage.lesson import Lesson, Task
from ui.stage.text import number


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
    if scene.mode != "three" or not scene.guess or not _is_bundled(scene):
        return False
    found = _three(scene)
    return (found["pixels_b"] - found["pixels_c"]) * (found["embedding_b"] - found["embedding_c"]) < 0


_CATS = Perception(a="cat_chelsea", b="cat_kitten", c="rocket_shuttle", guess="b")

LESSON = Lesson(
    "perception",
    Perception,
    presets={
        "guess": Perception(),
        "revealed": Perception(guess="b"),
        "shift": Perception(mode="alter", shift=(8, 0)),
        "brighten": Perception(mode="alter", brighter=0.5),
        "mirror": Perception(mode="alter", mirror=True),
    },
    exercises=(
        Task(
            "shift",
            start=Perception(mode="alter"),
            check=_shifted_past,
            solution=Perception(mode="alter", shift=(60, 0)),
            figures=lambda scene: (
                {"shift": scene.shift[0]} | {k: number(v, 1) for k, v in _gaps(scene).items()}
            ),
        ),
        Task(
            "disagree",
            start=_CATS,
            check=_disagree,
            solution=_CATS.but(c="dog_golden"),
            figures=lambda scene: {
                k: number(v, 1 if k.startswith("pixels") else 3) for k, v in _three(scene).items()
            },
        ),
    ),
)
