"""What was read, what was left out, and the means to correct it."""

from collections.abc import Iterator
from typing import get_args

import numpy as np
import streamlit as st

from core import InputError
from core.compare.features import Column, Indices
from ui.lessons.your_data import desk
from ui.lessons.your_data.parts import show_rows
from ui.lessons.your_data.scene import Role
from ui.lessons.your_data.study import Study
from ui.shell.uploads import Entry, show_account
from ui.stage.text import t

_PREVIEW_ROWS = 100


def show(study: Study) -> None:
    _corrections(study)
    left, right = st.columns(2, gap="medium")
    with left:
        columns = study.columns
        show_rows(
            [t(f"your_data.heading.{name}") for name in ("column", "kind", "gaps", "distinct", "use")],
            [
                [column.name for column in columns],
                [t(f"your_data.role.{study.kinds.get(column.name, column.kind)}") for column in columns],
                [column.gaps for column in columns],
                [column.distinct for column in columns],
                [_use(study, column) for column in columns],
            ],
            t("your_data.columns"),
        )
    with right:
        st.markdown(f"**{t('uploads.account')}**")
        show_account(study.table, left_out(study))
        show_preview(study, 248)


def show_preview(study: Study, height: int = 380) -> None:
    first = study.table.frame.head(_PREVIEW_ROWS)
    st.markdown(f"**{t('your_data.preview', count=len(first))}**")
    cells = [study.table.rows[: len(first)], *(first[name] for name in first)]
    show_rows([t("app.row"), *first], cells, t("your_data.preview", count=len(first)), height=height)


def summary(study: Study) -> str:
    features = [
        column for column in study.columns if column.name in study.kinds and column.name != study.label
    ]
    counts = {
        "rows": len(study.table.frame),
        "features": len(features),
        "gaps": sum(column.gaps for column in features),
        "left_out": len(study.table.left_out)
        + len(study.roles)
        - len(study.kinds)
        + sum(map(len, _unused_rows(study).values())),
    }
    return " · ".join(t(f"your_data.summary.{name}", count=count) for name, count in counts.items() if count)


def left_out(study: Study) -> Iterator[Entry]:
    """The columns and rows that were read but are not measured, or not compared."""
    for column in study.columns:
        if study.roles[column.name] == "left_out":
            yield (
                t("uploads.column", place=column.name),
                t(f"your_data.reason.{column.unfit or 'chosen'}"),
                "",
            )
    for reason, rows in _unused_rows(study).items():
        yield from ((t("uploads.row", place=row), t(f"your_data.reason.{reason}"), "") for row in rows)


def _unused_rows(study: Study) -> dict[str, Indices]:
    try:
        data = study.data
    except InputError:
        return {}  # the other views say why nothing can be measured; this one is where it is mended
    unused = {"no_features": np.delete(study.table.rows, data.positions)}
    return unused if data.y is None else unused | {"no_label": study.row_numbers[np.isnan(data.y)]}


def _use(study: Study, column: Column) -> str:
    if study.roles[column.name] == "left_out":
        return t("your_data.unused")
    return t("your_data.label" if column.name == study.label else "your_data.feature")


def _corrections(study: Study) -> None:
    names = list(study.roles)

    def correct(role: Role) -> None:
        picked = st.session_state[desk.PICKED]
        desk.set_role([names.index(name) for name in picked], role)
        if role == "left_out" and study.label in picked:
            desk.change(label="none")
        st.session_state[desk.PICKED] = []

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        prompt = t("your_data.correct")
        picked = st.multiselect(
            prompt, names, key=desk.PICKED, placeholder=prompt, label_visibility="collapsed", width=360
        )
        for role in get_args(Role):
            label = t(f"your_data.role.{role}")
            st.button(label, key=f"make_{role}", disabled=not picked, on_click=correct, args=(role,))
