"""Start a lecture, or put one's own together."""

from urllib.parse import urlencode

from core import InputError
from ui.lectures.editor import editor, start, title_of
from ui.lectures.lecture import Lecture
from ui.lectures.sources import OWN, SHIPPED, lecture_in, minutes_in
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import number, t


def _card(source: str, own: Lecture) -> w.View:
    try:
        lecture = lecture_in(source, own)
    except InputError as error:
        return w.problem(error)
    minutes = minutes_in(source)
    total = t("lectures.minutes", count=number(sum(minutes))) if minutes else None
    listed = [
        w.el(
            "button",
            "",
            w.el("b", "", f"{index + 1} · "),
            stop.caption or title_of(stop),
            w.el("span", "caption", t("lectures.minutes", count=number(minutes[index]))) if minutes else None,
            type="button",
            props=start(source, index),
        )
        for index, stop in enumerate(lecture.stops)
    ]
    return w.el(
        "section",
        "column card",
        None if source in SHIPPED else w.caption(t("lectures.sent")),
        w.el("h2", "", lecture.title or t("lectures.title")),
        w.wrap(
            w.command(t("lectures.start"), start(source, 0), "play", "primary", disabled=not listed),
            w.command(t("rooms.start"), {"start_class": source, "once": True}, "share", disabled=not listed),
            w.command(t("lectures.copy"), {"call": ("copy_in", source), "once": True}),
        ),
        w.el(
            "details", "outline", w.el("summary", "", t("lectures.stops", count=len(listed)), total), *listed
        ),
        data_lecture=source if source in SHIPPED else "sent",
    )


def draw(
    own: Lecture, damage: InputError | None, named: str, editing: int | None, hosting: str, context: Context
) -> list[w.View | None]:
    """`named` is the address's lecture, and `editing` the stop that is unfolded."""
    back = (
        w.el("a", "command primary", t("rooms.back", code=code), href=f"class?{urlencode({'room': code})}")
        for code in hosting.split()
    )
    return [
        w.wrap(*back) if hosting else None,
        None if named in ("", OWN, *SHIPPED) else _card(named, own),
        w.row(*(_card(part, own) for part in SHIPPED)),
        editor(own, damage, editing, context),
    ]
