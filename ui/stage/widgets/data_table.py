"""A table of data that scrolls and sorts. The browser makes only the cells that have come into view."""

from collections.abc import Iterable, Sequence

from ui.stage.widgets.elements import View, el

# A number sorts as a number, and None is a gap. A view, such as a list to choose from, sorts by its value.
Value = str | float | View | None


def data_table(name: str, description: str, headings: Sequence[str], rows: Iterable[Sequence[Value]]) -> View:
    props = {"headings": list(headings), "rows": list(map(list, rows))}
    about = {"role": "region", "aria_label": description, "tabindex": 0, "data_table": name}
    return el("dp-table", key=name, props=props, **about)
