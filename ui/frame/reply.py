"""The reply to a browser: a page's stage, and when it is asked for, the frame around it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple
from zlib import crc32

from pydantic import Field, HttpUrl
from pydantic_core import from_json, to_json

from core import InputError
from ui.frame.dialogs import python_dialog, send_dialog, share_dialog
from ui.frame.modes import Modes
from ui.frame.share_link import Address
from ui.frame.toolbar import header
from ui.home import view as home
from ui.lectures import view as lectures
from ui.lectures.editing import RENUMBERING, Draft
from ui.lectures.file import MAX_FILE_BYTES, write_lecture
from ui.lectures.lecture import Stop
from ui.lectures.shelf import stops_in
from ui.stage import reply as stage
from ui.stage import widgets as w
from ui.stage.attempt import Attempt
from ui.stage.course import LESSONS, PAGES, STAGES, guide_of, step_address
from ui.stage.lesson import File
from ui.stage.links import parts_of, spelled
from ui.stage.scene import Gone, Malformed, Record
from ui.stage.step import SHOWN
from ui.stage.text import explain, speaking, t

MAX_CHANGES = 64

Page = Literal[PAGES]  # type: ignore[valid-type]


class Change(stage.Change):
    page: Page  # the one on screen when it was made; for "lectures" it changes the visitor's lecture
    on: stage.Name | None = None  # the spot on screen when `go` was pressed
    go: Literal[-1, 0, 1] | None = None  # to the stop or step before this one, this one, or the next


class Request(Record):
    page: Page
    scene: stage.Spelling = ""
    modes: Modes = Field(default_factory=Modes)
    changes: Annotated[tuple[Change, ...], Field(max_length=MAX_CHANGES)] = ()
    wish: Literal["stage", "frame", "share", "send", "python", "file", "answers"] = "stage"
    locale: stage.Name = ""
    lecture: Annotated[str, Field(max_length=MAX_FILE_BYTES)] = ""  # the visitor's own, as its file
    done: Annotated[str, Field(max_length=20_000)] = ""  # the steps that this browser has settled
    visited: dict[stage.Name, stage.Spelling] = Field(default_factory=dict, max_length=100)  # by spot
    hosting: Annotated[str, Field(max_length=60)] = ""  # the codes of the classes that this browser runs
    key: stage.Name = ""  # to the visitor's uploads
    home: HttpUrl | None = None  # the address of the home page
    network: Annotated[int, Field(ge=0, le=99)] = 0  # which of this computer's addresses to share


class Host(NamedTuple):
    """What only the answering computer knows."""

    uploads: Mapping[str, Any] = {}  # this visitor's, by page
    addresses: Callable[[], Sequence[str]] = tuple


class _Own:
    """The visitor's lecture, and what a request made of it."""

    def __init__(self, request: Request) -> None:
        self.lecture, self.damage, self.said = Draft(), None, ""
        try:
            if request.lecture:
                self.lecture = self.lecture.open(request.lecture)
        except InputError as error:
            self.damage = error
        self.before = self.lecture

    def change(self, change: Change) -> None:
        try:
            self.lecture = change.made_to(self.lecture)
            if change.call[:1] == ("add_stop",):
                self.said = t("lectures.added", number=len(self.lecture.stops))
        except Gone:
            return
        except Malformed:
            raise
        except InputError as error:
            self.said = explain(error)


def own_lecture(request: Request) -> Draft:
    """As the screen shows it, with the changes that are still on their way."""
    own = _Own(request)
    for change in request.changes:
        if change.page == "lectures" and change.go is None:
            own.change(change)
    return own.lecture


class _Place(NamedTuple):
    """Where the changes lead, and those of them that are left for the lesson there."""

    page: str
    scene: str
    modes: Modes
    changes: Sequence[stage.Change] = ()

    def asked(self, request: Request, host: Host) -> stage.Request:
        context = self.modes.context(request.locale, host.uploads.get(self.page))
        return stage.Request(self.page, self.scene, self.changes, context, bool(self.modes.lecture))


def reply(request: Request, host: Host | None = None) -> dict[str, Any]:
    host = host or Host()
    with speaking(request.modes.context(request.locale).language):
        own = _Own(request)
        place = _followed(request, host, own)
        asked = place.asked(request, host)
        if request.wish == "file":
            is_lecture = place.page not in LESSONS
            return {
                "file": File("lecture.json", write_lecture(own.lecture))
                if is_lecture
                else stage.export(asked)
            }
        if request.wish == "python":
            return {"dialog": python_dialog(asked)}
        if request.wish in ("share", "send"):
            where = Address(str(request.home or "/"), host.addresses(), request.network)
            return {
                "dialog": share_dialog(asked, where)
                if request.wish == "share"
                else send_dialog(own.lecture, where)
            }
        message, played = _lesson(asked) if place.page in STAGES else (_other_page(request, place, own), None)
        message |= {
            "page": place.page,
            "modes": place.modes.model_dump(exclude_defaults=True),
            "language": asked.context.language,
            "presenting": asked.context.presenting and place.page in STAGES,
            "said": message.get("said") or own.said,
        }
        if request.wish == "frame":
            stops = stops_in(place.modes.lecture, own.lecture)
            message["spot"] = _spot(place, played.attempt, stops) if played else ""
            message["frame"] = header(place.page, place.modes, asked.context, stops, played)
        if own.lecture != own.before:
            message["lecture"] = write_lecture(own.lecture)
        return message


def encoded(message: dict[str, Any]) -> bytes:
    text = to_json(message, fallback=lambda value: value.tolist())
    if b"NaN" in text or b"Infinity" in text:
        # As a number and not a word, it fails here, loudly, rather than reaching the screen.
        from_json(text, allow_inf_nan=False)
    return text


def _lesson(asked: stage.Request) -> tuple[dict[str, Any], stage.Played]:
    played, view, lead = stage.reply(asked)
    message = {"scene": played.spelling, "stage": view, "lead": lead, "lacksFile": played.scene.lacks_file}
    if played.refusal:
        message["said"] = explain(played.refusal)
    if attempt := played.attempt:
        message["step"] = attempt.name or attempt.scene.own.prompt
        if attempt.is_locked:
            message["lock"] = t("app.step.locked")
        elif attempt.name and attempt.verdict.is_settled and attempt.verdict.name != "shown":
            message["done"] = f"{attempt.page}.{attempt.name}"
    return message, played


def _other_page(request: Request, place: _Place, own: _Own) -> dict[str, Any]:
    if place.page == "home":
        tree = home.draw(set(request.done.split()))
    else:
        editing = place.modes.index if place.modes.stop else None
        tree = lectures.draw(
            own.lecture,
            own.damage,
            place.modes.lecture,
            editing,
            request.hosting,
            place.modes.context(request.locale),
        )
    lead = w.prose(t(f"{place.page}.lead"), "lead")
    return {"scene": "", "stage": w.el("div", "column", *tree, key=place.page), "lead": lead}


def _followed(request: Request, host: Host, own: _Own) -> _Place:
    place = _Place(request.page, request.scene, request.modes)
    if request.wish == "frame" and request.page in STAGES:
        place = _bookmarked(place, stops_in(place.modes.lecture, own.lecture))
    for change in request.changes:
        if change.go is not None:
            attempt = stage.play(place.asked(request, host)).attempt if place.page in STAGES else None
            place = _gone(place, change, attempt, stops_in(place.modes.lecture, own.lecture), request.visited)
        elif change.page == "lectures":
            count = len(own.lecture.stops)
            own.change(change)
            if place.page == "lectures" and change.call[:1] in RENUMBERING:
                is_added = change.call[0] == "add_text" and len(own.lecture.stops) > count
                place = place._replace(modes=place.modes.but(stop=str(count + 1) * is_added))
        elif change.page == place.page:
            modes = place.modes if change.scene is None else place.modes.for_a_new_scene()
            place = place._replace(modes=modes, changes=[*place.changes, change])
    return place


def _bookmarked(place: _Place, stops: Sequence[Stop]) -> _Place:
    """A bookmark may be older than its lecture: past the end of it, or without the stop's words."""
    if stops and place.modes.index >= len(stops):
        index = next((i for i, stop in enumerate(stops) if stop.page == place.page), len(stops) - 1)
        return place._replace(modes=place.modes.but(stop=str(index + 1)))
    if stops and (stop := stops[place.modes.index]).page == place.page and place.scene.startswith("v="):
        has_words = {"step", "task", "own"} & parts_of(place.scene).keys()
        return place if has_words else place._replace(scene=stop.but(scene=place.scene).spelling)
    return place


def _spot_of(index: int, stop: Stop) -> str:
    return f"{index} {crc32(stop.spelling.encode())}"


def _spot(place: _Place, attempt: Attempt | None, stops: Sequence[Stop]) -> str:
    """The name under which the browser remembers this stop or step as it was left. A detour has none."""
    if stops:
        stop = stops[index := min(place.modes.index, len(stops) - 1)]
        is_there = stop.page == place.page and stop.step == (attempt.name if attempt else "")
        return _spot_of(index, stop) if is_there else ""
    return f"{place.page}?{step_address(place.page, attempt.name)}" if attempt and attempt.name else ""


def _gone(
    place: _Place, change: Change, attempt: Attempt | None, stops: Sequence[Stop], visited: Mapping[str, str]
) -> _Place:
    """Before an audience, the first press forward reveals, and the first press back takes that back."""
    modes, go, asks = place.modes, change.go or 0, attempt and attempt.step.ask
    if attempt and asks and (stops or modes.present):
        if go == 1 and not attempt.verdict.is_settled:
            # A press that was made before this came on screen must not reveal it unseen.
            is_seen = change.on in (None, _spot(place, attempt, stops))
            show = [stage.Change(call=("respond", attempt.scene.step, SHOWN))] * is_seen
            return place._replace(changes=[*place.changes, *show])
        if go == -1 and attempt.verdict.name == "shown":
            return _Place(
                place.page, spelled((attempt.start if attempt.name else attempt.scene).but(answer="")), modes
            )
    if go == 1 and modes.hide == "1" and not asks:
        return place._replace(modes=modes.but(hide="0"))
    modes, left = modes.for_a_new_scene(), visited if go else {}
    if stops and 0 <= (index := modes.index + go) < len(stops):
        stop = stops[index]
        return _Place(
            stop.page, left.get(_spot_of(index, stop), stop.spelling), modes.but(stop=str(index + 1))
        )
    if (
        not stops
        and attempt
        and attempt.place is not None
        and 0 <= attempt.place + go < len(guide_of(place.page))
    ):
        address = f"step={attempt.place + go + 1}"
        return _Place(place.page, left.get(f"{place.page}?{address}", address), modes)
    return place
