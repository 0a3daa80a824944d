import re
from functools import cache


@cache
def edits(a, b, substitute=1):
    if not (a and b):
        return len(a + b)
    paired = edits(a[1:], b[1:], substitute) + substitute * (a[0] != b[0])
    return min(paired, edits(a[1:], b, substitute) + 1, edits(a, b[1:], substitute) + 1)


def between_quoted(page):
    return edits(*re.findall(r"“(\w*)”", page.prompt))


RIGHT = {
    "kitten": between_quoted,
    "slide": edits("0101010", "1010101"),
    "cell": between_quoted,
    "count": between_quoted,
    "costly": edits("kitten", "sitting", substitute=3),
}
