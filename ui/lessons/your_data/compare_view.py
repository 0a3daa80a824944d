"""The ranking, the verdict, and the script that reproduces a score."""

import numpy as np
import pandas as pd
import streamlit as st

from core.compare.giveaways import giveaways
from core.compare.script import ROWS_FILE, compared_rows, script
from core.compare.spaces import GOWER, settings
from core.compare.validation import Comparison, Score
from core.compare.verdict import Verdict, judge
from ui.lessons.your_data import charts, desk
from ui.lessons.your_data.parts import distance_name, download, setting_name, show_chart
from ui.lessons.your_data.scene import Role
from ui.lessons.your_data.study import Study
from ui.shell.visit import visit
from ui.stage.text import listed, number, percent, plain, shortened, t

_CLASSES_NAMED = 5
_LABELS_OFFERED = 8
_COLUMNS_OFFERED = 3


def show(study: Study) -> None:
    if study.label is None:
        _ask_for_label(study)
        return
    bar, words = st.empty(), t("your_data.working")
    try:
        comparison = study.comparison(lambda share: bar.progress(share, words))
    finally:
        bar.empty()
    verdict = judge(comparison)
    chart, side = st.columns((3, 2), gap="medium")
    with chart:
        ranking = comparison.ranking
        names = [*map(_score_name, ranking), t(f"your_data.baseline.{_task(comparison)}")]
        means = [*(score.mean for score in ranking), comparison.baseline.mean()]
        shown = [_figure(comparison, mean) for mean in means]
        show_chart("ranking", charts.ranking_chart(comparison, (verdict.best, *verdict.rivals), names, shown))
        st.caption(_method(comparison))
    with side:
        with st.container(key="verdict"):
            _readouts(comparison, verdict)
            _question(study, comparison)
            st.markdown("\n\n".join(_findings(comparison, verdict)))
        table = ranking_table(comparison)
        download("ranking", t("your_data.download.ranking"), lambda: table)
    if visit().context.presenting:
        return
    fold = st.expander(
        t("your_data.reproduce"), key="your_data_script", icon=":material/terminal:", on_change="rerun"
    )
    if fold.open:
        with fold:
            _reproduce(comparison)


def _ask_for_label(study: Study) -> None:
    st.info(t("your_data.needs_label"))
    with st.container(horizontal=True, gap="xsmall"):
        for name in study.possible_labels[:_LABELS_OFFERED]:
            place = list(study.roles).index(name)
            st.button(
                plain(shortened(name, 30)),
                key=f"predict_{place}",
                on_click=desk.change,
                kwargs={"label": place},
            )


def _question(study: Study, comparison: Comparison) -> None:
    """What was predicted from what, since the verdict is about nothing else."""

    def offer(words: str, name: str, role: Role) -> None:
        place = list(study.roles).index(name)
        label = t(f"your_data.{words}", name=plain(shortened(name, 30)))
        st.button(label, key=f"{words}_{place}", on_click=desk.set_role, args=([place], role))

    st.markdown(
        t("your_data.question", label=plain(shortened(str(study.label), 40)), count=len(study.data.features))
    )
    doubts = dict.fromkeys(giveaways(comparison.data)[:_COLUMNS_OFFERED], "giveaway")
    if settings(comparison.data) == [GOWER]:
        doubts.setdefault(max(comparison.data.features, key=lambda each: len(each.levels)).name, "only_gower")
    for name, doubt in doubts.items():
        st.warning(t(f"your_data.{doubt}", name=plain(shortened(name, 40))))
        offer("leave_out", name, "left_out")
    ids = [
        column for column in study.columns if column.unfit == "id" and study.roles[column.name] == "left_out"
    ]
    for column in [column for column in ids if column.kind == "number"][:_COLUMNS_OFFERED]:
        offer("bring_back", column.name, "number")


def ranking_table(comparison: Comparison) -> pd.DataFrame:
    """Every distance, scaling and k, best first, and then the baseline."""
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
    baseline = comparison.baseline
    rows.append(
        (
            None,
            t(f"your_data.baseline.{_task(comparison)}"),
            None,
            None,
            baseline.mean(),
            baseline.std(ddof=1),
        )
    )
    headings = ("rank", "distance", "scaling", "k", _task(comparison), "spread")
    return pd.DataFrame(rows, columns=[t(f"your_data.heading.{name}") for name in headings], dtype=object)


def _task(comparison: Comparison) -> str:
    return "accuracy" if comparison.data.classifying else "error"


def _score_name(score: Score) -> str:
    return f"{setting_name(score.setting)} · k={score.k}"


def _figure(comparison: Comparison, value: float) -> str:
    if comparison.data.classifying:
        return percent(value)
    return number(value, max(0, 3 - int(np.floor(np.log10(value or 1)))))


def _readouts(comparison: Comparison, verdict: Verdict) -> None:
    figures = {"best": verdict.best.mean, "baseline": float(comparison.baseline.mean())}
    style = "font-size:2rem;line-height:1.1"
    cells = (
        f"<div><div>{t(f'your_data.readout.{name}_{_task(comparison)}')}</div>"
        f'<b data-readout="{name}" style="{style}">{_figure(comparison, value)}</b></div>'
        for name, value in figures.items()
    )
    st.html(f'<div style="display:flex;gap:2.5rem">{"".join(cells)}</div>')


def _findings(comparison: Comparison, verdict: Verdict) -> list[str]:
    winner = t("your_data.verdict.winner", name=_score_name(verdict.best))
    if verdict.rivals:
        winner += t("your_data.verdict.level", count=len(verdict.rivals) + 1)
    elif len(comparison.ranking) > 1:
        winner += t("your_data.verdict.clear")
    findings = [winner]
    if not verdict.beats_baseline:
        findings.append(t("your_data.verdict.no_better"))
    if verdict.scaling_effect is not None and verdict.distance_effect is not None:
        scaling, distance = (
            t("your_data.points", points=f"{100 * effect:.1f}")
            if comparison.data.classifying
            else _figure(comparison, effect)
            for effect in (verdict.scaling_effect, verdict.distance_effect)
        )
        effects = t("your_data.verdict.effects", scaling=scaling, distance=distance)
        findings.append(t(f"your_data.verdict.{verdict.matters_more}") + effects)
    findings.append(t("your_data.verdict.flattered", count=len(comparison.scores)))
    if len(comparison.data.X) < comparison.labelled:
        findings.append(
            t("your_data.verdict.sampled", count=len(comparison.data.X), total=comparison.labelled)
        )
    return findings


def _method(comparison: Comparison) -> str:
    folds = comparison.folds * comparison.repeats
    notes = [t("your_data.method", folds=folds, rows=len(comparison.data.X))]
    if comparison.undefined:
        notes.append(t("your_data.undefined", names=listed(map(setting_name, comparison.undefined))))
    if rare := comparison.rare_classes:
        names = listed((name[:20] for name in rare), _CLASSES_NAMED)
        notes.append(t("your_data.rare", names=plain(names), folds=comparison.folds))
    return "".join(notes)


def _reproduce(comparison: Comparison) -> None:
    controls, listing = st.columns((1, 2), gap="medium")
    with controls:
        best = {setting_name(score.setting): score for score in comparison.ranking}
        # No keys: these start afresh, on the winner, whenever the ranking or the language changes.
        leader = best[st.selectbox(t("your_data.setting"), list(best))]
        by_k = {s.k: s for s in sorted(comparison.scores, key=lambda s: s.k) if s.setting == leader.setting}
        score = by_k[st.segmented_control("k", list(by_k), default=leader.k, required=True)]
        show_chart("k", charts.k_chart(comparison, list(by_k.values())))
        st.markdown(t("your_data.script_prints", file=ROWS_FILE, score=number(score.mean, 6)))
        code = script(comparison, score)
        with st.container(horizontal=True):
            label = t("your_data.download.script")
            st.download_button(label, code, "reproduce.py", icon=":material/download:", on_click="ignore")
            download(
                ROWS_FILE.removesuffix(".csv"),
                t("your_data.download.rows"),
                lambda: compared_rows(comparison.data),
            )
    listing.code(code, height=540)
