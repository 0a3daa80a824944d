import math

from tests.pages.visitor import numbers_in

YOU, FILMS = (4, 2), {"A": (8, 3), "B": (3, 4), "C": (2, 8)}
APPLE, BOAT = (2.3, 1.8, 0.5, 1.1), (0.3, -0.5, 2.8, -1.2)
HANDOUT = {"v2": (6, 8), "v3": (-4, 3), "v4": (-3, -4)}


def cosine(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True)) / math.hypot(*a) / math.hypot(*b)


def pair(page):
    numbers = numbers_in(page.prompt)
    return numbers[:2], numbers[2:4]


def apart(page):
    return math.dist(*pair(page)) if "Euclidean" in page.prompt else 1 - cosine(*pair(page))


RIGHT = {
    "taste": min(FILMS, key=lambda name: abs(FILMS[name][0] / sum(FILMS[name]) - YOU[0] / sum(YOU))),
    "fruit": f"{45 * round(math.degrees(math.acos(cosine(APPLE, BOAT))) / 45)}°",
    "angle": lambda page: cosine(*pair(page)),
    "apart": apart,
    "longer": "same",
    "handout": max(HANDOUT, key=lambda name: cosine((3, 4), HANDOUT[name])),
}
RIGHT["by_hand"] = RIGHT["angle"]
