import math

from tests.pages.visitor import numbers_in


def dot(x, y):
    return sum(p * q for p, q in zip(x, y, strict=True))


def lift(x):
    return [x[0] ** 2, math.sqrt(2) * x[0] * x[1], x[1] ** 2]


def lifted(page):
    numbers = numbers_in(page.prompt)
    return dot(lift(numbers[:2]), lift(numbers[2:4]))


def alike(page):
    *numbers, gamma = numbers_in(page.prompt)
    return math.exp(-gamma * math.dist(numbers[:2], numbers[2:]) ** 2)


def by_hand(page):
    numbers = numbers_in(page.prompt)[-4:]
    return (dot(numbers[:2], numbers[2:]) + 1) ** 2


def nearest_option(value, *options):
    return min(options, key=lambda option: abs(float(option) - value))


RIGHT = {
    "many": nearest_option(sum(range(1, 400 + 1)), "800", "8000", "80000"),
    "lifted": lifted,
    "alike": alike,
    "by_hand": by_hand,
    "gaussian": nearest_option(math.sqrt(1 + 1 - 2 * 0), "1.4", "3", "10"),
    "sigmoid": "no" if math.tanh(1) * math.tanh(4) < math.tanh(2) ** 2 else "yes",
}
