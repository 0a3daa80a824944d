"""The parts a stage is built from. Each returns a description that the browser draws."""

from ui.widgets.controls import (
    button,
    cell_box,
    choice,
    matrix_input,
    number_box,
    select,
    slider,
    text_box,
    toggle,
)
from ui.widgets.elements import View, answer, caption, column, el, heading, row, tools, wrap
from ui.widgets.grid import grid, pixels, undo_button
from ui.widgets.panels import Bar, Cell, bars, gallery, legend, note, photo, problem, readout, readouts, table
from ui.widgets.plane import Window, chart, cloud, handle, plane, raster
from ui.widgets.shapes import Shape, dots, label, line, segments
from ui.widgets.stage import Stage

__all__ = [
    "Bar", "Cell", "Shape", "Stage", "View", "Window", "answer", "bars", "button", "caption", "cell_box", "chart",
    "choice", "cloud", "column", "dots", "el", "gallery", "grid", "handle", "heading", "label", "legend", "line",
    "matrix_input", "note", "number_box", "photo", "pixels", "plane", "problem", "raster", "readout", "readouts",
    "row", "segments", "select", "slider", "table", "text_box", "toggle", "tools", "undo_button", "wrap",
]  # fmt: skip
