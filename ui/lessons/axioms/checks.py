"""The problems that the axioms lesson deals."""

import math
from itertools import permutations

import numpy as np

from ui.lessons.axioms.scene import NAMES, Axioms
from ui.stage.distance_picker import Measure
from ui.stage.step import Figures
from ui.stage.text import number, t

# Non-negativity follows from the other three conditions, so no table can break it alone.
FAULTS = ("identity", "symmetry", "triangle", "none")


def deal_table(deal: int) -> Axioms:
    """Deal distances among three places that break one condition and no other, or none."""
    random = np.random.RandomState(deal)
    fault = FAULTS[random.randint(len(FAULTS))]
    short, long = sorted(random.randint(3, 10, 2).tolist())
    third = random.randint(long, long + short)  # the longest side, and at least 1 short of the detour
    table = np.array([[0, short, third], [short, 0, long], [third, long, 0]])
    if fault == "triangle":
        table[0, 2] = table[2, 0] = short + long + random.randint(1, 4)
    elif fault == "symmetry":
        table[0, 1] += 1
    elif fault == "identity" and random.randint(2):
        table[0, 0] = random.randint(1, 3)
    elif fault == "identity":
        table = np.array([[0, 0, third], [0, 0, third], [third, third, 0]])
    order = random.permutation(3)
    return Axioms(mode="table", given=table[np.ix_(order, order)].tolist())


def find_fault(scene: Axioms) -> Figures:
    """Name the condition that the table breaks, and quote the entries that show it."""
    table = scene.given

    def quote(start: int, end: int) -> str:
        return f"d({NAMES[start]}, {NAMES[end]}) = {table[start][end]}"

    cases = []
    for a, b, c in permutations(range(3)):
        if table[a][a] or not table[a][b]:
            cases.append(("identity", quote(a, a if table[a][a] else b)))
        if table[a][b] != table[b][a]:
            cases.append(("symmetry", quote(a, b) + t("app.comma") + quote(b, a)))
        if table[a][c] > table[a][b] + table[b][c]:
            cases.append(("triangle", f"{quote(a, c)} > {table[a][b]} + {table[b][c]}"))
    fault, case = cases[0] if cases else ("none", "")
    return {"fault": fault, "finding": t(f"axioms.finding.{fault}", case=case)}


def deal_sides(deal: int) -> Axioms:
    """Deal two whole sides. The first is the longer, so that C can never reach A."""
    random = np.random.RandomState(deal)
    first = random.randint(5, 16)
    second = random.randint(first // 3 + 1, first - 1)
    return Axioms(mode="bounds", points=((0, 0), (first, 0), (first + 0.28 * second, 0.96 * second)))


def bound_third_side(scene: Axioms) -> Figures:
    """Give the least and the greatest third side. Deals ask for each in turn."""
    a, b, c = scene.points
    first, second = math.dist(a, b), math.dist(b, c)
    which = ("greatest", "least")[scene.deal % 2]
    found = {"ab": first, "bc": second, "greatest": first + second, "least": abs(first - second)}
    found |= {"answer": found[which], "square": math.hypot(first, second)}
    return {name: number(value) for name, value in found.items()} | {"which": t(f"axioms.{which}")}


def deal_corner(deal: int) -> Axioms:
    """Deal sides that are square numbers."""
    across, up = (np.random.RandomState(deal).randint(1, 4, 2) ** 2).tolist() if deal else (1, 1)
    half = Measure(metric="minkowski").but(p=0.5)
    return Axioms(points=((0, 0), (across, 0), (across, up)), measure=half, reach=1.2 * max(across, up) + 0.8)
