"""Makes a request's changes, in order, to all that a tab holds: its location, its lecture and its files."""

from collections.abc import Sequence

from core import InputError
from ui.frame import navigation, uploads
from ui.frame.host import Host
from ui.frame.navigation import Location
from ui.lectures.editing import RENUMBERING, OwnLecture
from ui.lectures.lecture import Stop
from ui.lectures.sources import stops_in
from ui.practice.order import next_check
from ui.practice.selection import open_selection
from ui.stage.changes import SceneState, open_scene
from ui.stage.course import STAGES, unanswered_query
from ui.stage.files import OpenFile
from ui.stage.guide_progress import GuideProgress
from ui.stage.lesson import Context
from ui.stage.protocol import Change, OpenFiles, Request
from ui.stage.scene import Malformed, StaleChange
from ui.stage.text import explain, t

_NO_FILES = OpenFiles()


class Visit:
    def __init__(self, request: Request, host: Host) -> None:
        self.request, self.host = request, host
        self.location = Location(request.page, request.query, request.modes)
        self.changed_files: dict[str, OpenFiles] = {}
        self.message = ""
        self.lecture, self.lecture_damage = OwnLecture(), None
        try:
            if request.lecture:
                self.lecture = self.lecture.open(request.lecture)
        except InputError as error:
            self.lecture_damage = error
        self.lecture_before = self.lecture
        if request.kind == "page" and request.page in STAGES:
            self.location = navigation.repair_bookmark(self.location, self.stops)
        for change in request.changes:
            self._apply(change)

    @property
    def stops(self) -> Sequence[Stop]:
        """Those of the lecture that is being given, if one is."""
        return stops_in(self.location.modes.lecture, self.lecture)

    def files_on(self, page: str) -> OpenFiles:
        return self.changed_files.get(page) or self.request.files.get(page) or _NO_FILES

    def read_files(self) -> list[OpenFile]:
        return uploads.read_files(self.location.page, self.files_on(self.location.page), self.host)

    def context(self) -> Context:
        return self.request.context_in(self.location.modes)._replace(
            upload=uploads.value_of(self.location.page, self.read_files()),
            run=self.host.run,
            rough=self.request.rough or self.host.is_busy,
            inline_photos=not self.host.serves_photos,
        )

    def open_scene(self, context: Context) -> SceneState:
        """Make the changes that are meant for the scene at the location."""
        return open_scene(self.location.page, self.location.query, context, self.location.changes)

    def _apply(self, change: Change) -> None:
        page = change.page or self.location.page
        if change.start:
            self._start_lecture(*change.start)
        elif change.go and page == "practice":
            self._start_practice()
        elif change.go:
            attempt = self.open_scene(self.context()).attempt if self.location.page in STAGES else None
            self.location = navigation.navigate(
                self.location, change, attempt, self.stops, self.request.visited
            )
        elif change.target == "file":
            self.changed_files[page], following = uploads.change_files(
                page, self.files_on(page), change, self.host, self.location.query
            )
            if following:
                self._apply(following.but(page=page))
        elif page == "lectures":
            self._edit_lecture(change)
        elif page == self.location.page:
            stop = navigation.current_stop(self.location, self.stops) if change.reset else None
            self.location = self.location.with_change(Change(load=stop.full_query) if stop else change)

    def _start_lecture(self, source: str, index: int) -> None:
        if index < len(stops := stops_in(source, self.lecture)):
            self.location = navigation.open_stop(
                self.location.modes.but(lecture=source, present="1"), stops, index, {}
            )

    def _start_practice(self) -> None:
        if self.location.page != "practice":
            return  # Start was pressed twice
        (_, query, modes, changes), progress = self.location, self.request.progress or GuideProgress()
        if lessons := open_selection(query, changes, progress).lessons:
            page, name = next_check(lessons, progress)
            self.location = Location(page, unanswered_query(name), modes.but(practice=".".join(lessons)))
        else:
            self.message = t("practice.no_lesson")

    def _edit_lecture(self, change: Change) -> None:
        action, count = change.call[0] if change.call else "", len(self.lecture.stops)
        try:
            self.lecture = change.apply_to(self.lecture)
        except StaleChange:
            return
        except Malformed:
            raise
        except InputError as error:
            self.message = explain(error)
            return
        if action == "add_stop":
            self.message = t("lectures.added", number=len(self.lecture.stops))
        if self.location.page == "lectures" and action in RENUMBERING:
            # On that page, `stop` says which one is unfolded for editing.
            unfolded = str(count + 1) if action == "add_text" else ""
            self.location = self.location._replace(modes=self.location.modes.but(stop=unfolded))
