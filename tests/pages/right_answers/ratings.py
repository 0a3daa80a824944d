import math
from statistics import mean

from tests.pages.visitor import example


def rows(page):
    return [[float(cell) if cell else None for cell in row] for row in page.scene.ratings]


def cosine(a, b, weights=None):
    kept = [each for each in zip(a, b, weights or [1] * len(a), strict=True) if None not in each]
    a, b = ([each[side] * math.sqrt(each[2]) for each in kept] for side in (0, 1))
    return sum(x * y for x, y in zip(a, b, strict=True)) / math.hypot(*a) / math.hypot(*b)


def centred(row):
    return [mark and mark - mean(filter(None, row)) for mark in row]


def most_alike(table):
    return max(range(1, len(table)), key=lambda user: cosine(table[0], table[user]))


def asked(step):
    return rows(example("ratings", step))


def watch(_):
    table = asked("watch")
    *_, scifi, musical = table[most_alike(table)]
    return "scifi" if scifi > musical else "musical"


def dealt(page):
    """The numbers in the table's boxes: A's, B's, and the weights if they show."""
    boxes = [node[1] for node in page.nodes if node[0] == "input" and ": " in node[1].get("aria-label", "")]
    cells = [float(box["props"]["value"] or 0) or None for box in boxes]
    return [cells[start : start + 4] for start in range(0, len(cells), 4)]


RIGHT = {
    "watch": watch,
    "generous": lambda _: "ABC"[most_alike([centred(row) for row in asked("generous")])],
    "weighted": lambda page: cosine(*dealt(page)),
    "centred": lambda page: cosine(*map(centred, dealt(page))),
    "three": lambda _: "ABCDE"[most_alike(asked("three"))],
    "stranger": cosine([1], [5]),
}
RIGHT["by_hand"] = RIGHT["weighted"]
