import re

import numpy as np

from core.assets import DATA
from tests.pages.visitor import numbers_in


def cosine(x, y):
    return np.dot(x, y) / np.linalg.norm(x, axis=-1) / np.linalg.norm(y)


def load_vectors():
    with np.load(DATA / "words_en.npz") as data:
        return dict(zip(data["words"].tolist(), data["vectors"].astype(float), strict=True))


def nearest(target, **options):
    """The option whose word is nearest to what `target` makes of the vectors."""

    def find(_page):
        vectors = load_vectors()
        return max(options, key=lambda option: cosine(vectors[options[option]], target(vectors)))

    return find


def unrelated(_page):
    vectors = load_vectors()
    angle = np.degrees(np.arccos(np.median(cosine(np.array(list(vectors.values())), vectors["piano"]))))
    return f"{min((20, 45, 90, 180), key=lambda option: abs(option - angle))}°"


def stranger(page):
    rows = {name: numbers_in(text) for name, text in re.findall(r"([WPQR])\s+(\(.*?\))", page.text)}
    (name,) = (name for name in "PQR" if abs(cosine(rows[name], rows["W"])) < 0.5)
    return name


def analogy(page):
    labels = (shape["text"] for shape in page.plane("made_up")["shapes"] if shape["type"] == "label")
    at = {text.split()[0]: np.array(numbers_in(text)) for text in labels}
    return cosine(at["king"] - at["man"] + at["woman"], at["queen"])


RIGHT = {
    "fruit": nearest(lambda at: at["apple"], second="banana", third="boat"),
    "unrelated": unrelated,
    "king": nearest(lambda at: at["king"] - at["man"] + at["woman"], a="girl", b="prince", c="queen"),
    "stranger": stranger,
    "sum": analogy,
    "opposites": nearest(lambda at: at["hot"], second="fire", third="cold"),
}
