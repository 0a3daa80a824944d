"""Opens a visitor's table. The file stays on their shelf, in the server's memory.

    open_table("graphs", on_read=take_edges, as_text=True, header=None)

`on_read` gets the `TableFile` each time it is to be read. If it raises
`InputError`, the message is shown in the control.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from copy import copy
from itertools import chain, islice
from typing import Any

import pandas as pd
import streamlit as st

from core import InputError
from core.tables import Ambiguous, Table
from core.tables.delimited import DELIMITERS, ONE_COLUMN
from core.tables.grid import give_back_memory
from core.tables.limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MEGABYTE
from ui.shell.drop_zone import drop_zone, refusal_kept, show_refusal
from ui.shell.table_file import TableFile, tidy_up
from ui.shell.visit import visit
from ui.stage.text import explain, listed, plain, t

OnRead = Callable[[TableFile], object]
Entry = tuple[str, str, str]  # of the account: where, why and content

LIMITS = {"size": MAX_BYTES // MEGABYTE, "rows": MAX_ROWS, "columns": MAX_COLUMNS}

_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "gb18030": "GBK",
    "cp1252": "Windows-1252",
    "big5hkscs": "Big5",
    "cp932": "Shift JIS",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
}
_MARKS = {
    ",": "comma",
    ";": "semicolon",
    "\t": "tab",
    "|": "bar",
    "，": "wide_comma",
    " ": "space",
    "": "one",
}
_HEADER_ROWS_OFFERED = 30
# No way of reading mends these, so such a file does not take the open one's place.
_BEYOND_OPTIONS = (
    "not_a_table",
    "empty",
    "too_large",
    "too_many_rows",
    "damaged_workbook",
    "unpacks_too_large",
)
_STRAYS_NAMED = 3
_ENTRIES_LISTED = 2_000
_DETECT = ("detect",)  # unlike any option's value, None included


def upload_of(key: str) -> TableFile | None:
    upload: TableFile | None = visit().shelf.uploads.get(f"{key}.file")
    return upload


def turn_of(upload: TableFile | None) -> AbstractContextManager[None]:
    return upload.turn(lambda: st.spinner(t("uploads.waiting"))) if upload else nullcontext()


def open_table(key: str, on_read: OnRead, **options: Any) -> None:
    """The whole control. `options` go to `core.tables.load_table`."""
    with st.container(horizontal=True, vertical_alignment="center"):
        choose_file(key, **options)
    show_refusal(key)
    show_status(key, on_read)
    if (upload := upload_of(key)) and upload.found:
        with turn_of(upload):
            table = upload.read()
            show_strays(table)
            if table.left_out or table.gap_words:
                with st.expander(t("uploads.account"), type="compact"):
                    show_account(table)


def choose_file(key: str, on_open: Callable[[], object] = lambda: None, **options: Any) -> None:
    """The drop zone and the box to paste into. `on_open` hears of a new file, readable or not."""

    def take(name: str, content: bytes | str) -> None:
        on_open()
        current, before = visit(), upload_of(key)
        upload = TableFile(name, content, options)
        upload.replaces = before.replaces or before if before else None
        current.shelf.put(f"{key}.file", upload, upload.size)
        current.has_lost_uploads = False

    def take_pasted() -> None:
        st.session_state[f"{key}.paste"] = False
        cells, st.session_state[f"{key}.pasted"] = st.session_state[f"{key}.pasted"], ""
        if cells.strip():  # the second click of a double one finds the box empty
            with refusal_kept(key, ""):
                take("", cells)

    drop_zone(
        key,
        t("uploads.file", **LIMITS),
        t("uploads.hint", **LIMITS),
        lambda file: take(file.name, file.getvalue()),
    )
    paste = st.popover(
        t("uploads.paste"), icon=":material/content_paste:", key=f"{key}.paste", on_change="rerun"
    )
    with paste.form(f"{key}.form", border=False, width=420):
        st.text_area(t("uploads.paste_here"), key=f"{key}.pasted", height=180)
        st.form_submit_button(t("uploads.read"), key=f"{key}.read", type="primary", on_click=take_pasted)


def show_status(key: str, on_read: OnRead) -> None:
    """Which file is open, how to read it otherwise, and any question that the reader has about it."""
    upload = upload_of(key)
    if upload is None:
        return
    current = visit()
    with upload.reading:  # where a host lets runs overlap, the one before may still be at it
        if upload.is_due:
            try:
                _read(key, upload, on_read)
            finally:
                current.is_stage_behind = True
    if current.is_stage_behind:
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"**{plain(upload.name[:80] or t('uploads.pasted'))}** {_summary(upload)}", width="content"
        )
        with st.popover(t("uploads.settings"), icon=":material/tune:", type="tertiary"):
            for option, values in _options(upload).items():
                _choose(key, option, upload.answers.get(option, _DETECT), values)
        st.button(
            t("uploads.close"),
            key=f"{key}.close",
            icon=":material/close:",
            type="tertiary",
            on_click=_close,
            args=(key,),
        )
    if isinstance(upload.error, Ambiguous):
        st.warning(plain(explain(upload.error)))
        option = upload.error.option
        with st.container(horizontal=True):
            for place, value in enumerate(_ENCODINGS if option == "encoding" else upload.error.choices):
                arguments = (key, option, value)
                sample = _first_word(upload, str(value)) if option == "encoding" else ""
                if "\ufffd" in sample:
                    continue
                st.button(
                    plain(_named(option, value) + sample),
                    key=f"{key}.answer{place}",
                    on_click=_answer,
                    args=arguments,
                )
    elif upload.error:
        st.error(plain(explain(upload.error)))


def show_strays(table: Table) -> None:
    if count := sum(len(cells.rows) for cells in table.stray_cells):
        named = [
            t("uploads.stray", row=stray.row, column=stray.column[:40], text=stray.text[:40])
            for stray in islice(table.each_stray(), _STRAYS_NAMED)
        ]
        st.warning(plain(t("uploads.strays", count=count, places=listed(named) + "…" * (count > len(named)))))


def show_account(table: Table, more: Iterable[Entry] = ()) -> None:
    """Everything left out or emptied, after the page's own entries."""
    entries = list(islice(chain(more, _entries(table)), _ENTRIES_LISTED + 1))
    if not entries:
        st.caption(t("uploads.nothing_left_out"))
        return
    st.container(key="cells_left_out").dataframe(
        pd.DataFrame(
            entries[:_ENTRIES_LISTED], columns=[t("uploads.where"), t("uploads.why"), t("uploads.content")]
        ),
        hide_index=True,
        column_config={t("uploads.why"): {"width": 250}},
        alt=t("uploads.account"),
    )
    if len(entries) > _ENTRIES_LISTED:
        st.caption(t("uploads.first_entries", count=_ENTRIES_LISTED))


def _entries(table: Table) -> Iterator[Entry]:
    for word in table.gap_words:
        why = t("uploads.word_is_gap" if word.as_gap else "uploads.word_is_text", count=word.count)
        yield t("uploads.column", place=word.column), why, word.word
    for cell in table.each_stray():
        yield t("uploads.cell", row=cell.row, column=cell.column), t("uploads.not_number"), cell.text
    for part in table.left_out:
        yield t(f"uploads.{part.what}", place=part.place), t(f"tables.reason.{part.reason}"), part.text


def _read(key: str, upload: TableFile, on_read: OnRead) -> None:
    """A click can end the run at any line. The file then stays due, and the next run starts again."""
    current, before = visit(), upload.replaces
    upload.error, upload.found = None, {}
    give_back_memory()  # of the bytes as they came, before what may be a long wait
    with st.spinner(t("uploads.reading")), upload.turn(), refusal_kept(key, upload.name):
        try:
            on_read(upload)
        except InputError as error:
            upload.error = copy(error)  # without its frames and causes, which hold the half-read table
        upload.is_due, upload.replaces = False, None
        if before and upload.error and upload.error.key.removeprefix("tables.") in _BEYOND_OPTIONS:
            current.shelf.put(f"{key}.file", before, before.size)
            raise upload.error
        if upload.error:
            current.shelve(None)


def _answer(key: str, option: str, value: object) -> None:
    if upload := upload_of(key):
        if option == "sheet":
            upload.answers.clear()  # they were about another sheet
        upload.answers[option] = value
        if value == _DETECT:
            del upload.answers[option]
        upload.is_due = True


def _close(key: str) -> None:
    visit().shelf.put(f"{key}.file", None)
    visit().shelve(None)
    tidy_up()


def _first_word(upload: TableFile, encoding: str) -> str:
    """Few people know their file's encoding, but all can see which one spells a word."""
    text = upload.start().decode(encoding, "replace")
    word = re.search(r"[A-Za-z]{0,8}[^\0-\x7f][^,;\s]{0,5}", text)
    return f": {word[0]}" if word and (word[0].isprintable() or "\ufffd" in word[0]) else ""


def _summary(upload: TableFile) -> str:
    if not upload.found:
        return ""
    return plain(" · ".join(_named(name, value) for name, value in upload.found.items() if value is not None))


def _options(upload: TableFile) -> dict[str, Sequence[object]]:
    options: dict[str, Sequence[object]] = {}
    if upload.sheets or "sheet" in upload.answers:
        options["sheet"] = upload.sheets or [upload.answers["sheet"]]
    else:
        if not upload.is_text:
            options["encoding"] = list(_ENCODINGS)
        options["delimiter"] = [*DELIMITERS, " ", ONE_COLUMN]
        options["quotes"] = ["cells", "text"]
    options["header"] = [None, *range(1, _HEADER_ROWS_OFFERED + 1)]
    if not upload.options.get("as_text"):
        options |= {"decimal": [".", ","], "strays": ["gap", "text"], "gap_words": ["gap", "text"]}
    return options


def _choose(key: str, option: str, chosen: object, values: Sequence[object]) -> None:
    offered = list(dict.fromkeys([_DETECT, *values, chosen]))
    widget = f"{key}.{option}"
    st.session_state[widget] = offered.index(chosen)
    names = [t("uploads.automatic") if value == _DETECT else _named(option, value) for value in offered]
    st.selectbox(
        t(f"uploads.option.{option}"),
        range(len(offered)),
        format_func=names.__getitem__,
        key=widget,
        on_change=visit().while_drawn(lambda: _answer(key, option, offered[st.session_state[widget]])),
    )


def _named(option: str, value: Any) -> str:
    match option:
        case "shape":
            return t("uploads.shape", rows=value[0], columns=value[1])
        case "sheet":
            return str(value)
        case "encoding":
            return _ENCODINGS.get(value.removesuffix("-sig"), str(value).upper())
        case "delimiter":
            return t(f"uploads.delimiter.{_MARKS[value]}") if value in _MARKS else str(value)
        case "decimal":
            return t("uploads.decimal_comma" if value == "," else "uploads.decimal_point")
        case "header":
            return t("uploads.no_header") if value is None else t("uploads.header_row", row=value)
    return t(f"uploads.answer.{option}_{value}")
