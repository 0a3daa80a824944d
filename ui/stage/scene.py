"""A scene is a page's whole state: one frozen record with defaults and bounds."""

from collections.abc import Callable, Mapping, Sequence, Sized
from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, validate_call

from core import InputError
from core.errors import quoted

COORDINATE_LIMIT = 1000
MAX_ANSWER = 30
MAX_LINE = 300
MAX_TAKEAWAY = 1000
MAX_CHOICES = 4

Coordinate = Annotated[float, Field(ge=-COORDINATE_LIMIT, le=COORDINATE_LIMIT)]
Point = tuple[Coordinate, Coordinate]
Seed = Annotated[int, Field(ge=0, le=999_999)]
Index = Annotated[int, Field(ge=0, le=99_999)]
Exponent = Annotated[float, Field(ge=0.25, allow_inf_nan=True)]
Line = Annotated[str, Field(max_length=MAX_LINE)]
Answer = Annotated[str, Field(max_length=MAX_ANSWER)]

Method = TypeVar("Method", bound=Callable[..., Any])


class Malformed(InputError):
    """A request names a field or an action that does not exist, which no widget does."""


class StaleChange(Exception):
    """A change is about something that is no longer there, such as a point after Reset. It is skipped."""


def existing(index: int, among: Sized) -> int:
    """Return the index if `among` still has such an item, and otherwise skip the change."""
    if index >= len(among):
        raise StaleChange
    return index


def action(method: Method) -> Method:
    """Let a widget call this method. Its arguments come from the browser, so they are validated."""
    checked = validate_call(config=ConfigDict(allow_inf_nan=False))(method)
    checked.is_action = True  # type: ignore[attr-defined]
    return checked


def removal(method: Method) -> Method:
    """Declare an action that removes the item whose index is its last argument.

    That renumbers the items after it, so the browser is told which actions do so.
    """
    checked = action(method)
    checked.is_removal = True  # type: ignore[attr-defined]
    return checked


@cache
def removals_of(kind: type) -> list[str]:
    """List the names of a record's actions that are declared with `removal`."""
    members = (member for base in kind.__mro__ for member in vars(base).items())
    return [name for name, member in members if hasattr(member, "is_removal")]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, validate_default=True)

    def but(self, **fields: Any) -> Self:
        """Return a copy with some fields changed, checked against the bounds."""
        return self.edited(fields)

    def edited(self, edits: Mapping[str, Any]) -> Self:
        """Return a copy with fields changed by paths such as ``points.3`` or ``measure.p``."""
        fields = dict(self)
        for path, value in edits.items():
            fields = _replaced(fields, path.split("."), value)
        try:
            return self.model_validate(fields)
        except ValidationError as error:
            raise refusal(error) from None

    def after(self, name: str, arguments: Sequence[Any]) -> Self:
        """Return the record after an action that a widget asked for."""
        method = getattr(type(self), name, None)
        if method is None or not getattr(method, "is_action", False):
            raise Malformed("app.error.unknown", name=quoted(name))
        try:
            changed: Self = method(self, *arguments)
        except ValidationError as error:
            raise refusal(error) from None
        return changed


class Written(Record):
    """What a lecturer adds to a scene, beside the prompt, to make a step of it."""

    choices: Annotated[tuple[Line, ...], Field(max_length=MAX_CHOICES)] = ()
    right: Annotated[int, Field(ge=0, le=MAX_CHOICES)] = 0  # from 1; with none it is a poll
    takeaway: Annotated[str, Field(max_length=MAX_TAKEAWAY)] = ""
    shows: Annotated[str, Field(max_length=MAX_TAKEAWAY)] = ""  # as in a step; empty is all


class Own(Written):
    prompt: Line = ""

    @property
    def is_blank(self) -> bool:
        return not any(value for _, value in self)


STEP_FIELDS = ("step", "deal", "answer", "own")
ANSWER_ACTIONS = ("respond", "respond_in", "confirm")
UNCHOSEN = "-"  # in a matching's answer: a row with no pick, or at its end, that the picks are not confirmed


class Scene(Record):
    step: Annotated[str, Field(max_length=40)] = ""  # its name, or a number from a released link
    deal: Seed = 0  # which version of its numbers
    answer: Answer = ""
    own: Own = Own()

    @action
    def respond(self, step: str, answer: Answer) -> Self:
        """Answer a step. It is named, because a quick hand can answer one that has just been left."""
        if step != self.step:
            raise StaleChange
        return self.but(answer=answer)

    @action
    def respond_in(
        self, step: str, row: Annotated[int, Field(ge=0, le=9)], pick: Annotated[int, Field(le=9)]
    ) -> Self:
        """Answer one row of a matching."""
        picks = self.answer.ljust(row, UNCHOSEN)
        picks = picks[:row] + (str(pick) if pick >= 0 else UNCHOSEN) + picks[row + 1 :]
        return self.respond(step, picks.rstrip(UNCHOSEN) + UNCHOSEN)

    @action
    def confirm(self, step: str) -> Self:
        """Have a matching judged."""
        return self.respond(step, self.answer.rstrip(UNCHOSEN))

    @property
    def lacks_file(self) -> bool:
        """Whether it was made with an upload that this visitor does not have."""
        return False

    @property
    def variant(self) -> str:
        """Which of the lesson's pictures this is. The catalogue may have a ``lead_<variant>`` for it."""
        return str(getattr(self, "mode", ""))

    def with_upload(self, upload: Any) -> Self:
        """Attach what was read from the visitor's file, for a scene whose actions need it."""
        return self

    def reset_query(self) -> str:
        """Return the scene that Reset leads to in the playground: empty is the lesson's opening scene."""
        return ""


S = TypeVar("S", bound=Scene)


def _replaced(container: Any, path: list[str], value: Any) -> Any:
    if not path:
        return value
    name, *rest = path
    if isinstance(container, tuple) and name.isdecimal():
        index = existing(int(name), container)
        return (*container[:index], _replaced(container[index], rest, value), *container[index + 1 :])
    fields = dict(container) if isinstance(container, Record | dict) else {}
    if name not in fields:
        raise Malformed("app.error.unknown", name=quoted(name))
    return fields | {name: _replaced(fields[name], rest, value)}


def refusal(error: ValidationError) -> InputError:
    """Turn the first fault that validation found into a message that can be translated."""
    fault = error.errors()[0]
    context = fault.get("ctx", {})
    if isinstance(context.get("error"), InputError):
        cause: InputError = context["error"]
        return cause
    value = quoted(fault["input"]).removesuffix(".0")
    if str(fault["input"]).lower() == "nan":
        return InputError("app.error.number", value=value)
    for bound, key in {"ge": "too_small", "le": "too_large", "max_length": "too_long"}.items():
        if bound in context:
            return InputError(f"app.error.{key}", value=value, limit=f"{context[bound]:g}")
    return InputError(
        "app.error.number" if fault["type"].endswith("_parsing") else "app.error.value", value=value
    )
