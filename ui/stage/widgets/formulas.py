"""LaTeX as MathML, which the browser typesets in the same frame as the numbers."""

import re
from html import unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from core.cache import cached
from ui.stage.palette import COLOURS
from ui.stage.widgets.elements import View, el

# Not the lone digit of x^2 or v_1, which a longer stand-in would split.
_NUMBER = re.compile(r"(?<![\^_])(\d+(?:\.\d+)?)")
_LEAVES = frozenset(("mi", "mo", "mtext"))
_BREAKS = frozenset("=≈+⇒")
_BEFORE_A_MINUS = frozenset("=≈≤>(,·⇒")
_WITH_SCRIPTS = frozenset(("msub", "msup", "msubsup", "munder", "munderover"))


def typeset(latex: str) -> View:
    """Converting is slow, and under a moving hand only the numbers change: so they are put in afterwards."""
    parts = _NUMBER.split(latex)
    numbers = {f"9{place}": parts[place] for place in range(1, len(parts), 2)}
    parts[1::2] = numbers

    def filled(node: View) -> View:
        if node[0] == "mn":
            return ["mn", node[1], numbers.get(node[2], node[2])]
        return node if node[0] in _LEAVES else [*node[:2], *map(filled, node[2:])]

    return el("span", "formula", *map(filled, _pieces("".join(parts))), data_latex=latex)


@cached(megabytes=4)
def _pieces(latex: str) -> list[View]:
    """MathML never wraps, so a formula is given in pieces, between which a narrow screen may break it."""
    pieces: list[list[View]] = [[]]
    for node in _row(convert_to_element(latex, display="block")[0]):
        if _sign(node) in _BREAKS:
            pieces.append([["mo", {"form": "infix"}, _sign(node)]])
        elif _sign(node) == ",":
            pieces[-1].append(node)
            pieces.append([])
        else:
            pieces[-1].append(node)
    return [["math", {"displaystyle": "true"}, *piece] for piece in pieces if piece]


def _row(parent: Element, is_small: bool = False) -> list[View]:
    """TeX spaces a sign by its place. MathML must be told."""
    nodes: list[View] = []
    for child in parent:
        text = unescape(child.text or "")
        is_script = is_small or (parent.tag in _WITH_SCRIPTS and bool(nodes))
        node: View = [child.tag, child.attrib, *([text] if text else _row(child, is_script))]
        if (tone := child.get("mathcolor")) in COLOURS:  # \textcolor{blue}{…} takes the palette's blue
            node[1] = {"style": f"color:var(--dp-{tone})"}
        is_minus = text == "−" and nodes and _sign(nodes[-1]) in _BEFORE_A_MINUS
        if child.tag == "mo" and text.isalpha():
            node[:2] = "mi", {}
        elif child.tag == "mo" and (is_script or is_minus or text in "|/"):
            node[1] = child.attrib | {"lspace": "0", "rspace": "0"}
        if child.tag == "mi" and nodes and nodes[-1][0] == "mi" and len(nodes[-1][-1]) > 1:
            nodes.append(["mspace", {"width": "0.17em"}])  # cos θ
        nodes.append(node)
    return nodes


def _sign(node: View) -> str:
    return str(node[2]) if node[0] == "mo" else ""
