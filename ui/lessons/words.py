from typing import Annotated, Literal, Self

from pydantic import Field

from core import distance
from core.geometry.words import Language, Vocabulary, analogy, language_of, surroundings, vocabulary
from ui.lesson import Lesson, Task
from ui.scene import Coordinate, Scene, action
from ui.text import number

MAX_WORD = 30
NEIGHBOURS = 6
SHARES = tuple(step / 20 for step in range(41))
EXAMPLES = {
    "en": {"words": ("apple", "banana", "boat"), "terms": ("king", "man", "woman")},
    "zh": {"words": ("苹果", "香蕉", "船"), "terms": ("国王", "男人", "女人")},
}

Word = Annotated[str, Field(max_length=MAX_WORD)]
Three = Annotated[tuple[Word, ...], Field(min_length=3, max_length=3)]


class Words(Scene):
    mode: Literal["angles", "neighbours", "analogy"] = "angles"
    words: Three = EXAMPLES["en"]["words"]
    terms: Three = EXAMPLES["en"]["terms"]  # the first, minus the second, plus the third
    share: Annotated[float, Field(ge=0, le=SHARES[-1])] = 1
    exclude: bool = True

    @property
    def field(self) -> str:
        return "terms" if self.mode == "analogy" else "words"

    @property
    def typed(self) -> tuple[str, ...]:
        return {"angles": self.words, "neighbours": self.words[:2], "analogy": self.terms}[self.mode]

    @property
    def known(self) -> Vocabulary:
        return vocabulary(language_of(*self.typed))

    @action
    def examples(self, language: Language) -> Self:
        return self.edited(EXAMPLES[language])

    @action
    def point(self, index: Annotated[int, Field(ge=1, le=2)], x: Coordinate, y: Coordinate) -> Self:
        """Take the word that lies under the hand."""
        around = surroundings(self.known, self.known.find(self.words[0]))
        return self.edited({f"words.{index}": self.known.words[around.word_at(x, y)]})

    @action
    def stretch(self, start: float, step: Annotated[float, Field(gt=0)], x: Coordinate, _y: float) -> Self:
        return self.but(share=min(SHARES, key=lambda share: abs(start + share * step - x)))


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
