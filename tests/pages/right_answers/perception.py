import math

import numpy as np
from PIL import Image
from scipy.spatial.distance import cosine

from core.assets import DATA
from tests.pages.visitor import numbers_in, text_of


def pixels(name):
    with Image.open(DATA / "photos" / f"{name}.jpg") as photo:
        return np.asarray(photo.convert("RGB").resize((256, 256))) / 255


def nearest(photo, **others):
    return min(others, key=lambda name: np.linalg.norm(photo - others[name]))


def altered_or_dog(alter):
    astronaut = pixels("person_astronaut")
    return nearest(astronaut, itself=alter(astronaut), dog=pixels("dog_golden"))


def by_embedding(_):
    with np.load(DATA / "photo_embeddings.npz") as data:
        vectors = dict(zip(data["files"], data["embeddings"].astype(float), strict=True))
    a, b, c = (vectors[f"{name}.jpg"] for name in ("person_astronaut", "person_hopper", "dog_golden"))
    return "B" if cosine(a, b) < cosine(a, c) else "C"


def four(page):
    greys = [int(text_of(node)) for node in page.find("grey")]
    return math.dist(greys[:4], greys[4:])


RIGHT = {
    "people": lambda _: nearest(
        pixels("person_cameraman"), B=pixels("person_musicians"), C=pixels("dog_shepherd")
    ),
    "four": four,
    "mirrored": lambda page: cosine(numbers_in(page.prompt)[:3], numbers_in(page.prompt)[3:6]),
    "brighten": lambda _: altered_or_dog(lambda photo: np.minimum(photo + 0.6, 1)),
    "embedding": by_embedding,
    "why": "coordinates",
    "mirror": lambda _: altered_or_dog(np.fliplr),
}
RIGHT["guess"] = "C" if 159.6 < 188.3 else "B"  # the measured pixel distances
