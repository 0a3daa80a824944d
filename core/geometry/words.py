"""Real word vectors: looking words up, their neighbours, and analogies."""

import difflib
import unicodedata
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..assets import DATA
from ..cache import cached
from ..errors import InputError
from ..inputs import Floats

Language = Literal["en", "zh"]
Indices = NDArray[np.intp]


def spelling(text: str) -> str:
    """A typed word as the lists have it: lower case, half width, with no stray spaces."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def language_of(*texts: str) -> Language:
    """Of the first word that is not blank."""
    first = next((text for text in texts if text.strip()), "")
    return "zh" if any("\u3400" <= character <= "\u9fff" for character in first) else "en"


@dataclass(frozen=True, eq=False)
class Vocabulary:
    language: Language
    words: list[str]  # the most frequent first
    rows: dict[str, int]
    vectors: Floats
    lengths: Floats

    def find(self, text: str) -> int:
        word = spelling(text)
        if word in self.rows:
            return self.rows[word]
        if not word:
            raise InputError("words.error.blank")
        if language_of(word) != self.language:
            raise InputError("words.error.mixed", word=word)
        raise InputError("words.error.unknown", word=word, count=len(self.words))

    def cosines(self, vector: Floats) -> Floats:
        """Of one vector with every word at once."""
        return np.clip(self.vectors @ vector / (self.lengths * np.linalg.norm(vector)), -1, 1)


@cached(megabytes=80)
def vocabulary(language: Language) -> Vocabulary:
    with np.load(DATA / f"words_{language}.npz") as data:
        words, vectors = data["words"].tolist(), data["vectors"].astype(np.float64)
    rows = {word: row for row, word in enumerate(words)}
    return Vocabulary(language, words, rows, vectors, np.linalg.norm(vectors, axis=1))


def suggestions(known: Vocabulary, text: str, count: int = 4) -> list[str]:
    """The commonest words that begin this way, then the closest spellings."""
    word = spelling(text)
    if not word or language_of(word) != known.language:
        return []
    completions = [other for other in known.words if other.startswith(word)]
    # Most slips leave one end of the word right, and the full comparison is slow.
    alike = [
        other
        for other in known.words
        if (other[0] == word[0] or other[-1] == word[-1]) and abs(len(other) - len(word)) <= 2
    ]
    close = difflib.get_close_matches(word, alike, count, cutoff=0.5 if known.language == "zh" else 0.65)
    return list(dict.fromkeys([*completions[: count // 2], *close, *completions]))[:count]


class Surroundings(NamedTuple):
    """Every word as seen from one. Both rankings leave that word out."""

    places: Floats  # along and across the word's own arrow, which keeps the angle and the L2 to it
    by_cosine: Indices
    by_l2: Indices

    def word_at(self, x: float, y: float) -> int:
        return int(np.hypot(self.places[:, 0] - x, self.places[:, 1] - y).argmin())


@cached(megabytes=4, key=lambda known, row: (known.language, row))
def surroundings(known: Vocabulary, row: int) -> Surroundings:
    cosines = known.cosines(known.vectors[row])
    places = known.lengths[:, None] * np.column_stack([cosines, np.sqrt(1 - cosines**2)])
    gaps = np.hypot(places[:, 0] - known.lengths[row], places[:, 1])
    by_cosine, by_l2 = np.argsort(-cosines, kind="stable"), np.argsort(gaps, kind="stable")
    return Surroundings(places, by_cosine[by_cosine != row], by_l2[by_l2 != row])


def analogy(known: Vocabulary, rows: list[int], share: float = 1, count: int = 5) -> dict[int, float]:
    """For a − b + c, the words nearest by cosine, best first. The inputs are among them if they rank."""
    a, b, c = known.vectors[rows]
    cosines = known.cosines(a + share * (c - b))
    best = np.argpartition(-cosines, count + len(rows))[: count + len(rows)]
    return {int(row): float(cosines[row]) for row in best[np.argsort(-cosines[best])]}


def on_parallelogram(known: Vocabulary, rows: list[int], others: list[int]) -> Floats:
    """(x, y, height above the plane) of a, b, c and other words, with b at the origin and c along x."""
    a, b, c = known.vectors[rows]
    axes, triangle = np.linalg.qr(np.column_stack([c - b, a - b]))
    axes = axes * np.where(np.diag(triangle) < 0, -1, 1)
    offsets = known.vectors[[*rows, *others]] - b
    flat = offsets @ axes
    return np.column_stack([flat, np.linalg.norm(offsets - flat @ axes.T, axis=1)])
