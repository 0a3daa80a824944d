"""Which distance suits my table? Open one, compare distances on it, and look at its neighbours."""

from dataclasses import replace
from typing import get_args

from core import InputError
from core.errors import quoted
from core.tables.limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MEGABYTE
from ui.lessons.your_data import columns_view, map_view, neighbours_view, ranking_view
from ui.lessons.your_data.scene import Source, YourData
from ui.lessons.your_data.sketches import SKETCHES
from ui.lessons.your_data.study import Study, study_of
from ui.stage import widgets as w
from ui.stage.files import HOURS_KEPT
from ui.stage.lesson import Context
from ui.stage.protocol import Download
from ui.stage.scene import Malformed
from ui.stage.text import shortened, t
from ui.tables.status import stray_warning

_VIEWS = {"table": columns_view, "compare": ranking_view, "neighbours": neighbours_view, "map": map_view}


def _table_controls(scene: YourData, context: Context) -> list[w.View | None]:
    """Offer the tables and the file picker, unless a step or a projector has no use for them."""
    is_own = scene.source == "own"
    if (context.presenting or scene.step) and not is_own:
        return []
    names = {source: t(f"your_data.source.{source}") for source in get_args(Source)}
    if not (context.file_controls or is_own):
        del names["own"]
    sources = w.choice("source", scene.source, t("your_data.table"), names, call=("switch",), bare=True)
    picker, refusal, status = context.file_controls or (None, None, None)
    return [w.el("div", "wrap study-controls", sources, picker), refusal, status if is_own else None]


def _label_controls(study: Study) -> list[w.View]:
    names = {"none": t("your_data.no_label")} | {
        place: t("your_data.label_is", name=shortened(name, 30)) for place, name in enumerate(study.roles)
    }
    place = "none" if study.label is None else study.place_of_column(study.label)
    controls = [w.select("label", place, t("your_data.label"), names, bare=True)]
    if study.label is not None:
        tasks = {task: t(f"your_data.task.{task}") for task in ("category", "number")}
        task = "number" if study.roles[study.label] == "number" else "category"
        controls.append(
            w.choice("task", task, t("your_data.predict"), tasks, call=("set_role", place, True), bare=True)
        )
    return controls


def _view_control(view: str, call: tuple[str] | None = None) -> w.View:
    names = {name: t(f"your_data.view.{name}") for name in _VIEWS}
    return w.choice("view", view, t("your_data.views"), names, call=call, bare=True)


def _study_controls(scene: YourData, study: Study) -> list[w.View | None]:
    controls = w.el(
        "div",
        "wrap study-controls",
        _view_control(scene.view),
        *_label_controls(study),
        w.caption(columns_view.summary(study)),
    )
    refusals = (_not_numbers(study, name) for name in study.not_numbers)
    return [None if scene.step else controls, *refusals, stray_warning(study.summary)]


def _not_numbers(study: Study, name: str) -> w.View:
    """Say why a column was not made numbers, with a button that takes the request back."""
    problem = w.problem(InputError("your_data.not_numbers", name=quoted(name)), "gold")
    back = w.command(t("your_data.keep_kind"), {"call": ("forget_role", study.place_of_column(name))})
    return w.wrap(problem, back)


def _draw_view(scene: YourData, study: Study, context: Context) -> w.Stage:
    if context.hidden and scene.view != "table":
        preview = study.work_on(("preview", context.language), lambda: columns_view.preview(study), context)
        return w.Stage([w.note(t("your_data.guess_first"), "blue", answer=False), preview])
    try:
        stage: w.Stage = _VIEWS[scene.view].draw(scene, study, context)
    except InputError as error:
        return w.Stage(side=[w.problem(error)])
    return stage


def draw(scene: YourData, context: Context) -> w.Stage:
    top = _table_controls(scene, context)
    if scene.source == "own" and context.upload is None:
        if context.file_controls and context.file_controls.status:  # which asks how the file is to be read
            return w.Stage(top=top)
        limits = {"size": MAX_BYTES // MEGABYTE, "rows": MAX_ROWS, "columns": MAX_COLUMNS}
        invitation = w.note(t("your_data.bring", hours=HOURS_KEPT, **limits), "blue", answer=False)
        return w.Stage(top=top, side=[invitation])
    if scene.sketch and scene.source != "own":
        way_out = None if scene.step else _view_control("", ("leave_sketch",))
        return replace(SKETCHES[scene.sketch](scene, context), top=[*top, way_out])
    study = study_of(scene, context)
    return replace(_draw_view(scene, study, context), top=[*top, *_study_controls(scene, study)])


def download(name: str, scene: YourData, context: Context) -> Download:
    makers = {
        "ranking": ranking_view.download_ranking,
        "script": ranking_view.download_script,
        "rows": ranking_view.download_rows,
        "neighbours": neighbours_view.download,
        "matrix": map_view.download,
    }
    if name not in makers:
        raise Malformed("app.error.unknown", name=quoted(name))
    if scene.lacks_file:
        raise InputError("uploads.gone")
    return makers[name](scene, study_of(scene, context), context)
