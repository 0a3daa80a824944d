"""The table itself: a column for each object under its portrait, and a row for each feature."""

from typing import NamedTuple

import numpy as np

from core.distances.feature_table import Feature
from core.geometry.balls import nearest
from ui.lessons.feature_table.portrait import portrait, traits_of
from ui.lessons.feature_table.scene import MAX_CELL, FeatureTable
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import number, short_names, t

OBJECTS_ON_A_PHONE = 4


class Sheet(NamedTuple):
    rows: list[list[str]]  # as typed
    names: list[str]  # with stand-ins for the empty ones, as are the features' names
    features: list[Feature]
    pair: tuple[int, int]
    traits: dict[str, int]
    has_portraits: bool

    @classmethod
    def of(cls, scene: FeatureTable, language: str) -> "Sheet":
        rows = scene.rows(language)
        names = [
            row[0].strip() or t("feature_table.object", number=i) for i, row in enumerate(rows[1:], start=1)
        ]
        features = [
            feature._replace(name=feature.name.strip() or t("feature_table.feature", number=i))
            for i, feature in enumerate(scene.features(language), start=1)
        ]
        pair = min(scene.first, len(names) - 1), min(scene.second, len(names) - 1)
        traits = traits_of(features)
        return cls(rows, names, features, pair, traits, scene.sample == "friends" or bool(traits))

    def portrait(self, index: int) -> w.View | None:
        return (
            portrait(index, self.names[index], self.rows[index + 1][1:], self.features, self.traits)
            if self.has_portraits
            else None
        )


def _cell(sheet: Sheet, row: int, column: int, context: Context) -> w.View:
    titles = [t("feature_table.name"), *(feature.name for feature in sheet.features)]
    hint = titles[column] if not row else sheet.names[row - 1] if not column else ""
    if not context.shows("cell"):
        return w.el("span", "words", sheet.rows[row][column] or hint)
    place = f"{sheet.names[row - 1] if row else titles[0]}: {titles[column]}"
    call = ("write", context.language, row, column)
    box = w.cell_box(
        f"cell.{row}.{column}", sheet.rows[row][column], place, limit=MAX_CELL, call=call, hint=hint
    )
    return w.part("cell", box)


def _heads(sheet: Sheet, found: np.ndarray | None, context: Context) -> list[list[w.View | None]]:
    first = sheet.pair[0]
    others = [index for index in range(len(sheet.names)) if index != first]
    closest = [] if found is None else [others[place] for place in nearest(found[first, others])]
    # A step that sets weights is about one object's distances, so a tap must not choose another.
    is_fixed = context.parts is not None and context.shows("weight")
    heads = []
    for index, (name, brief) in enumerate(zip(sheet.names, short_names(sheet.names), strict=True)):
        badge = w.el("span", "apart", "\u00a0")
        if index != first and found is not None:
            gap = w.el("span", "answer", number(found[first, index], 2), data_readout=f"to{index}")
            is_marked = index in closest and not context.hidden
            badge = w.el("span", "apart nearest" if is_marked else "apart", "d = ", gap)
        face = sheet.portrait(index)
        edits = {"first": sheet.pair[1], "second": first} if index == first else {"second": index}
        spoken = t("feature_table.swap") if index == first else t("feature_table.compare", name=name)
        heads.append(
            [
                w.button(face, edits=edits, spoken=spoken) if face and not is_fixed else face,
                w.part("apart", badge),
                w.el("span", "brief", brief) if brief != name and context.shows("cell") else None,
                _cell(sheet, index + 1, 0, context),
            ]
        )
    return heads


def table(sheet: Sheet, found: np.ndarray | None, adds: list[float], context: Context) -> w.View:
    count, is_paired = len(sheet.names), context.shows("distance") and bool(adds)

    def column(index: int, tag: str, *content: w.View | None, differs: bool = False) -> w.View:
        role = "paired" if index in sheet.pair else "spare" if count > OBJECTS_ON_A_PHONE else ""
        is_marked = differs and is_paired and index in sheet.pair and not context.hidden
        return w.el(tag, f"object {role} differs" if is_marked else f"object {role}", *content, key=index)

    def ending(tag: str, weight: w.View | str, score: w.View | str) -> list[w.View | None]:
        return [
            w.el(tag, "weight", weight, data_part="weight"),
            w.el(tag, "adds", score) if is_paired else None,
        ]

    heads = (column(index, "th", *head) for index, head in enumerate(_heads(sheet, found, context)))
    top = w.el(
        "tr",
        "",
        w.el("td", "feature"),
        *heads,
        *ending("th", t("feature_table.weight"), t("feature_table.adds")),
    )
    body = []
    for place, feature in enumerate(sheet.features):
        spoken, score = f"{t('feature_table.weight')}: {feature.name}", adds[place] if adds else 0
        weight = w.slider(
            f"weight.{place}", feature.weight, spoken, range(6), tone="gold", call=("weigh", place), bare=True
        )
        cells = (
            column(i, "td", _cell(sheet, i + 1, place + 1, context), differs=score > 0) for i in range(count)
        )
        name = w.el("th", "feature", _cell(sheet, 0, place + 1, context), scope="row")
        body.append(
            w.el(
                "tr", "", name, *cells, *ending("td", weight, w.el("span", "answer", f"+{number(score, 2)}"))
            )
        )
    grid = w.el("table", "table", w.el("thead", "", top), w.el("tbody", "", *body))
    shown = count if count <= OBJECTS_ON_A_PHONE else len(set(sheet.pair))
    return w.el("div", "scroll features", grid, tabindex=0, style=f"--objects:{shown};--features:{len(body)}")


def reshaping(sheet: Sheet, language: str) -> list[w.View]:
    """The seldom-used edits: what is numeric, and what goes."""

    def removers(kind: str, names: list[str], least: int) -> w.View:
        buttons = (
            w.button(
                t("feature_table.remove", name=name),
                call=(f"remove_{kind}", language, index),
                disabled=len(names) <= least,
            )
            for index, name in enumerate(names)
        )
        return w.tools(*buttons, part="remove")

    ticks = (
        w.toggle(
            f"numeric.{i}",
            each.numeric,
            each.name,
            call=("mark_numeric", i),
            spoken=f"{t('feature_table.numeric')}: {each.name}",
        )
        for i, each in enumerate(sheet.features)
    )
    return [
        w.part("numeric", w.heading(t("feature_table.numeric_rule")), w.wrap(*ticks)),
        removers("feature", [feature.name for feature in sheet.features], 1),
        removers("object", sheet.names, 2),
        w.caption(t("feature_table.rules")),
    ]
