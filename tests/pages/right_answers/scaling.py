from statistics import mean, pstdev

from tests.pages.visitor import numbers_in


def standardise(page):
    centre, deviation, mass = numbers_in(page.prompt)
    return (mass - centre) / deviation


def rescale(page):
    least, greatest, mass = numbers_in(page.prompt)
    return (mass - least) / (greatest - least)


def z_score(page):
    *values, asked = numbers_in(page.prompt)
    return (asked - mean(values)) / pstdev(values)


RIGHT = {
    "grams": "mass",
    "kilograms": "better",
    "wine": "99%",
    "standardise": standardise,
    "rescale": rescale,
    "scaled": "same",
    "z_score": z_score,
}
