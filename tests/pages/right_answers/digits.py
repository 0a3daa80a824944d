import base64
import re
from collections import Counter

import numpy as np

from tests.pages.visitor import numbers_in

ONE, MOVED_ONE, TWO = "00100" * 5, "00001" * 5, "01110" + "00010" + "00100" + "01000" + "11111"
STRINGS = {"x": "110011", "y": "101010", "z": "111010"}


def hamming(first, second):
    return sum(p != q for p, q in zip(first, second, strict=True))


def pixels(packed):
    return np.unpackbits(np.frombuffer(base64.urlsafe_b64decode(packed + "=="), np.uint8)).tolist()


def elected(page):
    known = sorted((int(gap), int(digit)) for digit, gap in re.findall(r"(\d)\s+· d = (\d+)", page.text))
    (winner, most), (_, fewer) = Counter(digit for _, digit in known[:5]).most_common(2)
    assert most > fewer
    assert known[4][0] < known[5][0]
    return winner


def shifted(page):
    by = numbers_in(page.prompt)[1]
    ink = {divmod(place, 5) for place, bit in enumerate(TWO) if bit == "1"}
    return len(ink ^ {(row, column + by) for row, column in ink if 0 <= column + by < 5})


RIGHT = {
    "bits": lambda page: hamming(*re.findall("[01]{6,}", page.prompt)),
    "small": "level" if hamming(ONE, MOVED_ONE) == hamming(ONE, TWO) else "",
    "failure": "1",  # the digit with the least ink
    "pictures": lambda page: hamming(
        *(pixels(node[1]["props"]["bits"]) for node in page.nodes if node[0] == "dp-grid")
    ),
    "ballot": elected,
    "three": min(("xy", "xz", "yz"), key=lambda pair: hamming(*map(STRINGS.get, pair))),
    "shift": shifted,
}
