"""What the page says of an open table: how it was read, any question about it, and what was left out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from core import InputError
from core.tables import Ambiguous
from ui.stage import widgets as w
from ui.stage.files import AUTOMATIC, OpenFile
from ui.stage.text import explain, listed, shortened, t
from ui.tables.options import VALUES, name_of
from ui.tables.table_file import ENTRIES_LISTED, Summary

Entry = tuple[str, str, str]  # of something left out: where, why, and its content

_STRAYS_NAMED = 3
_ABOUT_NUMBERS = ("decimal", "strays", "gap_words")
_ABOUT_TEXT_FILES = ("encoding", "delimiter", "quotes")


def describe_table(file: OpenFile, *, as_text: bool, lists_left_out: bool) -> w.View:
    _, summary, error = file.reading
    name = w.el("strong", "", shortened(file.upload.name, 80) or t("uploads.pasted"))
    selects = [_option_select(file, option, values) for option, values in _offered(file, as_text).items()]
    line = w.el(
        "div",
        "wrap file-line",
        w.el("p", "", name, f" {_format(summary)}" if summary else None, data_file=True),
        w.command(t("uploads.close"), {"call": ("file", "close")}, "close", "quiet"),
        w.fold(t("uploads.settings"), w.el("div", "file-options", *selects)),
    )
    parts: list[w.View | None] = [_question(error) if error else None]
    if summary and lists_left_out:
        parts.append(stray_warning(summary))
        if summary.left_out or summary.gap_words:
            parts.append(w.fold(t("uploads.account"), left_out_table(summary)))
    return w.column(line, *parts)


def _format(summary: Summary) -> str:
    found = [name_of(option, value) for option, value in summary.format.items() if value is not None]
    return " · ".join([t("uploads.shape", rows=summary.shape[0], columns=summary.shape[1]), *found])


def _offered(file: OpenFile, as_text: bool) -> dict[str, Sequence[Any]]:
    """List the options that apply to this kind of file, each with its values."""
    summary, offered = file.reading.summary, dict(VALUES)
    unfit = [*(_ABOUT_NUMBERS if as_text else ()), *(() if file.upload.name else ("encoding",))]
    if (summary and summary.sheets) or "sheet" in file.options:
        offered = {"sheet": summary.sheets if summary else (), **offered}
        unfit += _ABOUT_TEXT_FILES
    return {option: values for option, values in offered.items() if option not in unfit}


def _option_select(file: OpenFile, option: str, values: Sequence[Any]) -> w.View:
    chosen = file.options.get(option, AUTOMATIC)
    names = {
        value: t("uploads.automatic") if value == AUTOMATIC else name_of(option, value)
        for value in (AUTOMATIC, *values, chosen)
    }
    return w.select(
        f"file.{option}", chosen, t(f"uploads.option.{option}"), names, call=("file", "set", option)
    )


def _question(error: InputError) -> w.View:
    if not isinstance(error, Ambiguous):
        return w.problem(error)
    samples: Any = error.values.get("samples") or dict.fromkeys(error.choices, "")
    answers = (
        w.command(
            name_of(error.option, value) + (f": {word}" if word else ""),
            {"call": ("file", "set", error.option, value), "once": True},
        )
        for value, word in samples.items()
    )
    return w.column(w.el("div", "note gold", explain(error), role="alert"), w.wrap(*answers))


def stray_warning(summary: Summary) -> w.View | None:
    """Name the first cells that are words among numbers, if there are any."""
    if not summary.stray_count:
        return None
    places = (
        t("uploads.stray", row=stray.row, column=stray.column[:40], text=stray.text[:40])
        for stray in summary.strays[: _STRAYS_NAMED + 1]
    )
    words = t("uploads.strays", count=summary.stray_count, places=listed(places, _STRAYS_NAMED))
    return w.note(words, "gold", answer=False)


def left_out_table(summary: Summary, more: Iterable[Entry] = ()) -> w.View:
    """List everything that was left out or emptied, after the page's own entries."""
    entries = list(islice(chain(more, _entries(summary)), ENTRIES_LISTED + 1))
    if not entries:
        return w.caption(t("uploads.nothing_left_out"), None)
    headings = [t("uploads.where"), t("uploads.why"), t("uploads.content")]
    return w.column(
        w.data_table("left_out", t("uploads.account"), headings, entries[:ENTRIES_LISTED]),
        w.caption(t("uploads.first_entries", count=ENTRIES_LISTED), None)
        if len(entries) > ENTRIES_LISTED
        else None,
    )


def _entries(summary: Summary) -> Iterator[Entry]:
    for word in summary.gap_words:
        why = t("uploads.word_is_gap" if word.as_gap else "uploads.word_is_text", count=word.count)
        yield t("uploads.column", place=word.column), why, word.word
    for cell in summary.strays:
        yield t("uploads.cell", row=cell.row, column=cell.column), t("uploads.not_number"), cell.text
    for part in summary.left_out:
        yield t(f"uploads.{part.what}", place=part.place), t(f"tables.reason.{part.reason}"), part.text
