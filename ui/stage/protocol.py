"""Everything that travels between the browser and Python: requests, and the replies to them."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Field, HttpUrl, ValidationError
from pydantic_core import from_json, to_json

from core.errors import quoted
from core.typed import typed_number
from ui.stage.course import PAGES
from ui.stage.guide_progress import CheckResult, GuideProgress
from ui.stage.json_limits import MAX_VALUES, has_too_many_values
from ui.stage.lesson import Context
from ui.stage.links import MAX_LINK_LENGTH
from ui.stage.scene import ANSWER_ACTIONS, Index, Record
from ui.stage.text import language_of
from ui.stage.widgets.elements import View

MAX_CHANGES = 64
MAX_LECTURE_BYTES = 4_000_000
MAX_REQUEST_BYTES = 5_000_000  # an Undo on the largest lecture carries it three times

Page = Literal[PAGES]  # type: ignore[valid-type]
Name = Annotated[str, Field(max_length=60)]
# A scene as a link's query string, with room for what a chat app appends to the longest.
Query = Annotated[str, Field(max_length=MAX_LINK_LENGTH + 10_000)]
RoomState = Literal["inside", "outside", "waiting", "ended", "lost"]  # "waiting" is at a closed door
R = TypeVar("R", bound=Record)


class Modes(Record):
    """What an address says beside the scene (docs/formats.md). A value that means nothing counts as none."""

    lang: Query = ""
    present: Query = ""
    hide: Query = ""
    lecture: Query = ""
    stop: Query = ""
    practice: Query = ""

    @property
    def stop_index(self) -> int:
        return max(0, int(self.stop) - 1) if self.stop.isdecimal() and len(self.stop) < 5 else 0

    def for_a_new_scene(self) -> Self:
        """Hide the answers again, if they were hidden and then revealed."""
        return self.but(hide="1") if self.hide == "0" else self


class Change(Record):
    """One thing that the visitor did. Only one of the fields from `edits` to `start` is set."""

    page: Page | None = None  # the one that was on screen; on "lectures" it changes the visitor's lecture
    edits: dict[Name, Any] = Field(default_factory=dict, max_length=20)  # sets fields, by their paths
    # Calls an action: its name, then its arguments. After "file" or "room" it is an action of that.
    call: Annotated[tuple[Any, ...], Field(max_length=8)] = ()
    load: Query | None = None  # replaces the scene
    reset: bool = False
    go: Literal[-1, 1] | None = None  # a press of the clicker
    start: tuple[Query, Index] | None = None  # presents a lecture, from the stop with this index
    seen: Name | None = None  # with `go`: the position that was on screen

    @property
    def target(self) -> Literal["position", "file", "room", "scene"]:
        """What it changes."""
        if self.go or self.start:
            return "position"
        return self.call[0] if self.call[:1] in (("file",), ("room",)) else "scene"

    @property
    def is_answer(self) -> bool:
        return bool(self.call) and self.call[0] in ANSWER_ACTIONS

    def apply_to(self, record: R) -> R:
        """Make the edits or the call on a scene, a lecture or a room's state."""
        if call := self.call[1:] if self.target == "room" else self.call:
            return record.after(str(call[0]), [_read_typed(value) for value in call[1:]])
        return record.edited({path: _read_typed(value) for path, value in self.edits.items()})


def _read_typed(value: Any) -> Any:
    """Read the ``{"typed": text}`` that a number box sends, alone or as a coordinate."""
    match value:
        case {"typed": str(text)}:
            return typed_number(text, infinite=True)
        case [_, _, *_]:
            return [_read_typed(part) if isinstance(part, dict) else part for part in value]
    return value


class OpenFiles(Record):
    """The uploads that a tab has on one page, by their secret ids. The tab keeps this out of its links."""

    ids: dict[Name, Name] = Field(default_factory=dict, max_length=5)  # by slot, the oldest first
    options: dict[Name, Annotated[str, Field(max_length=200)] | int | None] = Field(
        default_factory=dict, max_length=10
    )  # how a table is to be read
    # Why the last file was not taken, by language.
    refusal: dict[Name, Annotated[str, Field(max_length=1000)]] = Field(default_factory=dict, max_length=2)


class Request(Record):
    """Asks what a page looks like after some changes, or for a dialog or a file that follows from it."""

    # "stage" is the part that changes during a gesture, and "page" adds the header and the footer.
    kind: Literal["stage", "page", "share", "send", "python", "download", "forget", "plotly"] = "stage"
    page: Page
    query: Query = ""
    modes: Modes = Field(default_factory=Modes)
    changes: Annotated[tuple[Change, ...], Field(max_length=MAX_CHANGES)] = ()
    locale: Name = ""  # the browser's language, or the one that was last chosen in it
    rough: bool = False  # the last screen was rough, and the hand is still moving
    version: int | None = None  # in a class: that of the screen on which the changes were made
    files: dict[Page, OpenFiles] = Field(default_factory=dict)
    forget: Annotated[tuple[Name, ...], Field(max_length=100)] = ()  # the ids of uploads to delete
    lecture: Annotated[str, Field(max_length=MAX_LECTURE_BYTES)] = ""  # the visitor's own, as its file
    progress: GuideProgress | None = None  # sent only where it can matter
    visited: dict[Name, Query] = Field(default_factory=dict, max_length=100)  # scenes as left, by position
    hosting: Name = ""  # the codes of the classes that this browser runs
    name: Name = ""  # of the download
    home: HttpUrl | None = None  # the address of the home page
    network: Annotated[int, Field(ge=0, le=99)] = 0  # which of this computer's addresses to share

    @property
    def language(self) -> str:
        return language_of(self.modes.lang) or language_of(self.locale) or "en"

    def context_in(self, modes: Modes) -> Context:
        is_presenting, is_guessing = modes.present == "1", modes.hide in ("0", "1")
        return Context(self.language, is_presenting, is_guessing, modes.hide == "1", progress=self.progress)


class RoomRequest(Record):
    """A request from a screen in a class."""

    role: Literal["student", "lecturer"]
    secret: Annotated[str, Field(min_length=20, max_length=100)]  # made by the browser; in no address
    request: Request
    stamp: float = 0  # the sender's clock, which orders their own answers
    start: Query = ""  # opens a room for this lecture
    since: int | None = None  # waits until the room's `news` is other than this


@dataclass(frozen=True)
class RoomStatus:
    """What a class's screen needs to know in order to follow the room."""

    state: RoomState = "inside"
    version: int | None = None  # which the next changes must name
    news: int | None = None  # to wait on
    answers: dict[int, str] = field(default_factory=dict)  # lines of the CSV by stop, for the projector


@dataclass(frozen=True)
class Screen:
    """What to show, and the state that the browser is to hold from now on."""

    page: str
    query: str
    modes: dict[str, str]
    language: str
    lead: View  # the prompt, or the sentence that says what to try
    stage: View
    presenting: bool = False
    message: str | None = None  # to show for a moment, such as why a change was refused
    step: str | None = None  # when this changes, the page scrolls to its top
    lock: str | None = None  # why the picture takes no changes now
    done: str | None = None  # the step that is now settled, as ``page.step``
    checks: dict[str, CheckResult] | None = None  # the result that is new, for the browser to keep
    removals: list[str] = field(default_factory=list)  # the names of the actions that renumber things
    rough: bool = False  # it has less detail than it could, so ask again once the hand rests
    lecture: str | None = None  # the visitor's own, if it changed
    files: dict[str, OpenFiles] | None = None  # of the pages on which they changed
    room: RoomStatus | None = None
    # Only in reply to a request for the whole page:
    title: str | None = None
    position: str | None = None  # names this playground, step or stop, so the tab can remember it as left
    header: View | None = None
    footer: View | None = None


@dataclass(frozen=True)
class Progress:
    """A job must finish first. The browser keeps its changes, and asks again."""

    progress: View


@dataclass(frozen=True)
class Dialog:
    dialog: View


@dataclass(frozen=True)
class Download:
    filename: str
    text: str


@dataclass(frozen=True)
class Result:
    """Whether something that shows no screen came about: a class was started, or a room has news."""

    ok: bool
    message: str | None = None


@dataclass(frozen=True)
class Refusal:
    """The request was malformed, or the server failed."""

    refused: str


Reply = Screen | Progress | Dialog | Download | Result | Refusal


class BadRequest(Exception):
    def __init__(self, status: int, why: str) -> None:
        self.status, self.why = status, why


def decode_request(kind: type[R], body: bytes) -> R:
    """Parse a request. Its size is checked first, because parsing can take seventy times as much memory."""
    if len(body) > MAX_REQUEST_BYTES:
        raise BadRequest(413, f"A request may have at most {MAX_REQUEST_BYTES:,} bytes.")
    if has_too_many_values(body):
        raise BadRequest(413, f"A request may have at most {MAX_VALUES:,} values.")
    try:
        return kind.model_validate_json(body)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        place = ".".join(map(str, fault["loc"])) or "request"
        raise BadRequest(400, f"{quoted(place)}: {fault['msg']}") from None


def encode_reply(reply: Reply) -> bytes:
    """Write a reply as JSON, without the fields that are None."""
    fields = {name: value for name, value in vars(reply).items() if value is not None}
    text = to_json(fields, fallback=lambda array: array.tolist())
    if b"NaN" in text or b"Infinity" in text:
        # As a number and not a word, it fails here, loudly, rather than reaching the screen.
        from_json(text, allow_inf_nan=False)
    return text
