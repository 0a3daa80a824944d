"""Photos compared by their pixels and by a learned embedding."""

import csv
import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
from PIL import Image

from ..assets import DATA
from ..distances import definitions
from ..inputs import Floats
from .reader import Photo, read_photo

SIDE = 256


def pixel_distance(a: Photo, b: Photo) -> float:
    """L2 over every red, green and blue value, each from 0 to 1."""
    return float(definitions.euclidean(a.ravel() / 255, b.ravel() / 255))


def difference(a: Photo, b: Photo) -> Photo:
    """Black where the two agree. Unsigned values cannot simply be subtracted."""
    return np.maximum(a, b) - np.minimum(a, b)


def altered(photo: Photo, right: int = 0, up: int = 0, brighter: float = 0, mirror: bool = False) -> Photo:
    """What a shift pushes out on one side comes back on the other, so it keeps every pixel."""
    moved = np.roll(photo[:, ::-1] if mirror else photo, (-up, right), axis=(0, 1))
    return (moved.astype(np.int16) + round(255 * brighter)).clip(0, 255).astype(np.uint8)


def to_jpeg(photo: Photo, side: int) -> bytes:
    file = io.BytesIO()
    Image.fromarray(photo).reduce(SIDE // side).save(file, "JPEG", quality=78)
    return file.getvalue()


@dataclass(frozen=True, eq=False)
class Picture:
    """What is worked out about a picture is kept on it, so a visitor's own leaves no trace elsewhere."""

    name: str
    pixels: Photo
    category: str = ""
    titles: dict[str, str] = field(default_factory=dict)  # by language
    embedding: Floats | None = None  # only the bundled photos have one

    @cached_property
    def to_album(self) -> dict[str, float]:
        return {name: pixel_distance(self.pixels, other.pixels) for name, other in album().items()}

    @cached_property
    def large(self) -> bytes:
        return to_jpeg(self.pixels, SIDE)

    @cached_property
    def small(self) -> bytes:
        return to_jpeg(self.pixels, SIDE // 2)


@cache
def album() -> dict[str, Picture]:
    with np.load(DATA / "photo_embeddings.npz") as data:
        embeddings = dict(zip(data["files"], data["embeddings"].astype(np.float64), strict=True))
    with (DATA / "photos" / "photos.csv").open(encoding="utf-8", newline="") as file:
        pictures = [
            Picture(
                row["file"].removesuffix(".jpg"),
                read_photo(DATA / "photos" / row["file"], SIDE),
                row["category"],
                {"en": row["title_en"], "zh": row["title_zh"]},
                embeddings[row["file"]],
            )
            for row in csv.DictReader(file)
        ]
    return {picture.name: picture for picture in pictures}


Measure = Callable[[Picture, Picture], float | None]


def by_pixels(a: Picture, b: Picture) -> float:
    return a.to_album[b.name] if b.name in album() else pixel_distance(a.pixels, b.pixels)


def by_embedding(a: Picture, b: Picture) -> float | None:
    """The cosine distance between what a network made of each photo."""
    if a.embedding is None or b.embedding is None:
        return None
    return float(definitions.cosine(a.embedding, b.embedding))


def ranking(picture: Picture, others: Iterable[Picture], measure: Measure) -> list[tuple[Picture, float]]:
    """The others that the measure applies to, nearest first."""
    found = [(other, measure(picture, other)) for other in others if other is not picture]
    return sorted(((other, gap) for other, gap in found if gap is not None), key=lambda pair: pair[1])


@cache
def nearest_of_same_kind(measure: Measure) -> int:
    """How many of the bundled photos have a nearest photo of their own category."""
    pictures = album().values()
    return sum(ranking(picture, pictures, measure)[0][0].category == picture.category for picture in pictures)
