from statistics import mean

from tests.pages.visitor import numbers_in


def baseline(page):
    sizes = numbers_in(page.prompt)
    return 100 * max(sizes) / sum(sizes)


def validate(page):
    rows, folds, *rights = numbers_in(page.prompt)
    assert len(rights) == folds
    return 100 * mean(right / (rows / folds) for right in rights)


def gower(page):
    light, heavy, span = numbers_in(page.prompt)
    return mean([(heavy - light) / span, 1, 0])


RIGHT = {
    "doctor": "yes" if 47 / 50 > 0.9 else "no",
    "wine": "scaling",
    "luck": "no",
    "commonest": baseline,
    "validate": validate,
    "baseline": baseline,
    "proline": "proline",
    "gower": gower,
}
