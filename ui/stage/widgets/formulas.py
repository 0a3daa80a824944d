"""LaTeX as MathML, which the browser typesets in the same frame as the numbers."""

from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from ui.stage.widgets.elements import View, el

_BREAKS = frozenset("=≈+⇒")
_BEFORE_A_MINUS = frozenset("=≈≤>(,·⇒")
_WITH_SCRIPTS = frozenset(("msub", "msup", "msubsup", "munder", "munderover"))


@lru_cache(maxsize=256)
def typeset(latex: str) -> View:
    """MathML never wraps, so the formula is given in pieces, between which a narrow screen may break it."""
    pieces: list[list[View]] = [[]]
    for node in _row(convert_to_element(latex, display="block")[0]):
        if _sign(node) in _BREAKS:
            pieces.append([["mo", {"form": "infix"}, _sign(node)]])
        elif _sign(node) == ",":
            pieces[-1].append(node)
            pieces.append([])
        else:
            pieces[-1].append(node)
    maths = (["math", {"displaystyle": "true"}, *piece] for piece in pieces if piece)
    return el("span", "formula", *maths, data_latex=latex)


def _row(parent: Element, is_small: bool = False) -> list[View]:
    """TeX spaces a sign by its place. MathML must be told."""
    nodes: list[View] = []
    for child in parent:
        text = unescape(child.text or "")
        is_script = is_small or (parent.tag in _WITH_SCRIPTS and bool(nodes))
        node: View = [child.tag, child.attrib, *([text] if text else _row(child, is_script))]
        is_minus = text == "−" and nodes and _sign(nodes[-1]) in _BEFORE_A_MINUS
        if child.tag == "mo" and text.isalpha():
            node[:2] = "mi", {}
        elif child.tag == "mo" and (is_script or is_minus or text in "|/"):
            node[1] = child.attrib | {"lspace": "0", "rspace": "0"}
        nodes.append(node)
    return nodes


def _sign(node: View) -> str:
    return str(node[2]) if node[0] == "mo" else ""
