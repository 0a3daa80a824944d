"""A little figure drawn from an object's cells, in either language. An unknown word changes it too."""

import re
from collections.abc import Sequence
from zlib import crc32

from core.distances.feature_table import Feature, canonical
from ui.stage import widgets as w

_TRAITS = {
    "dress": "dress|shirt|cloth|裙|衣",
    "earrings": "earring|耳环",
    "height": "height|身高",
    "smokes": "smok|烟",
    "hair": "hair|头发|发型|发色",
}
_COLOURS = {
    "green|绿": "#3f9e63",
    r"\bred|红": "#d8453a",
    "purple|violet|紫": "#8c5bc4",
    "blue|蓝": "#3d7fd6",
    "gr[ae]y|silver|灰|银": "#9aa1ab",
    "yellow|blond|gold|黄|金": "#e3b93c",
    "orange|ginger|橙": "#ec8a35",
    "pink|粉": "#ec8fb8",
    "brown|棕|褐": "#8a5a3b",
    "black|dark|黑": "#33373f",
    "white|白": "#f1f1ee",
}
_HEIGHTS = {"short|small|low|矮|低": 0.0, "tall|high|高": 1.0}
_NO = re.compile(r"(no|not|never|none|false)\b.*|n|0|[不否无没✗×-].*|")
_FRINGE = "M-17 -1a17 17 0 0 1 34 0q-12 -2 -19 -10q-5 8 -15 10z"
# Each style is what lies behind the head, which is a circle of radius 16 round the origin.
_STYLES = {
    "tall|bun|高|髻": "M-9 -25a9 9 0 1 0 18 0a9 9 0 1 0 -18 0M-6 -38a6 6 0 1 0 12 0a6 6 0 1 0 -12 0",
    "curl|wav|卷": "M-17 13a7 7 0 0 1 -4 -12a7 7 0 0 1 3 -13a8 8 0 0 1 11 -8a8 8 0 0 1 14 0a8 8 0 0 1 11 8"
    "a7 7 0 0 1 3 13a7 7 0 0 1 -4 12z",
    "long|长": "M-18 -2a18 18 0 0 1 36 0l4 36h-44z",
    "short|bob|短": "M-19 -1a19 19 0 0 1 38 0v7h-38z",
}
_ANY_HAIR = ("dark", "short brown", "curly dark", "brown", "long dark")
_ANY_SHIRT = ("blue", "orange", "green", "pink", "purple", "yellow", "red")
_SKIN = "#e0b08c"


def _lookup(text: str, table: dict[str, str]) -> str | None:
    return next((value for words, value in table.items() if re.search(words, text)), None)


def _colour(text: str) -> str:
    return _lookup(text, _COLOURS) or (f"hsl({crc32(text.encode()) % 360} 45% 55%)" if text else "#c3c8d0")


def _height(text: str, column: Sequence[str]) -> float:
    """From 0 to 1. A number counts by its place between the column's least and greatest."""
    sizes = {
        cell: float(found[0]) for cell in (text, *column) if (found := re.search(r"\d{1,9}(\.\d+)?", cell))
    }
    if text in sizes and (span := max(sizes.values()) - min(sizes.values())):
        return (sizes[text] - min(sizes.values())) / span
    return next(
        (size for words, size in _HEIGHTS.items() if re.search(words, text)),
        0.3 + crc32(text.encode()) % 5 / 10,
    )


def traits_of(features: Sequence[Feature]) -> dict[str, int]:
    """Which feature stands for each thing that can be drawn."""
    names = [canonical(feature.name) for feature in features]
    found = (
        (trait, place)
        for trait, words in _TRAITS.items()
        for place, name in enumerate(names)
        if re.search(words, name)
    )
    return dict(reversed(list(found)))


def portrait(
    index: int, name: str, cells: Sequence[str], features: Sequence[Feature], places: dict[str, int]
) -> w.View:
    """Draw an object from its cells. `places` is what `traits_of` gives for the features."""
    said = {trait: canonical(cells[place]) for trait, place in places.items()}
    column = [canonical(cell) for cell in features[places["height"]].cells] if "height" in places else []
    neck = 96 - 34 * (_height(said["height"], column) if column else 0.5)
    # What the table does not say is drawn plainly, and varied by the object's `index`.
    hem = 150 - (0.25 if "dress" in said else 0.48) * (150 - neck)
    flare, legs = (24, _SKIN) if "dress" in said else (14, "#56617a")
    hair = said.get("hair", _ANY_HAIR[index % len(_ANY_HAIR)])
    hair_colour, is_bald = _colour(hair), bool(re.search("bald|none|光|秃", hair))

    def shape(d: str, fill: str = "none", stroke: str = "none", width: float = 2) -> w.View:
        return w.el("path", d=d, fill=fill, stroke=stroke, stroke_width=width)

    at_head = f"translate(50 {neck - 14:.0f})"
    head = [
        shape("M-16 0a16 16 0 1 0 32 0a16 16 0 1 0 -32 0", _SKIN),
        None if is_bald else shape(_FRINGE, hair_colour),
        shape("M-6 2v1M6 2v1", stroke="#3a2c26", width=3),
        shape("M-4 9q4 3 8 0", stroke="#8a4538", width=1.5),
    ]
    if not _NO.fullmatch(said.get("earrings", "")):
        head.append(
            shape(
                "M-22 13a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M12 13a5 5 0 1 0 10 0a5 5 0 1 0 -10 0",
                stroke="#d9a010",
                width=2.5,
            )
        )
    if not _NO.fullmatch(said.get("smokes", "")):
        head += [
            shape("M3 10l24 -3", stroke="#555", width=4.5),
            shape("M3 10l21 -2.6", stroke="#fff", width=3),
            shape("M26 7.1h1", stroke="#f25c2a", width=4.5),
            shape("M31 1q6 -5 1 -10t2 -12", stroke="#9aa1ab"),
        ]
    return w.el(
        "svg",
        "portrait",
        None
        if is_bald
        else w.el("g", "", shape(_lookup(hair, _STYLES) or "", hair_colour, "#0003", 1), transform=at_head),
        shape(f"M43 {hem:.0f}V150h-4M57 {hem:.0f}V150h4", stroke=legs, width=7),
        shape(f"M38 {neck + 8:.0f}l-13 26M62 {neck + 8:.0f}l13 26", stroke=_SKIN, width=5.5),
        shape(
            f"M39 {neck + 2:.0f}q11 -5 22 0L{50 + flare} {hem:.0f}H{50 - flare}z",
            _colour(said.get("dress", _ANY_SHIRT[index % len(_ANY_SHIRT)])),
            "#0003",
            1,
        ),
        w.el("g", "", *head, transform=at_head),
        viewBox="5 0 90 155",
        role="img",
        aria_label=name,
    )
