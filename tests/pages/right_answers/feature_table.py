import re

from tests.pages.visitor import text_of, walk

SISTERS = {
    "Marge": ("green", "no", "tall", "no", "tall blue"),
    "Selma": ("red", "yes", "short", "yes", "short purple"),
    "Patty": ("purple", "no", "short", "yes", "curly grey"),
}
YOU = ("north", "maths", "tennis", "jazz", "early")
FRIENDS = {
    "roomie": ("north", "law", "none", "jazz", "early"),
    "teammate": ("south", "art", "tennis", "rock", "late"),
    "classmate": ("south", "maths", "swims", "jazz", "late"),
}


def apart(first, second, weights=(1,) * 5):
    return sum(weight for p, q, weight in zip(first, second, weights, strict=True) if p != q)


def weights_on(page):
    return [float(page.control(f"weight.{place}")["value"]) for place in range(5)]


def friend(page):
    name = next(name for name in FRIENDS if name in page.prompt.lower())
    return apart(YOU, FRIENDS[name], weights_on(page))


def gower(page):
    rows = [node for node in page.nodes if node[0] == "tr"][1:]
    *words, prices = [
        [text_of(cell) for cell in walk(row) if cell[1].get("class") == "dp-words"][1:] for row in rows
    ]
    i, j = map("ABC".index, re.findall(r"Bike ([ABC])", page.prompt))
    prices = list(map(int, prices))
    scores = [row[i] != row[j] for row in words] + [abs(prices[i] - prices[j]) / (max(prices) - min(prices))]
    return sum(scores) / len(scores)


RIGHT = {
    "friends": min(FRIENDS, key=lambda name: apart(YOU, FRIENDS[name])),
    "ages": min(("0", "0.15", "1", "5"), key=lambda option: abs(float(option) - (41 - 36) / (41 - 8))),
    "friend": friend,
    "bikes": gower,
    "sisters": apart(SISTERS["Patty"], SISTERS["Selma"]),
    "both": min(("Marge", "Patty"), key=lambda name: apart(SISTERS[name], SISTERS["Selma"])),
    "handout": apart(SISTERS["Marge"], SISTERS["Selma"]),
    "why": "chosen",
    "weighted": lambda page: apart(SISTERS["Patty"], SISTERS["Selma"], weights_on(page)),
}
