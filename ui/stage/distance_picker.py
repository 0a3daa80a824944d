"""A choice of distance as part of a scene, and its picker. Both are read off the table of distances."""

import math
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, Field, create_model

from core import METRICS
from core.distances.formula import MAX_LENGTH
from core.distances.table import Parameter
from ui.stage.palette import look_of
from ui.stage.scene import Point, Record
from ui.stage.text import number, t
from ui.stage.widgets import View, matrix_input, select, slider, text_box

PLANAR = {name: metric for name, metric in METRICS.items() if metric.planar}

P_STOPS = (
    *(step / 20 for step in range(5, 40)),
    *(step / 10 for step in range(20, 40)),
    *(step / 4 for step in range(16, 24)),
    *(6, 6.5, 7, 8, 9, 10, 12, 15, 20, 30, 50, 100, math.inf),
)


def _planar(name: str) -> str:
    if name not in PLANAR:
        raise ValueError(name)
    return name


def _field(parameter: Parameter) -> Any:
    """Only the bounds are checked here. A formula with a typo is a valid scene, which the page explains."""
    if parameter.bounds:
        kind: Any = Annotated[
            float, Field(ge=parameter.bounds[0], le=parameter.bounds[1], allow_inf_nan=True)
        ]
    elif isinstance(parameter.example, str):
        kind = Annotated[str, Field(max_length=MAX_LENGTH)]
    else:
        kind = tuple[Point, Point]
    return kind, parameter.example


_Parameters: Any = create_model(
    "Parameters",
    __base__=Record,
    **{parameter.name: _field(parameter) for metric in PLANAR.values() for parameter in metric.parameters},
)


class Measure(_Parameters):
    """A distance for the plane, with a field for every parameter in the table: `p`, `expression`, …"""

    metric: Annotated[str, AfterValidator(_planar)] = "euclidean"

    @property
    def params(self) -> dict[str, Any]:
        """For ``pairwise(X, Y, measure.metric, **measure.params)``."""
        return {parameter.name: getattr(self, parameter.name) for parameter in PLANAR[self.metric].parameters}

    @property
    def title(self) -> str:
        numbers = [
            f"{name} = {number(value)}" for name, value in self.params.items() if isinstance(value, float)
        ]
        return t("app.comma").join([t(f"app.metric.{self.metric}"), *numbers])


def measure_controls(field: str, measure: Measure, label: str) -> list[View]:
    """The list of distances, then a control for each parameter of the chosen one."""
    names = {name: t(f"app.metric.{name}") for name in PLANAR}
    controls = [select(f"{field}.metric", measure.metric, label, names)]
    for parameter in PLANAR[measure.metric].parameters:
        path, value = f"{field}.{parameter.name}", getattr(measure, parameter.name)
        words = t(f"app.parameter.{parameter.name}")
        if parameter.bounds:
            stops = (
                P_STOPS
                if math.isinf(parameter.bounds[1])
                else np.linspace(*parameter.bounds, 41).round(6).tolist()
            )
            controls.append(slider(path, value, words, stops, tone=look_of(measure.metric).tone))
        elif isinstance(value, str):
            controls.append(text_box(path, value, words, limit=MAX_LENGTH, code=True))
        else:
            controls.append(matrix_input(path, value, words))
    return controls
