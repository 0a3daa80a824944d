"""The ranking, what follows from it, and the script that reproduces a score."""

import numpy as np
import pandas as pd

from core.compare.giveaways import giveaways
from core.compare.script import ROWS_FILE, compared_rows, script
from core.compare.spaces import GOWER, settings
from core.compare.validation import Comparison, Score
from core.compare.verdict import Conclusion, judge
from ui.lessons.your_data import charts
from ui.lessons.your_data.parts import as_csv, distance_name, setting_name
from ui.lessons.your_data.scene import Role, YourData
from ui.lessons.your_data.study import Study
from ui.stage import widgets as w
from ui.stage.jobs import Pending
from ui.stage.lesson import Context
from ui.stage.protocol import Download
from ui.stage.text import escape_markdown, listed, number, percent, shortened, t

_CLASSES_NAMED = 5
_LABELS_OFFERED = 8
_COLUMNS_OFFERED = 3


def draw(scene: YourData, study: Study, context: Context) -> w.Stage:
    if study.label is None:
        return w.Stage(side=_ask_for_label(study))
    try:
        comparison: Comparison = context.run(study.ranking_job)
    except Pending as pending:
        return w.Stage(
            [w.progress(t("your_data.queued" if pending.is_queued else "your_data.working"), pending.share)]
        )
    conclusion, ranking = judge(comparison), comparison.ranking
    names = [*map(_score_name, ranking), t(f"your_data.baseline.{_task(comparison)}")]
    means = [*(score.mean for score in ranking), comparison.baseline.mean()]
    shown = [_format_score(comparison, mean) for mean in means]
    readouts = (
        w.readout("best", t(f"your_data.readout.best_{_task(comparison)}"), shown[0], "blue"),
        w.readout("baseline", t(f"your_data.readout.baseline_{_task(comparison)}"), shown[-1], "muted"),
    )
    return w.Stage(
        [
            charts.ranking_chart(comparison, (conclusion.best, *conclusion.rivals), names, shown),
            w.caption(_method(comparison), None),
        ],
        [
            w.readouts(*readouts),
            w.part("question", *_question(study, comparison)),
            w.el(
                "div", "column findings", *map(w.prose, _findings(comparison, conclusion)), data_part="notes"
            ),
            w.el("div", "wrap", w.download(t("your_data.download.ranking"), "ranking"), data_part="buttons"),
        ],
        sections=[] if scene.step else [_script_section(scene, comparison)],
    )


def _ask_for_label(study: Study) -> list[w.View]:
    buttons = (
        w.command(shortened(name, 30), {"edits": {"label": study.place_of_column(name)}, "once": True})
        for name in study.possible_labels[:_LABELS_OFFERED]
    )
    return [w.el("div", "note blue", w.prose(t("your_data.needs_label"))), w.wrap(*buttons)]


def _question(study: Study, comparison: Comparison) -> list[w.View]:
    """Say what was predicted from what, since the conclusion is about nothing else."""

    def offer(words: str, name: str, role: Role) -> w.View:
        call = ("set_role", study.place_of_column(name), False, role)
        return w.wrap(
            w.command(t(f"your_data.{words}", name=shortened(name, 30)), {"call": call, "once": True})
        )

    label, features = escape_markdown(shortened(str(study.label), 40)), comparison.data.features
    parts = [w.prose(t("your_data.question", label=label, count=len(features)))]
    doubts = dict.fromkeys(giveaways(comparison.data)[:_COLUMNS_OFFERED], "giveaway")
    if settings(comparison.data) == [GOWER]:
        doubts.setdefault(max(features, key=lambda each: len(each.levels)).name, "only_gower")
    for name, doubt in doubts.items():
        warning = w.prose(t(f"your_data.{doubt}", name=escape_markdown(shortened(name, 40))))
        parts += [w.el("div", "note gold", warning), offer("leave_out", name, "left_out")]
    ids = [
        column.name
        for column in study.columns
        if (column.unfit, column.kind, study.roles[column.name]) == ("id", "number", "left_out")
    ]
    return parts + [offer("bring_back", name, "number") for name in ids[:_COLUMNS_OFFERED]]


def _task(comparison: Comparison) -> str:
    return "accuracy" if comparison.data.classifying else "error"


def _score_name(score: Score) -> str:
    return f"{setting_name(score.setting)} · k={score.k}"


def _format_score(comparison: Comparison, value: float) -> str:
    if comparison.data.classifying:
        return percent(value)
    return number(value, max(0, 3 - int(np.floor(np.log10(value or 1)))))


def _findings(comparison: Comparison, conclusion: Conclusion) -> list[str]:
    winner = t("your_data.verdict.winner", name=_score_name(conclusion.best))
    if conclusion.rivals:
        winner += t("your_data.verdict.level", count=len(conclusion.rivals) + 1)
    elif len(comparison.ranking) > 1:
        winner += t("your_data.verdict.clear")
    findings = [winner]
    if not conclusion.beats_baseline:
        findings.append(t("your_data.verdict.no_better"))
    if conclusion.scaling_effect is not None and conclusion.distance_effect is not None:
        scaling, distance = (
            t("your_data.points", points=f"{100 * effect:.1f}")
            if comparison.data.classifying
            else _format_score(comparison, effect)
            for effect in (conclusion.scaling_effect, conclusion.distance_effect)
        )
        effects = t("your_data.verdict.effects", scaling=scaling, distance=distance)
        findings.append(t(f"your_data.verdict.{conclusion.matters_more}") + effects)
    findings.append(t("your_data.verdict.flattered", count=len(comparison.scores)))
    if len(comparison.data.X) < comparison.labelled:
        findings.append(
            t("your_data.verdict.sampled", count=len(comparison.data.X), total=comparison.labelled)
        )
    return findings


def _method(comparison: Comparison) -> str:
    notes = [t("your_data.method", folds=comparison.folds * comparison.repeats, rows=len(comparison.data.X))]
    if comparison.undefined:
        notes.append(t("your_data.undefined", names=listed(map(setting_name, comparison.undefined))))
    if rare := comparison.rare_classes:
        names = listed((name[:20] for name in rare), _CLASSES_NAMED)
        notes.append(t("your_data.rare", names=names, folds=comparison.folds))
    return "".join(notes)


def _scripted(scene: YourData, comparison: Comparison) -> tuple[Score, list[Score]]:
    """Find the score to reproduce, by default the winner's, and its setting's scores by k."""
    named = (score for score in comparison.ranking if "-".join(score.setting) == scene.scripted)
    best = next(named, comparison.ranking[0])
    by_k = sorted((score for score in comparison.scores if score.setting == best.setting), key=lambda s: s.k)
    return next((score for score in by_k if score.k == scene.scripted_k), best), by_k


def _script_section(scene: YourData, comparison: Comparison) -> w.View:
    score, by_k = _scripted(scene, comparison)
    names = {"-".join(each.setting): setting_name(each.setting) for each in comparison.ranking}
    controls = w.column(
        w.select("scripted", "-".join(score.setting), t("your_data.setting"), names, call=("script",)),
        w.choice("scripted_k", score.k, "k", {each.k: str(each.k) for each in by_k}),
        charts.k_chart(comparison, by_k),
        w.prose(t("your_data.script_prints", file=ROWS_FILE, score=number(score.mean, 6))),
        w.wrap(*(w.download(t(f"your_data.download.{name}"), name) for name in ("script", "rows"))),
    )
    listing = w.el("pre", "listing", w.el("code", "", script(comparison, score)), tabindex=0)
    return w.section("script", t("your_data.reproduce"), w.row(controls, listing))


def download_script(scene: YourData, study: Study, context: Context) -> Download:
    comparison = context.run(study.ranking_job)
    return Download("reproduce.py", script(comparison, _scripted(scene, comparison)[0]))


def download_rows(scene: YourData, study: Study, context: Context) -> Download:
    return as_csv(ROWS_FILE.removesuffix(".csv"), compared_rows(context.run(study.ranking_job).data))


def download_ranking(scene: YourData, study: Study, context: Context) -> Download:
    """List every distance, scaling and k, best first, and then the baseline."""
    comparison: Comparison = context.run(study.ranking_job)
    task, baseline = _task(comparison), comparison.baseline
    rows: list[tuple[object, ...]] = [
        (
            rank,
            distance_name(s.setting.distance),
            t(f"your_data.scaling.{s.setting.scaling}"),
            s.k,
            s.mean,
            s.spread,
        )
        for rank, s in enumerate(comparison.scores, start=1)
    ]
    rows.append((None, t(f"your_data.baseline.{task}"), None, None, baseline.mean(), baseline.std(ddof=1)))
    headings = [
        t(f"your_data.heading.{name}") for name in ("rank", "distance", "scaling", "k", task, "spread")
    ]
    return as_csv("ranking", pd.DataFrame(rows, columns=headings, dtype=object))
