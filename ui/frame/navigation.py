"""Moving through a lecture or a guide."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from ui.frame.clicker import press_clicker
from ui.lectures.lecture import Stop
from ui.lectures.sources import SHIPPED
from ui.stage.attempt import Attempt
from ui.stage.course import guide_of, step_name, step_query
from ui.stage.links import encode_scene, parse_query
from ui.stage.protocol import Change, Modes
from ui.stage.step import SHOWN


class Location(NamedTuple):
    """What an address says, and the changes that are still to be made to its scene."""

    page: str
    query: str
    modes: Modes
    changes: tuple[Change, ...] = ()

    def with_change(self, change: Change) -> "Location":
        is_new_scene = change.reset or change.load is not None
        modes = self.modes.for_a_new_scene() if is_new_scene else self.modes
        return self._replace(modes=modes, changes=(*self.changes, change))


def current_stop(location: Location, stops: Sequence[Stop]) -> Stop | None:
    """Return the lecture's current stop, unless the lecturer has gone to another page."""
    stop = stops[min(location.modes.stop_index, len(stops) - 1)] if stops else None
    return stop if stop and stop.page == location.page else None


def repair_bookmark(location: Location, stops: Sequence[Stop]) -> Location:
    """Mend an address that is older than its lecture: at another number, or without the stop's words."""
    step = step_name(location.page, parse_query(location.query).get("step", ""))
    places = [i for i, stop in enumerate(stops) if step and (stop.page, stop.step) == (location.page, step)]
    if places and location.modes.lecture in SHIPPED and location.modes.stop_index not in places:
        return location._replace(modes=location.modes.but(stop=str(places[0] + 1)))
    if stops and location.modes.stop_index >= len(stops):
        index = next((i for i, stop in enumerate(stops) if stop.page == location.page), len(stops) - 1)
        return location._replace(modes=location.modes.but(stop=str(index + 1)))
    if (stop := current_stop(location, stops)) and location.query.startswith("v="):
        has_words = {"step", "task", "own"} & parse_query(location.query).keys()
        return location if has_words else location._replace(query=stop.but(scene=location.query).full_query)
    return location


def _stop_position(index: int, stop: Stop) -> str:
    return f"stop {index} {crc32(stop.full_query.encode())}"


def position_of(location: Location, attempt: Attempt | None, stops: Sequence[Stop]) -> str:
    """Name the stop, step or playground. A lecturer's own question outside its lecture has no name."""
    if (stop := current_stop(location, stops)) and stop.step == (attempt.name if attempt else ""):
        return _stop_position(min(location.modes.stop_index, len(stops) - 1), stop)
    if attempt:
        return f"{location.page}?{step_query(attempt.name)}" if attempt.name else ""
    return location.page


def open_stop(modes: Modes, stops: Sequence[Stop], index: int, visited: Mapping[str, str]) -> Location:
    """Go to a lecture's stop, as it was left if it has been visited."""
    stop = stops[index]
    query = visited.get(_stop_position(index, stop), stop.full_query)
    return Location(stop.page, query, modes.for_a_new_scene().but(stop=str(index + 1)))


def navigate(
    location: Location,
    press: Change,
    attempt: Attempt | None,
    stops: Sequence[Stop],
    visited: Mapping[str, str],
) -> Location:
    """Follow a press of the clicker. A question is revealed first only before an audience."""
    modes, direction = location.modes, press.go or 0
    question = attempt if attempt and attempt.step.ask else None
    if question:
        has_audience = bool(stops or modes.present)
        can_reveal = has_audience and not question.verdict.is_settled
        can_hide = has_audience and question.verdict.name == "shown"
    else:
        can_reveal, can_hide = modes.hide == "1", False
    is_current = press.seen in (None, position_of(location, attempt, stops))
    match press_clicker(direction, can_reveal=can_reveal, can_hide=can_hide, is_current=is_current):
        case "reveal" if question:
            return location.with_change(Change(call=("respond", question.scene.step, SHOWN)))
        case "reveal":
            return location._replace(modes=modes.but(hide="0"))
        case "hide" if question:
            unanswered = (question.start if question.name else question.scene).but(answer="")
            return Location(location.page, encode_scene(unanswered), modes)
        case "move" if stops and 0 <= modes.stop_index + direction < len(stops):
            return open_stop(modes, stops, modes.stop_index + direction, visited)
        case "move" if not stops and attempt and attempt.place is not None:
            return _open_step(location, attempt.place + direction, visited)
    return location


def _open_step(location: Location, place: int, visited: Mapping[str, str]) -> Location:
    if not 0 <= place < len(guide := guide_of(location.page)):
        return location
    query = step_query(guide[place])
    return Location(
        location.page, visited.get(f"{location.page}?{query}", query), location.modes.for_a_new_scene()
    )
