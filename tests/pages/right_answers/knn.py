import math

from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from tests.pages.visitor import numbers_in


def table(page):
    """The points as they are drawn, with their classes or the marks that are written beside them."""
    plane = page.plane("map")
    (cloud,) = plane["clouds"]
    marks = [int(shape["text"]) for shape in plane["shapes"] if shape["type"] == "label"]
    return cloud["points"], marks or cloud["groups"]


def predicted(page, peer):
    return peer.fit(*table(page)).predict([page.plane("map")["handles"][0]["value"]])[0]


def mean_mark(page):
    (k,) = numbers_in(page.prompt)
    return predicted(page, KNeighborsRegressor(int(k)))


def right_when_left_out(page):
    rows = list(zip(*table(page), strict=True))

    def nearest(row):
        return min((other for other in rows if other != row), key=lambda other: math.dist(row[0], other[0]))

    return sum(nearest(row)[1] == row[1] for row in rows)


def best_of_three(page):
    points, classes = table(page)
    ks = {"one": 1, "some": 7, "all": len(points) - 1}
    return max(ks, key=lambda name: KNeighborsClassifier(ks[name]).fit(points, classes).score(None, classes))


RIGHT = {
    "vote": lambda page: "AB"[predicted(page, KNeighborsClassifier(5))],
    "overfit": "100",  # each point is its own neighbour
    "score": right_when_left_out,
    "predict": mean_mark,
    "marks": mean_mark,
    "knobs": best_of_three,
    "tie": lambda page: "AB"[predicted(page, KNeighborsClassifier(1))],  # a level vote goes to the nearer
}
