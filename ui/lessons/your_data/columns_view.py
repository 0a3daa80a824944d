"""What was read, what was left out, and the means to correct it."""

from collections.abc import Iterator
from typing import get_args

from core.compare.features import Column
from ui.lessons.your_data.parts import cells_of
from ui.lessons.your_data.scene import Role, YourData
from ui.lessons.your_data.study import Study
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import t
from ui.stage.widgets.data_table import Value
from ui.tables.status import Entry, left_out_table

_PREVIEW_ROWS = 100


def draw(scene: YourData, study: Study, context: Context) -> w.Stage:
    def make() -> w.Stage:
        columns = w.part("columns", w.heading(t("your_data.columns")), _columns(study))
        account = w.part(
            "account", w.heading(t("uploads.account")), left_out_table(study.summary, _left_out(study))
        )
        return w.Stage([w.row(columns, w.column(account, preview(study)))])

    stage: w.Stage = study.work_on(("columns", context.language), make, context)
    return stage


def preview(study: Study) -> w.View:
    first = study.table.frame.head(_PREVIEW_ROWS)
    title = t("your_data.preview", count=len(first))
    columns = [study.table.rows[: len(first)], *(cells_of(first[name]) for name in first)]
    return w.column(
        w.heading(title), w.data_table("preview", title, [t("app.row"), *first], zip(*columns, strict=True))
    )


def summary(study: Study) -> str:
    features = [
        column for column in study.columns if column.name in study.kinds and column.name != study.label
    ]
    counts = {
        "rows": study.summary.shape[0],
        "features": len(features),
        "gaps": sum(column.gaps for column in features),
        "left_out": study.left_out_count,
    }
    return " · ".join(t(f"your_data.summary.{name}", count=count) for name, count in counts.items() if count)


def _columns(study: Study) -> w.View:
    roles = {role: t(f"your_data.role.{role}") for role in get_args(Role)}

    def kind(place: int, name: str) -> w.View:
        call = ("set_role", place, name == study.label)
        spoken = t("your_data.kind_of", name=name)
        return w.select(f"role.{place}", study.roles[name], spoken, roles, call=call, bare=True)[2]

    headings = [t(f"your_data.heading.{name}") for name in ("column", "kind", "gaps", "distinct", "use")]
    rows: Iterator[list[Value]] = (
        [column.name, kind(place, column.name), column.gaps, column.distinct, _use(study, column)]
        for place, column in enumerate(study.columns)
    )
    return w.data_table("columns", t("your_data.columns"), headings, rows)


def _use(study: Study, column: Column) -> str:
    if study.roles[column.name] == "left_out":
        return t("your_data.unused")
    return t("your_data.label" if column.name == study.label else "your_data.feature")


def _left_out(study: Study) -> Iterator[Entry]:
    """List the columns and rows that were read but are not measured, or not ranked."""
    for column in study.columns:
        if study.roles[column.name] == "left_out":
            yield (
                t("uploads.column", place=column.name),
                t(f"your_data.reason.{column.unfit or 'chosen'}"),
                "",
            )
    for reason, rows in study.unused_rows.items():
        yield from ((t("uploads.row", place=row), t(f"your_data.reason.{reason}"), "") for row in rows)
