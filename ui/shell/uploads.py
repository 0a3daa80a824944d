"""Opens a visitor's table. The file stays in their session: not on disk, in a link or in a cache.

    open_table("graphs", on_read=take_edges, as_text=True, header=None)

`on_read` gets the `Upload` each time its table is read, before the page is drawn. If it raises
`InputError`, the message is shown in the control.
"""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd
import streamlit as st

from core import InputError
from core.tables import Ambiguous, Table, load_table
from core.tables.delimited import DELIMITERS, ONE_COLUMN
from core.tables.limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MEGABYTE
from ui.shell.drop_zone import drop_zone
from ui.shell.visit import visit
from ui.stage.text import explain, listed, plain, speaking, t

OnRead = Callable[["Upload"], object]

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
_STRAYS_NAMED = 3
_DETECT = ("detect",)  # unlike any option's value, None included


@dataclass(eq=False)
class Upload:
    name: str  # empty for pasted cells
    content: bytes | str
    options: dict[str, Any]  # the page's own
    answers: dict[str, Any] = field(default_factory=dict)  # the visitor's, which overrule them
    table: Table | None = None
    error: InputError | None = None
    sheets: tuple[str, ...] = ()

    def read(self, **more: Any) -> Table:
        file = io.BytesIO(self.content) if isinstance(self.content, bytes) else io.StringIO(self.content)
        return load_table(file, **self.options | self.answers | more)


def upload_of(key: str) -> Upload | None:
    upload: Upload | None = st.session_state.get(f"{key}.upload")
    return upload


def open_table(key: str, on_read: OnRead = lambda _: None, **options: Any) -> Table | None:
    """The whole control. `options` go to `core.tables.load_table`."""
    with st.container(horizontal=True, vertical_alignment="center"):
        choose_file(key, on_read, **options)
    show_status(key, on_read)
    upload = upload_of(key)
    if upload and upload.table:
        show_strays(upload.table)
    if upload and upload.table and (upload.table.left_out or upload.table.gap_words):
        with st.expander(t("uploads.account"), type="compact"):
            show_account(upload.table)
    return upload.table if upload else None


def choose_file(
    key: str, on_read: OnRead, on_open: Callable[[], object] = lambda: None, **options: Any
) -> None:
    """The drop zone and the box to paste into. `on_open` hears of a new file, readable or not."""
    picker = f"{key}.file{st.session_state.get(f'{key}.emptied', 0)}"

    def take(name: str, content: bytes | str) -> None:
        upload = st.session_state[f"{key}.upload"] = Upload(name, content, options)
        on_open()
        _read(upload, on_read)

    def take_file() -> None:
        if file := st.session_state[picker]:
            take(file.name, file.getvalue())
        else:  # also sent halfway through replacing a file, so the drop zone itself must stay
            _forget(key)

    def take_pasted() -> None:
        _close(key)
        st.session_state[f"{key}.paste"] = False
        take("", st.session_state[f"{key}.pasted"])

    drop_zone(picker, t("uploads.file", **LIMITS), t("uploads.hint", **LIMITS), take_file)
    paste = st.popover(
        t("uploads.paste"), icon=":material/content_paste:", key=f"{key}.paste", on_change="rerun"
    )
    with paste.form(f"{key}.form", clear_on_submit=True, border=False, width=420):
        st.text_area(t("uploads.paste_here"), key=f"{key}.pasted", height=180)
        st.form_submit_button(t("uploads.read"), key=f"{key}.read", type="primary", on_click=take_pasted)


def show_status(key: str, on_read: OnRead = lambda _: None) -> None:
    """Which file is open, how to read it otherwise, and any question that the reader has about it."""
    upload = upload_of(key)
    if upload is None:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"**{plain(upload.name[:80] or t('uploads.pasted'))}** {_summary(upload)}", width="content"
        )
        with st.popover(t("uploads.settings"), icon=":material/tune:", type="tertiary"):
            for option, values in _options(upload).items():
                _choose(key, upload, option, values, on_read)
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
                arguments = (upload, option, value, on_read)
                st.button(
                    plain(_named(option, value)), key=f"{key}.answer{place}", on_click=_answer, args=arguments
                )
    elif upload.error:
        st.error(plain(explain(upload.error)))


def show_strays(table: Table) -> None:
    if table.strays:
        named = [
            t("uploads.stray", row=stray.row, column=stray.column[:40], text=stray.text[:40])
            for stray in table.strays[:_STRAYS_NAMED]
        ]
        places = listed(named) + "…" * (len(table.strays) > len(named))
        st.warning(plain(t("uploads.strays", count=len(table.strays), places=places)))


def show_account(table: Table, more: Sequence[tuple[str, str, str]] = ()) -> None:
    """Everything left out or emptied, as (where, why, content), after the page's own entries."""
    entries = list(more)
    why = t("uploads.not_number")
    entries += [
        (t("uploads.cell", row=cell.row, column=cell.column), why, cell.text) for cell in table.strays
    ]
    for word in table.gap_words:
        why = t("uploads.word_is_gap" if word.as_gap else "uploads.word_is_text", count=word.count)
        entries.append((t("uploads.column", place=word.column), why, word.word))
    entries += [
        (t(f"uploads.{part.what}", place=part.place), t(f"tables.reason.{part.reason}"), part.text)
        for part in table.left_out
    ]
    if entries:
        names = [t("uploads.where"), t("uploads.why"), t("uploads.content")]
        st.container(key="cells_left_out").dataframe(
            pd.DataFrame(entries, columns=names),
            hide_index=True,
            column_config={t("uploads.why"): {"width": 250}},
            alt=t("uploads.account"),
        )
    else:
        st.caption(t("uploads.nothing_left_out"))


def _read(upload: Upload, on_read: OnRead) -> None:
    upload.table = upload.error = None
    visit().shelve(None)
    # All inside the spinner: if a click came meanwhile, Streamlit stops the run as soon as anything is drawn.
    with speaking(visit().context.language), st.spinner(t("uploads.reading")):
        try:
            upload.table = upload.read()
            upload.sheets = upload.table.sheets
            on_read(upload)
        except InputError as error:
            upload.error = error.with_traceback(None)  # its frames hold the half-read table


def _answer(upload: Upload, option: str, value: object, on_read: OnRead) -> None:
    if option == "sheet":
        upload.answers.clear()  # they were about another sheet
    upload.answers[option] = value
    if value == _DETECT:
        del upload.answers[option]
    _read(upload, on_read)


def _forget(key: str) -> None:
    st.session_state.pop(f"{key}.upload", None)
    visit().shelve(None)


def _close(key: str) -> None:
    _forget(key)
    st.session_state[f"{key}.emptied"] = (
        st.session_state.get(f"{key}.emptied", 0) + 1
    )  # a new, empty drop zone


def _summary(upload: Upload) -> str:
    table = upload.table
    if table is None:
        return ""
    found = {"sheet": table.sheet, "encoding": table.encoding, "delimiter": table.delimiter}
    found["decimal"] = table.decimal if table.decimal == "," else None
    parts = [t("uploads.shape", rows=len(table.frame), columns=len(table.frame.columns))]
    parts += [_named(option, value) for option, value in found.items() if value is not None]
    return plain(" · ".join(parts))


def _options(upload: Upload) -> dict[str, Sequence[object]]:
    options: dict[str, Sequence[object]] = {}
    if upload.sheets or "sheet" in upload.answers:
        options["sheet"] = upload.sheets or [upload.answers["sheet"]]
    else:
        if isinstance(upload.content, bytes):
            options["encoding"] = list(_ENCODINGS)
        options["delimiter"] = [*DELIMITERS, " ", ONE_COLUMN]
        options["quotes"] = ["cells", "text"]
    options["header"] = [None, *range(1, _HEADER_ROWS_OFFERED + 1)]
    if not upload.options.get("as_text"):
        options |= {"decimal": [".", ","], "strays": ["gap", "text"], "gap_words": ["gap", "text"]}
    return options


def _choose(key: str, upload: Upload, option: str, values: Sequence[object], on_read: OnRead) -> None:
    chosen = upload.answers.get(option, _DETECT)
    offered = list(dict.fromkeys([_DETECT, *values, chosen]))
    widget = f"{key}.{option}"
    st.session_state[widget] = offered.index(chosen)
    names = [t("uploads.automatic") if value == _DETECT else _named(option, value) for value in offered]
    st.selectbox(
        t(f"uploads.option.{option}"),
        range(len(offered)),
        format_func=names.__getitem__,
        key=widget,
        on_change=visit().while_drawn(
            lambda: _answer(upload, option, offered[st.session_state[widget]], on_read)
        ),
    )


def _named(option: str, value: Any) -> str:
    match option:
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
