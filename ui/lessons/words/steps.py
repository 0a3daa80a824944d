from core import distance
from core.geometry.words import analogy, surroundings
from ui.lessons.words.scene import NEIGHBOURS, Words
from ui.stage.lesson import Lesson, Task
from ui.stage.text import number


def _first_two(scene: Words) -> list[int]:
    return [scene.known.find(word) for word in scene.words[:2]]


def _similarity(scene: Words) -> float:
    first, second = scene.known.vectors[_first_two(scene)]
    return 1 - distance(first, second, "cosine")


def _ranks(scene: Words) -> dict[str, int]:
    first, second = _first_two(scene)
    around = surroundings(scene.known, first)
    orders = {"cosine": around.by_cosine, "l2": around.by_l2}
    return {name: int((order == second).argmax()) + 1 for name, order in orders.items()}


def _only_by_cosine(scene: Words) -> bool:
    ranks = _ranks(scene)
    return scene.mode == "neighbours" and ranks["cosine"] <= NEIGHBOURS < ranks["l2"]


def _best(scene: Words) -> dict[str, str]:
    rows = [scene.known.find(word) for word in scene.terms]
    found = analogy(scene.known, rows, scene.share)
    best = next(row for row in found if row not in rows)
    return {"word": scene.known.words[best], "cosine": number(found[best], 3)}


_CAPITAL = Words(mode="analogy", terms=("paris", "france", "italy"))

LESSON = Lesson(
    "words",
    Words,
    openings={"zh": Words().examples("zh")},
    presets={
        "fruit": Words(),
        "apple": Words(mode="neighbours"),
        "king": Words(mode="analogy"),
        "fruit_zh": Words().examples("zh"),
        "king_zh": Words(mode="analogy").examples("zh"),
    },
    exercises=(
        Task(
            "opposite",
            start=Words(words=("hot", "piano", "")),
            check=lambda scene: scene.mode == "angles" and 0.7 < _similarity(scene) < 1 - 1e-9,
            solution=Words(words=("hot", "cold", "")),
            figures=lambda scene: {"cosine": number(_similarity(scene), 3)},
        ),
        Task(
            "disagree",
            start=Words(mode="neighbours"),
            check=_only_by_cosine,
            solution=Words(mode="neighbours", words=("apple", "software", "boat")),
            figures=_ranks,
        ),
        Task(
            "capital",
            start=_CAPITAL.but(terms=("paris", "france", "japan")),
            check=lambda scene: (
                scene.mode == "analogy" and scene.share == 1 and _best(scene)["word"] in ("rome", "罗马")
            ),
            solution=_CAPITAL,
            figures=_best,
        ),
    ),
)
