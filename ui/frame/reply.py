"""The reply to a browser: a page's stage, and when it is asked for, the frame around it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, HttpUrl

from core import InputError
from ui.frame.modes import Modes
from ui.frame.share import share_dialog
from ui.frame.toolbar import header
from ui.home import view as home
from ui.lectures import view as lectures
from ui.lectures.lecture import MAX_FILE_BYTES, Lecture, read_lecture, stop_of, stops_in, write_lecture
from ui.stage import reply as stage
from ui.stage import widgets as w
from ui.stage.course import LESSONS, PAGES
from ui.stage.lesson import File
from ui.stage.links import VERSION
from ui.stage.scene import Gone, Malformed, Record
from ui.stage.text import explain, speaking, t

MAX_CHANGES = 64

Page = Literal[PAGES]  # type: ignore[valid-type]


class Change(stage.Change):
    page: Page  # the one on screen when it was made; for "lectures" it changes the visitor's lecture
    go: Literal[-1, 0, 1] | None = None  # to the lecture's stop before this one, this one, or the next


class Request(Record):
    page: Page
    scene: stage.Spelling = ""
    modes: Modes = Field(default_factory=Modes)
    changes: Annotated[tuple[Change, ...], Field(max_length=MAX_CHANGES)] = ()
    wish: Literal["stage", "frame", "share", "file"] = "stage"
    locale: stage.Name = ""
    lecture: Annotated[str, Field(max_length=MAX_FILE_BYTES)] = ""  # the visitor's own, as its file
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
        self.lecture, self.damage, self.said = Lecture(), None, ""
        try:
            if request.lecture:
                self.lecture = read_lecture(request.lecture, check_scenes=False)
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


def reply(request: Request, host: Host | None = None) -> dict[str, Any]:
    host = host or Host()
    with speaking(request.modes.context(request.locale).language):
        own = _Own(request)
        page, scene, modes, changes = _followed(request, own)
        context = modes.context(request.locale, host.uploads.get(page))
        asked = stage.Request(page, scene, changes, context)
        if request.wish == "file":
            file = (
                File("lecture.json", write_lecture(own.lecture))
                if page not in LESSONS
                else stage.export(asked)
            )
            return {"file": file}
        if request.wish == "share":
            shared = stage.play(asked).scene if page in LESSONS else None
            networks = host.addresses()
            return {
                "dialog": share_dialog(
                    page, shared, context.language, str(request.home or "/"), networks, request.network
                )
            }
        if page in LESSONS:
            shown = stage.reply(asked)
        else:
            tree = home.draw() if page == "home" else lectures.draw(own.lecture, context.guessing, own.damage)
            shown = stage.Message(
                "", w.el("div", "column", *tree, key=page), "", w.prose(t(f"{page}.lead"), "lead")
            )
        message = {
            "page": page,
            "scene": shown.scene,
            "modes": modes.model_dump(exclude_defaults=True),
            "language": context.language,
            "presenting": context.presenting and page in LESSONS,
            "hidden": context.hidden,
            "stage": shown.stage,
            "lead": shown.lead,
            "said": shown.refusal or own.said,
        }
        if request.wish == "frame":
            message["frame"], caption = header(page, modes, context, own.lecture)
            message["caption"] = w.el("p", "lead", caption) if caption and not shown.is_exercise else None
        if own.lecture != own.before:
            message["lecture"] = write_lecture(own.lecture)
        return message


def _followed(request: Request, own: _Own) -> tuple[str, str, Modes, list[Change]]:
    """Where the changes lead, and those of them that are left for the lesson there."""
    page, scene, modes, left = request.page, request.scene, request.modes, []
    for change in request.changes:
        if change.go is None and change.page == "lectures":
            own.change(change)
        elif change.go is None and change.page == page:
            left.append(change)
            modes = modes if change.scene is None else modes.for_a_new_scene()
        elif change.go == 1 and modes.hide == "1":
            modes = modes.but(hide="0")
        elif change.go is not None and 0 <= (index := modes.index + change.go) < len(
            stops_in(modes.lecture, own.lecture)
        ):
            stop = stop_of(modes.lecture, index, own.lecture)
            page, scene, left = stop.page, stop.scene or f"v={VERSION}", []
            modes = modes.for_a_new_scene().but(stop=str(index + 1))
    return page, scene, modes, left
