"""Start a lecture, or put one's own together."""

from zlib import crc32

from core import InputError
from ui.lectures.lecture import MAX_CAPTION, OWN, SHIPPED, Lecture, stops_in
from ui.stage import widgets as w
from ui.stage.text import t


def _start(lecture: str, index: int) -> dict[str, object]:
    return {"go": 0, "modes": {"lecture": lecture, "stop": str(index + 1), "present": "1"}}


def _shipped(part: str, own: Lecture) -> w.View:
    stops = stops_in(part, own)
    listed = [
        w.el(
            "button",
            "",
            w.el("b", "", f"{index + 1} · {t(f'{stop.page}.title')}"),
            f" {stop.caption}",
            type="button",
            props=_start(part, index),
        )
        for index, stop in enumerate(stops)
    ]
    return w.el(
        "section",
        "column card",
        w.el("h2", "", t(f"home.part.{part}")),
        w.wrap(
            w.command(t("lectures.start"), _start(part, 0), "play", "primary"),
            w.command(t("lectures.copy"), {"call": ("copy_in", part), "once": True}),
        ),
        w.el("details", "outline", w.el("summary", "", t("lectures.stops", count=len(stops))), *listed),
        data_lecture=part,
    )


def _stop(lecture: Lecture, index: int) -> w.View:
    def button(name: str, icon: str, does: dict[str, object], disabled: bool = False) -> w.View:
        return w.command(t(f"lectures.{name}", number=index + 1), does, icon, "bare", disabled=disabled)

    stop, label = lecture.stops[index], t("lectures.caption")
    return w.el(
        "div",
        "own-stop",
        w.prose(f"**{index + 1}** · {t(f'{stop.page}.title')}"),
        w.cell_box(f"stops.{index}.caption", stop.caption, label, limit=MAX_CAPTION, hint=label),
        button("show", "play", _start(OWN, index)),
        button("earlier", "up", {"call": ("move_stop", -1, index), "once": True}, index == 0),
        button(
            "later", "down", {"call": ("move_stop", 1, index), "once": True}, index + 1 == len(lecture.stops)
        ),
        button("remove", "bin", {"call": ("remove_stop", index)}),
        key=crc32(f"{stop.page}?{stop.scene}".encode()),
        data_stop=True,
    )


def _own(lecture: Lecture, damage: InputError | None) -> w.View:
    name, is_empty = t("lectures.name"), not lecture.stops
    return w.el(
        "section",
        "column card",
        w.el("h2", "", t("lectures.own")),
        w.prose(t("lectures.own_hint")),
        w.problem(damage) if damage else None,
        w.el(
            "div",
            "own-stop",
            w.cell_box("title", lecture.title, name, limit=MAX_CAPTION, hint=name),
            w.command(t("lectures.start"), _start(OWN, 0), "play", "primary", disabled=is_empty),
            w.command(t("lectures.save"), {"wish": "file"}, disabled=is_empty),
            w.command(t("lectures.clear"), {"edits": {"title": "", "stops": ()}}, disabled=is_empty),
            w.command(t("app.undo"), {"undo": True}, "undo"),
        ),
        *(_stop(lecture, index) for index in range(len(lecture.stops))),
        data_lecture=OWN,
    )


def draw(own: Lecture, guessing: bool, damage: InputError | None) -> list[w.View]:
    flip = {"modes": {"hide": "" if guessing else "1"}}
    return [
        w.command(t("lectures.guess_first"), flip, role="switch", aria_checked=str(guessing).lower()),
        w.row(*(_shipped(part, own) for part in SHIPPED)),
        _own(own, damage),
    ]
