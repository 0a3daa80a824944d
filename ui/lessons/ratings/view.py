"""A table of ratings with gaps: three kinds of cosine, three nearest users, and what each recommends."""

from collections.abc import Sequence

import numpy as np

from core.ratings.similarity import METHODS, Advice, compared, cosine_sums, overlap
from core.ratings.table import MAX_CELLS
from ui.lessons.ratings.figures import ITEMS_SHOWN, best_guesses, profiles, rating_table, similarity_table
from ui.lessons.ratings.scene import GENRES, USERS, WEIGHTS, Ratings, Sheet
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import equals, explain, listed, short_names, t, tex

OTHERS_SHOWN = 7
TIES_NAMED = 3


def named(names: Sequence[str], chosen: list[int]) -> str:
    shown = listed(names[place] for place in chosen[:TIES_NAMED])
    return f"{shown} +{len(chosen) - TIES_NAMED}" if len(chosen) > TIES_NAMED else shown or "–"


def resizers(users: int, items: int) -> w.View:
    sizes = {
        "add_user": (users + 1, items),
        "drop_user": (users - 1, items),
        "add_item": (users, items + 1),
        "drop_item": (users, items - 1),
    }
    buttons = [
        w.button(
            t(f"ratings.{name}"),
            call=("resize", *size),
            disabled=min(size) < 2 or size[0] > len(USERS) or size[1] > len(GENRES),
        )
        for name, size in sizes.items()
    ]
    return w.tools(*buttons)


def about_file(sheet: Sheet) -> w.View:
    table = sheet.table
    counts = {
        "users": len(table.users),
        "items": len(table.items),
        "count": np.count_nonzero(~np.isnan(table.ratings)),
    }
    words = [
        t("ratings.file.long" if table.is_long else "ratings.file.wide", **counts),
        t("ratings.file.rows"),
    ]
    if table.items_left_out:
        words.insert(1, t("ratings.file.left_out", count=table.items_left_out, cells=MAX_CELLS))
    if len(table.items) > ITEMS_SHOWN:
        words.append(t("ratings.file.columns", count=ITEMS_SHOWN))
    if table.unused:
        words.append(
            t("ratings.file.unused", names=named(short_names(table.unused), list(range(len(table.unused)))))
        )
    return w.caption(" ".join(words))


def notes(scene: Ratings, sheet: Sheet, advice: Advice, shared: np.ndarray) -> list[w.View]:
    users, items, ratings = sheet.table[:3]
    user, found = users[sheet.user], []
    if scene.from_file and not scene.file:
        found.append(w.note(t("ratings.no_file"), "red", answer=False))
    for (row, item), error in list(sheet.faults.items())[:1]:
        key = "ratings.bad_weight" if row == WEIGHTS else "ratings.bad_rating"
        words = t(key, user=users[row], item=short_names(items)[item], why=explain(error))
        found.append(w.note(words, "red", answer=False))
    if np.isnan(ratings[sheet.user]).all():
        found.append(w.note(t("ratings.no_ratings", user=user)))
    elif not advice.nearest:
        found.append(w.note(t("ratings.nobody", user=user)))
    elif scene.method != "zeros" and (thin := [other for other in advice.nearest if shared[other] == 1]):
        found.append(w.note(t("ratings.one_shared", user=user, other=named(users, thin)), "orange"))
    elif not advice.best:
        found.append(w.note(t("ratings.nothing_new", user=user)))
    return found


def formulas(scene: Ratings, sheet: Sheet, other: int | None, advice: Advice) -> list[str]:
    mark = r"\tilde " if scene.method == "centred" else ""
    a, b, weight = f"{mark}a", f"{mark}b", "" if scene.method == "zeros" else r"w\,"
    general = rf"\frac{{\sum {weight}{a}{b}}}{{\sqrt{{\sum {weight}{a}^2\cdot\sum {weight}{b}^2}}}}"
    worked = [rf"{a}=a-\bar a"] if mark else []
    if other is None:
        return [*worked, general]
    values, weights = compared(sheet.table.ratings[[sheet.user, other]], sheet.weights, scene.method)
    ab, aa, bb = (tex(total[0], 3) for total in cosine_sums(values[0], values[1:], weights))
    return [
        *worked,
        general + rf"=\frac{{{ab}}}{{\sqrt{{{aa}\cdot {bb}}}}}{equals(advice.similarity[other])}",
    ]


def draw(scene: Ratings, context: Context) -> w.Stage:
    sheet = scene.sheet()
    users, items, ratings = tuple(short_names(sheet.table.users)), sheet.table.items, sheet.table.ratings
    if not scene.file:
        items = tuple(t(f"ratings.genre.{genre}") for genre in items)
    sheet = sheet._replace(table=sheet.table._replace(users=users, items=items))
    every = {method: sheet.advice(method, scene.k) for method in METHODS}
    advice, shared = every[scene.method], overlap(ratings, sheet.user, sheet.weights)
    ranked = [user for user in np.argsort(-advice.similarity, kind="stable").tolist() if user != sheet.user]
    closest = None if np.isnan(advice.similarity[ranked[0]]) else ranked[0]
    if scene.file:
        firsts = [user for found in every.values() for user in found.nearest[:1]]
        others = sorted(list(dict.fromkeys(firsts + ranked))[:OTHERS_SHOWN], key=ranked.index)
        picture = [
            rating_table(sheet, [sheet.user, *others], [sheet.user], advice, context),
            about_file(sheet),
            *best_guesses(sheet, advice),
        ]
    else:
        others, rows = sorted(ranked), list(range(len(users)))
        picture = [
            rating_table(sheet, rows, rows, advice, context),
            w.part("chart", *profiles(sheet, closest, scene.method == "zeros")),
        ]
    methods = {method: t(f"ratings.method.{method}") for method in METHODS}
    # Each kind improves on the one before, so a step that offers no choice shows none beyond its own.
    kinds = METHODS if context.shows("method") else METHODS[: METHODS.index(scene.method) + 1]
    scores = {method: every[method] for method in kinds}
    return w.Stage(
        picture=picture,
        side=[
            w.readouts(
                w.readout("nearest", t("ratings.nearest"), named(users, advice.nearest), "orange"),
                w.readout(
                    "recommended", t("ratings.recommended"), named(short_names(items), advice.best), "green"
                ),
            ),
            w.choice("method", scene.method, t("ratings.similarity"), methods, bare=True),
            w.wrap(
                w.select("user", sheet.user, t("ratings.for"), dict(enumerate(users))),
                w.toggle("from_file", scene.from_file, t("ratings.use_file"))
                if scene.from_file or scene.upload
                else None,
            ),
            w.part("table", similarity_table(sheet, others, scores, shared)),
            w.caption(t("ratings.undefined"))
            if any(np.isnan(found.similarity[others]).any() for found in scores.values())
            else None,
            *notes(scene, sheet, advice, shared),
        ],
        formulas=formulas(scene, sheet, closest, advice),
        options=[
            w.slider("k", scene.k, t("ratings.k"), range(1, 21 if scene.file else len(USERS))),
            None if scene.file else resizers(len(users), len(items)),
        ],
    )
