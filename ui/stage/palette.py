"""Colours, and the look of each distance and class. A colour always comes with a dash or a marker."""

from typing import Literal, NamedTuple

Tone = Literal["blue", "orange", "green", "purple", "red", "teal", "gold", "ink", "muted"]
Dash = Literal["solid", "dashed", "dotted", "dashdot"]
Marker = Literal["circle", "square", "triangle", "diamond", "taxi", "bird"]

# The Okabe-Ito hues, darkened for the light theme and lightened for the dark one until they read as text.
COLOURS: dict[Tone, tuple[str, str]] = {
    "blue": ("#0067a5", "#5ab4f0"),
    "orange": ("#b05500", "#f5a53a"),
    "green": ("#00775a", "#35c99d"),
    "purple": ("#a23a86", "#e891cb"),
    "red": ("#c22f1d", "#ff8570"),
    "teal": ("#0b7285", "#62d3e6"),
    "gold": ("#7d6a00", "#e3d34a"),
    "ink": ("#1c2430", "#edf0f5"),
    "muted": ("#5d6776", "#a0aab8"),
}


class Look(NamedTuple):
    tone: Tone
    dash: Dash = "solid"
    marker: Marker = "circle"


_DISTANCES = {
    "euclidean": Look("blue"),
    "manhattan": Look("orange", "dashed", "diamond"),
    "chebyshev": Look("green", "dotted", "square"),
    "minkowski": Look("purple", "dashdot", "triangle"),
    "sqeuclidean": Look("blue", "dotted", "square"),
    "cosine": Look("red", "dashed", "triangle"),
    "angular": Look("red", "dotted", "diamond"),
    "mahalanobis": Look("teal", "dashdot", "diamond"),
    "hamming": Look("gold", "solid", "square"),
    "jaccard": Look("gold", "dashed", "triangle"),
    "levenshtein": Look("teal", "solid", "square"),
}

CLASSES = (
    Look("blue"),
    Look("orange", "dashed", "square"),
    Look("green", "dotted", "triangle"),
    Look("purple", "dashdot", "diamond"),
)


def look_of(metric: str) -> Look:
    return _DISTANCES.get(metric, Look("ink"))


def tone_css() -> str:
    light, dark = [
        f"{selector} {{ {' '.join(f'--dp-{tone}: {pair[index]};' for tone, pair in COLOURS.items())} }}"
        for index, selector in enumerate(("dp-stage", 'dp-stage[data-theme="dark"]'))
    ]
    return "\n".join(
        [
            light,
            f"@media screen {{ {dark} }}",
            *(f".dp-{tone} {{ --tone: var(--dp-{tone}); }}" for tone in COLOURS),
        ]
    )
