import math
from itertools import product

from tests.pages.visitor import numbers_in, text_of, walk
from ui.stage.course import lesson_named


def points_of(page):
    return lesson_named("axioms").steps[page.scene.step].start(page.scene.deal).points


def broken_by(d, places):
    """Every condition that fails among the places, straight from its definition."""
    pairs = list(product(places, repeat=2))
    holds = {
        "non_negativity": all(d(a, b) >= 0 for a, b in pairs),
        "identity": all((abs(d(a, b)) < 1e-9) == (a == b) for a, b in pairs),
        "symmetry": all(abs(d(a, b) - d(b, a)) < 1e-9 for a, b in pairs),
        "triangle": all(d(a, c) <= d(a, b) + d(b, c) + 1e-9 for a, b, c in product(places, repeat=3)),
    }
    return [name for name, is_met in holds.items() if not is_met]


def the_one_broken(d, places):
    (name,) = broken_by(d, places) or ["none"]
    return name


def cosine(a, b):
    return 1 - (a[0] * b[0] + a[1] * b[1]) / math.hypot(*a) / math.hypot(*b)


def hike(a, b):
    return math.dist(a, b) + max(b[1] - a[1], 0)


def meter(page):
    a, b, c = points_of(page)
    extra = int(math.dist(a, b)) + int(math.dist(b, c)) - int(math.dist(a, c))
    return "less" if extra < 0 else "more" if extra else "same"


def inspect(page):
    (table,) = (node for node in walk(page.screen["stage"]) if node[0] == "table")
    entries = numbers_in(text_of(table))
    assert len(entries) == 9
    return the_one_broken(lambda a, b: entries[3 * a + b], range(3))


def third_side(page):
    ab, bc = numbers_in(page.prompt)
    allowed = [ac for ac in range(1, 99) if 2 * max(ab, bc, ac) <= ab + bc + ac]
    return max(allowed) if "greatest" in page.prompt else min(allowed)


def half(page):
    a, _, c = points_of(page)
    return sum(math.sqrt(abs(p - q)) for p, q in zip(a, c, strict=True)) ** 2


RIGHT = {
    "meter": meter,
    "inspect": inspect,
    "third_side": third_side,
    "which": lambda page: the_one_broken(hike, points_of(page)),
    "half": half,
    "cosine": lambda page: the_one_broken(cosine, points_of(page)),
    "parallel": cosine((3, 4), (6, 8)),
}
