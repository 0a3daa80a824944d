import re

import networkx as nx


def hops_in_picture(page, start, end):
    drawn = (shape["pairs"] for shape in page.plane("graph")["shapes"] if shape["type"] == "segments")
    return nx.shortest_path_length(
        nx.Graph([pair for pairs in drawn for pair in pairs]), f"#{start}", f"#{end}"
    )


def count(page):
    return hops_in_picture(page, *re.search(r"from\s+(\w)\s+to\s+(\w)", page.prompt).groups())


def score(page):
    place = {handle["label"]: handle["value"][0] for handle in page.plane("line")["handles"]}
    return sum((place[a] - place[b]) ** 2 for a, b in re.findall(r"(\w)–(\w)", page.prompt))


RIGHT = {
    "message": lambda page: min("EH", key=lambda name: hops_in_picture(page, "C", name)),
    "karate": "33",  # by scikit-learn's SpectralEmbedding, which gets 32 without the weights
    "count": count,
    "score": score,
    "hops": nx.shortest_path_length(nx.karate_club_graph(), 16, 26),
    "shortcut": "no",
    "plain": "less",
}
