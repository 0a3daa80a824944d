"""The two texts as rows of tiles, with no table: each character of A over what becomes of it."""

from collections.abc import Sequence

from ui.lessons.edit_distance.figures import LOOKS, square, visible, written
from ui.lessons.edit_distance.scene import Worked
from ui.stage import widgets as w
from ui.stage.palette import Tone
from ui.stage.text import t


def _draw_row(row: int, tiles: Sequence[tuple[str, Tone]], *, answer: bool) -> list[w.Shape]:
    shapes = [written((row, -1), "AB"[row], "muted")]
    for column, (character, tone) in enumerate(tiles):
        fill = 0.04 if tone == "muted" else 0.25
        shapes.append(w.line(square((row, column)), tone, width=1, fill=fill, closed=True, answer=answer))
        shapes.append(written((row, column), visible(character) or "–", answer=answer))
    return shapes


def draw_letters(worked: Worked, *, is_lined_up: bool) -> w.View:
    """Draw both texts. Lining them up gives the edits away, so a question has them as they were typed."""
    rows: list[list[tuple[str, Tone]]]
    if is_lined_up:
        rows = [[(step.old, LOOKS[step.kind].tone) for step in worked.path]]
        rows.append([(step.new, LOOKS[step.kind].tone) for step in worked.path])
    else:
        rows = [[(character, "muted") for character in text] for text in (worked.a, worked.b)]
    shapes = [shape for row, tiles in enumerate(rows) for shape in _draw_row(row, tiles, answer=is_lined_up)]
    columns = max(map(len, rows))
    window = (-2.1, columns - 0.7, -1.3, 1.3)
    plane = w.plane("letters", t("edit_distance.letters"), window, shapes, axes=False, typed=False)
    sizes = f"--across:{columns + 1.4};--down:2.6;--digits:2.2;--largest:3em"
    return w.el("div", "column edit-grid", plane, style=sizes)
