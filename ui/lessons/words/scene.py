from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from core import InputError
from core.geometry.words import Language, Vocabulary, language_of, surroundings, vocabulary
from ui.stage.scene import Coordinate, Scene, action

MAX_WORD = 30
NEIGHBOURS = 6
SHARES = tuple(step / 20 for step in range(41))
EXAMPLES = {
    "en": {"words": ("apple", "banana", "boat"), "terms": ("king", "man", "woman")},
    "zh": {"words": ("苹果", "香蕉", "船"), "terms": ("国王", "男人", "女人")},
}

Word = Annotated[str, Field(max_length=MAX_WORD)]
Three = Annotated[tuple[Word, ...], Field(min_length=3, max_length=3)]
Short = Annotated[tuple[Annotated[int, Field(ge=-20, le=20)], ...], Field(min_length=2, max_length=4)]


class Words(Scene):
    mode: Literal["angles", "neighbours", "analogy"] = "angles"
    words: Three = EXAMPLES["en"]["words"]
    terms: Three = EXAMPLES["en"]["terms"]  # the first, minus the second, plus the third
    share: Annotated[float, Field(ge=0, le=SHARES[-1])] = 1
    exclude: bool = True
    made_up: Annotated[tuple[Short, ...], Field(max_length=4)] = ()  # shown in place of the real words

    @model_validator(mode="after")
    def _made_up_can_be_compared(self) -> Self:
        vectors = self.made_up
        if vectors and (len(vectors) != 4 or len(set(map(len, vectors))) > 1 or not all(map(any, vectors))):
            raise InputError("words.error.made_up")
        return self

    @property
    def variant(self) -> str:
        return "made_up" if self.made_up else self.mode

    @property
    def is_made_up_sum(self) -> bool:
        """Made-up vectors in the plane are the three words of an analogy, and a candidate for its answer."""
        return bool(self.made_up) and len(self.made_up[0]) == 2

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
        return self.edited({**EXAMPLES[language], "made_up": ()})

    @action
    def point(self, index: Annotated[int, Field(ge=1, le=2)], x: Coordinate, y: Coordinate) -> Self:
        """Take the word that lies under the hand."""
        around = surroundings(self.known, self.known.find(self.words[0]))
        return self.edited({f"words.{index}": self.known.words[around.word_at(x, y)]})

    @action
    def stretch(self, start: float, step: Annotated[float, Field(gt=0)], x: Coordinate, _y: float) -> Self:
        return self.but(share=min(SHARES, key=lambda share: abs(start + share * step - x)))
