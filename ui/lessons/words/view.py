"""Real word vectors: angles, neighbours and analogies."""

from itertools import combinations

from core import InputError, distance
from core.geometry.angles import compare
from core.geometry.words import Vocabulary, analogy, suggestions, surroundings
from ui.lessons.words.figures import ANGLE, GAP, empty, fan, neighbourhood, parallelogram
from ui.lessons.words.made_up import draw_made_up
from ui.lessons.words.scene import MAX_WORD, NEIGHBOURS, SHARES, Words
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import equals, number, t, tex

Rows = dict[int, int]  # from a box's position to its word's row


def look_up(scene: Words) -> tuple[Rows, list[w.View]]:
    """The words that are known, and help with the first that is not."""
    rows: Rows = {}
    help_: list[w.View] = []
    for index, text in enumerate(scene.typed):
        try:
            rows[index] = scene.known.find(text)
        except InputError as error:
            if not help_ and (text.strip() or index == 0 or scene.mode == "analogy"):
                field = f"{scene.field}.{index}"
                offers = [w.button(word, edits={field: word}) for word in suggestions(scene.known, text)]
                help_ = [w.problem(error), w.tools(*offers, part=None)]
    return rows, help_


def cosine_formula(known: Vocabulary, first: int, second: int) -> list[str]:
    found = compare(known.vectors[first], known.vectors[second])
    lengths = r"\cdot".join(tex(length, 3) for length in found.lengths)
    fraction = rf"\frac{{x\cdot y}}{{\|x\|\|y\|}}\approx\frac{{{tex(found.dot, 3)}}}{{{lengths}}}"
    return [rf"\cos\theta={fraction}{equals(found.cosine or 0, 3)}", rf"L_2=\|x-y\|{equals(found.l2, 3)}"]


def measured(known: Vocabulary, first: int, second: int) -> tuple[str, str]:
    a, b = known.vectors[[first, second]]
    return f"{1 - distance(a, b, 'cosine'):z.3f}", f"{distance(a, b):.3f}"


def angles(scene: Words, rows: Rows, context: Context) -> w.Stage:
    known = scene.known
    table: list[list[str | w.Cell]] = []
    for i, j in combinations(rows, 2):
        cosine, l2 = measured(known, rows[i], rows[j])
        pair = f"{known.words[rows[i]]} – {known.words[rows[j]]}"
        table.append([pair, w.Cell(cosine, readout=f"cosine_{i + 1}{j + 1}"), w.Cell(l2)])
    others = {
        index: row for index, row in rows.items() if index and not context.hidden
    }  # an arrow shows its angle
    return w.Stage(
        [fan(known, rows[0], others), w.caption(t("words.fan", word=known.words[rows[0]]))],
        [w.part("table", w.table([t("words.pair"), "cos θ", "L2"], table)) if table else None],
    )


def neighbours(scene: Words, rows: Rows, context: Context) -> w.Stage:
    known, around = scene.known, surroundings(scene.known, rows[0])
    orders = (around.by_cosine, around.by_l2)
    table: list[list[str | w.Cell]] = []
    for rank in range(NEIGHBOURS):
        table.append([str(rank + 1)])
        for side, (name, look) in enumerate((("cosine", ANGLE), ("l2", GAP))):
            row = orders[side][rank]
            alone = row not in orders[1 - side][:NEIGHBOURS]
            word = w.button(known.words[row], edits={"words.0": known.words[row]})
            figure = measured(known, rows[0], row)[side]
            table[-1] += [w.Cell(word, look.tone, strong=alone, readout=f"{name}_{rank + 1}"), figure]
    others = {1: rows[1]} if rows.get(1, rows[0]) != rows[0] else {}
    ranks = [int((order == rows[1]).argmax()) + 1 for order in orders] if others else []
    return w.Stage(
        [
            neighbourhood(known, rows[0], {1: rows[1]} if 1 in rows else {}),
            w.legend({t("words.wedge", count=NEIGHBOURS): ANGLE, t("words.circle", count=NEIGHBOURS): GAP}),
        ],
        [
            w.answer(w.table(["", t("words.by_cosine"), "", t("words.by_l2"), ""], table), part="table"),
            w.note(t("words.ranks", word=known.words[rows[1]], cosine=ranks[0], l2=ranks[1]))
            if ranks
            else None,
        ],
    )


def sums(scene: Words, rows: list[int]) -> w.Stage:
    known = scene.known
    found = analogy(known, rows, scene.share)
    ranked = [row for row in found if not (scene.exclude and row in rows)][:4]
    best, overall = ranked[0], next(iter(found))
    picture, height = parallelogram(scene, rows, best)
    bars = [
        w.Bar(known.words[row], found[row], f"{found[row]:.3f}", "muted" if row in rows else ANGLE.tone)
        for row in ranked
    ]
    excluded = t("words.excluded", word=known.words[overall], cosine=f"{found[overall]:.3f}")
    step = "-b+c" if scene.share == 1 else rf"+{tex(scene.share)}\,(c-b)"
    return w.Stage(
        [picture, w.answer(w.caption(t("words.height", word=known.words[best], height=number(height, 2))))],
        [
            w.readouts(
                w.readout("nearest", t("words.nearest"), known.words[best], ANGLE.tone),
                w.readout("cosine", t("words.similarity"), f"{found[best]:.3f}", ANGLE.tone),
            ),
            w.bars(bars),
            w.note(excluded) if overall != best else None,
        ],
        [rf"s=a{step}", rf"\max_w\,\cos(s,w){equals(found[best], 3)}"],
    )


def pair_readouts(known: Vocabulary, rows: Rows) -> w.View:
    cosine, l2 = measured(known, rows[0], rows[1]) if {0, 1} <= rows.keys() else ("—", "—")
    return w.readouts(
        w.readout("cosine", t("words.similarity_12"), cosine, ANGLE.tone),
        w.readout("l2", t("words.l2_12"), l2, GAP.tone),
    )


def draw(scene: Words, context: Context) -> w.Stage:
    if scene.made_up:
        return draw_made_up(scene, context)
    known, (rows, help_) = scene.known, look_up(scene)
    shown, formulas = w.Stage([empty(), w.caption("\u00a0")], []), []
    if scene.mode == "analogy":
        labels = ["a", "− b", "+ c"]
        shown = sums(scene, list(rows.values())) if len(rows) == 3 else shown
        controls = [
            w.slider("share", scene.share, t("words.share"), SHARES, tone="orange"),
            w.toggle("exclude", scene.exclude, t("words.exclude")),
        ]
    else:
        labels = [t("words.word", index=index + 1) for index in range(len(scene.typed))]
        shown = (
            (angles if scene.mode == "angles" else neighbours)(scene, rows, context) if 0 in rows else shown
        )
        formulas = cosine_formula(known, rows[0], rows[1]) if {0, 1} <= rows.keys() else []
        controls = [pair_readouts(known, rows)] if scene.mode == "angles" else []
    boxes = [
        w.text_box(f"{scene.field}.{index}", text, label, limit=MAX_WORD)
        for index, (text, label) in enumerate(zip(scene.typed, labels, strict=True))
    ]
    modes = {mode: t(f"words.mode_{mode}") for mode in ("angles", "neighbours", "analogy")}
    languages = {language: t(f"words.list_{language}") for language in ("en", "zh")}
    return w.Stage(
        picture=[
            w.el("div", "row word-boxes", *boxes, w.el("div", "column word-help", *help_) if help_ else None),
            *shown.picture,
        ],
        side=[
            w.choice("mode", scene.mode, t("words.mode"), modes, bare=True),
            w.choice("list", known.language, t("words.list"), languages, call=("examples",)),
            *controls,
            *shown.side,
            w.caption(t(f"words.source_{known.language}")),
        ],
        formulas=formulas or shown.formulas,
    )
