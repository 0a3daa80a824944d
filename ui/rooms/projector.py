"""What only the projector shows: the toolbar with the counts, the code to scan, and the list of entries."""

from collections.abc import Sequence
from typing import Any

from ui.frame.dialogs import qr_panel
from ui.frame.header import arrows, language_switch
from ui.frame.share_link import Address, share_links
from ui.rooms import lecture, store
from ui.rooms.activity import alias
from ui.rooms.store import Entry, Room
from ui.stage import widgets as w
from ui.stage.text import t


def spaced(code: str) -> str:
    return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"


def _links(room: Room, where: Address) -> tuple[str, list[str]]:
    choices = share_links(f"{where.home}join", {"room": room.code}, where.hosts, is_route=True)
    return choices[room.state.network % len(choices)], choices


def _move_button(words: str, *call: object, icon: str = "", classes: str = "", **attributes: Any) -> w.View:
    return w.command(
        t(f"rooms.{words}"), {"call": ("room", *call), "once": True}, icon, classes, **attributes
    )


def _download(classes: str = "") -> w.View:
    return w.download(t("rooms.download"), "answers", classes=classes)


def _count(name: str, value: object) -> w.View:
    return w.el("span", "count", w.el("b", "", str(value), data_readout=name), t(f"rooms.{name}"))


def header(room: Room, where: Address, entries: Sequence[Entry]) -> w.View:
    state, asks = room.state, bool(lecture.activity_of(room).ask)
    answered = sum(each.round == state.round and not each.removed for each in entries)
    more = w.popup(
        t("rooms.more"),
        "menu",
        "examples",
        _move_button("show_code", "show", "code"),
        _move_button("entries", "show", "entries", disabled=not state.is_revealed),
        _move_button("open_door" if state.closed else "close_door", "close", not state.closed, key="door"),
        _move_button(
            "stop_rehearsing" if state.rehearsing else "rehearse",
            "rehearse",
            not state.rehearsing,
            key="rehearse",
        ),
        _download(),
        _move_button("end", "show", "ending"),
    )
    flags = []
    if state.round > 1:
        flags.append(t("rooms.round", number=state.round))
    if state.closed:
        flags.append(t("rooms.door_closed"))
    if state.rehearsing:
        flags.append(t("rooms.rehearsal", count=len(store.simulated_seats(room.code))))
    bar = w.el(
        "div",
        "toolbar projector",
        lecture.playground_menu() if state.exploring else None,
        w.el("a", "code", spaced(room.code), href=_links(room, where)[0], target="_blank", data_join=True),
        _count("joined", store.joined(room.code)),
        _count("answered", answered if asks else "–"),
        w.el("span", "flags", " · ".join(flags)),
        arrows(state.index, len(lecture.stops_of(room)), asks or state.screen != "stop"),
        _move_button("again", "again", icon="reset", disabled=not asks),
        _move_button(
            "call_back" if state.exploring else "explore",
            "explore",
            not state.exploring,
            icon="free",
            classes="primary" if state.exploring else "",
            key="explore",
        ),
        more,
        language_switch(),
    )
    return w.el("header", "header", bar)


def _code(room: Room, where: Address) -> w.View:
    link, choices = _links(room, where)
    rehearse = _move_button(
        "stop_rehearsing" if room.state.rehearsing else "rehearse", "rehearse", not room.state.rehearsing
    )
    return qr_panel(
        link,
        choices,
        lambda place: {"call": ("room", "use_network", place)},
        w.prose(t("rooms.or_type", address=link.partition("//")[2].partition("?")[0])),
        w.el("p", "big-code", spaced(room.code)),
        w.wrap(_move_button("begin", "show", "stop", icon="play", classes="primary"), rehearse),
    )


def _entries(room: Room, entries: Sequence[Entry]) -> w.View:
    activity = lecture.activity_of(room)
    rows: list[w.Row] = [
        [
            alias(each.seat, each.simulated),
            "" if each.removed else activity.show_entry(each),
            _move_button(
                "restore" if each.removed else "remove", "remove", each.seat, not each.removed, key=each.seat
            ),
        ]
        for each in entries
        if each.round == room.state.round and room.state.is_revealed
    ]
    return w.column(
        w.wrap(_move_button("return", "show", "stop", classes="primary")), w.table([], rows, answer=False)
    )


def cover(room: Room, where: Address, entries: Sequence[Entry]) -> tuple[w.View, w.View]:
    """Return the prompt and the stage of whatever covers the stop."""
    screen = room.state.screen
    if screen == "ending":
        view = w.wrap(
            _download("primary"),
            _move_button("delete", "end", icon="bin"),
            _move_button("return", "show", "stop"),
        )
    else:
        view = _code(room, where) if screen == "code" else _entries(room, entries)
    lead = w.el("div", "lead prompt", w.prose(t(f"rooms.cover.{screen}")))
    return lead, w.el("div", "column cover", view, key=screen)
