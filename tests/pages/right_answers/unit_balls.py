import math

from tests.pages.visitor import numbers_in


def gaps(a, b):
    return [abs(p - q) for p, q in zip(a, b, strict=True)]


def trip(page):
    numbers = numbers_in(page.prompt)
    return gaps(numbers[:2], numbers[2:4])


def rule(page):
    rules = {"Manhattan": sum, "Chebyshev": max, "Euclidean": lambda sides: math.hypot(*sides)}
    return next(rule for name, rule in rules.items() if name in page.prompt)


def nearer(page):
    a, b, c = (numbers_in(page.prompt)[start : start + 2] for start in (0, 2, 4))
    to_b, to_c = rule(page)(gaps(a, b)), rule(page)(gaps(a, c))
    assert to_b != to_c
    return "B" if to_b < to_c else "C"


RIGHT = {
    "bird": lambda page: math.hypot(*trip(page)),
    "measure": lambda page: rule(page)(trip(page)),
    "nearer": nearer,
    "taxi": lambda page: sum(trip(page)),
    "rivals": "C" if 0 + 5 < 3 + 3 else "B",
    "trips": "both",
    "difference": "same",
    "star": (1**0.5 + 1**0.5) ** 2,
}
