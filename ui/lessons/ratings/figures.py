"""The parts of the ratings page: the table to type in, two users' ratings as lines, and the similarities."""

import numpy as np

from core.ratings.similarity import Advice
from ui.lessons.ratings.scene import BEST, CELL_LENGTH, WEIGHTS, WORST, Sheet
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import CLASSES
from ui.stage.text import number, short_names, t
from ui.stage.widgets.elements import Child

ITEMS_SHOWN = 60

_GUESSES_SHOWN = 6


def figure(value: float, decimals: int = 4) -> str:
    return "–" if np.isnan(value) else number(value, decimals)


def rating_table(
    sheet: Sheet, rows: list[int], editable: list[int], advice: Advice, context: Context
) -> w.View:
    """Lay out the ratings. Unless answers are hidden, those of the neighbours are shaded."""
    users, items, ratings = sheet.table[:3]
    columns = sorted(np.argsort(np.isnan(ratings).sum(axis=0), kind="stable")[:ITEMS_SHOWN].tolist())

    def cell(row: int, item: int) -> Child | w.Cell:
        value = sheet.weights[item] if row == WEIGHTS else ratings[row, item]
        if row not in (*editable, WEIGHTS):
            return w.answer(figure(value))
        text = sheet.typed.get((row, item), "" if np.isnan(value) else number(value))
        name, hint = (t("ratings.weight"), "1") if row == WEIGHTS else (users[row], "–")
        spoken, call = f"{name}: {items[item]}", ("write", row, item)
        box = w.cell_box(f"cell.{row}.{item}", text, spoken, limit=CELL_LENGTH, call=call, hint=hint)
        if (row, item) in sheet.faults:
            return w.Cell(box, "red", strong=True)
        if row in advice.neighbours and not context.hidden and not np.isnan(value):
            return w.Cell(box, "orange", 0.3)
        return (
            w.Cell(box, "muted", 0.25) if row == WEIGHTS else w.Cell(box, "blue", 0.4 * (row == sheet.user))
        )

    def name(row: int) -> Child:
        return users[row] if row in editable else w.answer(users[row])

    body: list[list[Child | w.Cell]] = [[name(row), *(cell(row, item) for item in columns)] for row in rows]
    body.append([t("ratings.weight"), *(cell(WEIGHTS, item) for item in columns)])
    guesses = ["" if np.isnan(guess) else number(guess, 2) for guess in advice.predicted[columns]]
    body.append([t("ratings.predicted"), *map(w.answer, guesses)])
    table = w.table(["", *short_names([items[item] for item in columns])], body, answer=False)
    _name_row(table, -1, "predicted")
    # Weights that change the result are never left out.
    if context.shows("weights") or np.all(sheet.weights == 1):
        _name_row(table, -2, "weights")
    return w.el("div", "ratings", table)


def _name_row(table: w.View, row: int, part: str) -> None:
    """Make a row, counted from the foot, a part, so that a step which has not explained it can omit it."""
    body = table[-1][-1]
    body[row][1]["data-part"] = part


def best_guesses(sheet: Sheet, advice: Advice) -> list[w.View]:
    """In a wide table the highest predictions may be out of sight."""
    best = np.argsort(-advice.predicted, kind="stable")[:_GUESSES_SHOWN]
    guesses = {item: advice.predicted[item] for item in best if not np.isnan(advice.predicted[item])}
    if not guesses:
        return []
    bars = [
        w.Bar(sheet.table.items[item], guess, number(guess, 2), "green") for item, guess in guesses.items()
    ]
    low, high = min(0, *guesses.values()), max(np.nanmax(sheet.table.ratings), *guesses.values())
    return [w.heading(t("ratings.file.best")), w.answer(w.bars(bars, low, high))]


def profiles(sheet: Sheet, other: int | None, gaps_are_zeros: bool) -> list[w.View]:
    """The chosen user's ratings as handles, over those of the most similar user."""
    users, items, ratings = sheet.table[:3]
    heights, is_gap = np.nan_to_num(ratings), np.isnan(ratings)
    mine, theirs = CLASSES[:2]

    def points(user: int) -> np.ndarray:
        return np.column_stack([range(1, len(items) + 1), heights[user]])[gaps_are_zeros | ~is_gap[user]]

    shapes = [w.line(points(sheet.user), mine.tone, width=2.5)]
    keys = [w.legend({t("ratings.drag", user=users[sheet.user]): mine}, lines=True)]
    if other is not None:
        shapes += [
            w.line(points(other), theirs.tone, theirs.dash, answer=True),
            w.dots(points(other), theirs.tone, theirs.marker, size=6, answer=True),
        ]
        keys.append(w.answer(w.legend({t("ratings.closest", user=users[other]): theirs}, lines=True)))
    handles = [
        w.handle(
            name,
            (item + 1, heights[sheet.user, item]),
            move=("slide", item),
            label="",
            tone=mine.tone,
            hollow=bool(is_gap[sheet.user, item]),
            lock="x",
            stops=[(item + 1, stars) for stars in range(BEST + 1)],
        )
        for item, name in enumerate(items)
    ]
    stars = {0.0: "0" if gaps_are_zeros else "–"} | {star: str(star) for star in range(WORST, BEST + 1)}
    chart = w.chart(
        "profiles",
        t("ratings.chart"),
        (0.5, len(items) + 0.5, -0.6, BEST + 0.6),
        shapes,
        handles,
        titles=("", t("ratings.rating")),
        x_ticks=dict(enumerate(items, start=1)),
        y_ticks=stars,
    )
    return [w.wrap(*keys), chart]


def similarity_table(sheet: Sheet, rows: list[int], advice: dict[str, Advice], shared: np.ndarray) -> w.View:
    def cell(method: str, user: int) -> w.Cell:
        found = advice[method]
        is_nearest, name = user in found.nearest, f"{method}_{user + 1}"
        return w.Cell(figure(found.similarity[user]), "orange", 0.3 * is_nearest, is_nearest, name)

    names = sheet.table.users
    body: list[list[str | w.Cell]] = [
        [names[user], str(shared[user]), *(cell(method, user) for method in advice)] for user in rows
    ]
    return w.table(["", t("ratings.overlap"), *(t(f"ratings.method.{method}") for method in advice)], body)
