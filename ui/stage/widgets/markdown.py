"""The one way from text to markup: Markdown with $formulas$. Raw HTML and images stay text."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin

from core.cache import cached
from ui.stage.widgets.elements import Child, View, el
from ui.stage.widgets.formulas import typeset


def _find_emphasis(state: StateInline, silent: bool) -> bool:
    """Let ** open or close wherever it touches text.

    CommonMark wants a space on the far side if there is punctuation on the near side, and Chinese has none.
    """
    start = state.pos
    if not emphasis.tokenize(state, silent):
        return False
    if state.src[start : state.pos] == "**":
        for delimiter in state.delimiters[-2:]:
            delimiter.open = bool(state.src[state.pos : state.pos + 1].strip())
            delimiter.close = start > 0 and not state.src[start - 1].isspace()
    return True


_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image").use(dollarmath_plugin)
_PARSER.inline.ruler.at("emphasis", _find_emphasis)


def _convert(parent: SyntaxTreeNode) -> Iterator[Child]:
    for node in parent.children:
        match node.type:
            case "text":
                yield node.content
            case "softbreak":
                yield " "
            case "inline":
                yield from _convert(node)
            case "paragraph" if node.hidden:  # an item of a tight list
                yield from _convert(node)
            case "math_inline":
                yield typeset(node.content)
            case "math_block":
                yield el("div", "displayed", typeset(node.content.strip()), tabindex=0)
            case "code_inline":
                yield el("code", "", node.content)
            case "fence" | "code_block":
                yield el("pre", "listing", el("code", "", node.content), tabindex=0)
            case "link":
                yield el("a", "", *_convert(node), href=node.attrs["href"], target="_blank", rel="noreferrer")
            case "table":
                yield el("div", "scroll", el("table", "table", *_convert(node)), tabindex=0)
            case _:
                yield el(node.tag, "", *_convert(node), start=node.attrs.get("start"))


@cached(megabytes=4)
def _parse(text: str, is_inline: bool) -> tuple[Child, ...]:
    return tuple(_convert(SyntaxTreeNode(_PARSER.parseInline(text) if is_inline else _PARSER.parse(text))))


def prose(text: str, classes: str = "") -> View:
    """One paragraph, with its **stresses**, $formulas$ and `code`."""
    return el("p", classes, *_parse(text, True))


def markdown(text: str) -> View:
    """A longer text, which may have paragraphs, headings, lists, tables and $$displayed formulas$$."""
    return el("div", "markdown", *_parse(text, False))
