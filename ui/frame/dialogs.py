"""The dialogs: Share, a lecture as a link, and the scene in Python."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any
from urllib.parse import urlsplit

from core import InputError
from ui.frame.share_link import Address, is_local, qr_code, share_links
from ui.lectures.file import as_link
from ui.lectures.lecture import Lecture
from ui.stage import links
from ui.stage import reply as stage
from ui.stage import widgets as w
from ui.stage.course import STAGES, snippet_of
from ui.stage.scene import MAX_LINE
from ui.stage.text import t


def _dialog(title: str, *content: w.View | None, classes: str = "") -> w.View:
    top = w.el(
        "div", "dialog-top", w.el("h2", "", title), w.command(t("app.close"), {"close": True}, "close")
    )
    return w.el("dialog", classes, w.column(top, *content), aria_label=title)


def _linked(page: str, query: Mapping[str, str], where: Address, wish: str, *more: w.View | None) -> w.View:
    address = where.home + (page if page != "home" else "")
    choices = share_links(address, {**query, "lang": t("app.language")}, where.hosts)
    link = choices[where.network % len(choices)]
    box = w.el("textarea", "link", link, readonly=True, rows=4, aria_label=t("app.share.link"))
    copy = w.wrap(w.command(t("app.share.copy"), {"copy": True}, autofocus=True))
    return scannable(link, choices, lambda place: {"wish": wish, "network": place}, box, copy, *more)


def scannable(
    link: str, choices: Sequence[str], choose: Callable[[int], dict[str, Any]], *beside: w.View | None
) -> w.View:
    """The QR code of `link`, which is one of `choices` if this computer is on several networks."""
    if code := qr_code(link):
        picture = w.el("img", "qr", src=code, alt=t("app.share.code"))
    else:
        picture = w.note(t("app.share.too_large", length=len(link)), "blue", answer=False)
    networks = [
        w.command(urlsplit(url).netloc, choose(place), classes="primary" * (url == link))
        for place, url in enumerate(choices)
    ]
    words = w.column(
        w.column(w.caption(t("app.share.network")), w.wrap(*networks)) if len(choices) > 1 else None,
        w.note(t("app.share.local"), "gold", answer=False) if is_local(link) else None,
        *beside,
    )
    return w.el("div", "share", picture, words)


def share_dialog(asked: stage.Request, where: Address) -> w.View:
    page, query, more = asked.lesson, {}, [w.caption(t("app.share.holds"))]
    if page in STAGES:
        played = stage.play(asked)
        query = links.parts_of(spelling := stage.unanswered(played))
        if played.attempt and played.attempt.step.ask:
            more = [w.caption(t("app.share.holds_question"))]
        elif asked.context.hidden:
            query["hide"] = "1"
        more.append(_offer_lecture(page, spelling))
    return _dialog(t("app.share.title"), _linked(page, query, where, "share", *more))


def _offer_lecture(page: str, spelling: str) -> w.View:
    return w.el(
        "form",
        "column",
        w.el("label", "column", t("lectures.caption"), w.el("input", type="text", maxlength=MAX_LINE)),
        w.wrap(w.command(t("lectures.add"), {}, type="submit")),
        props={"page": "lectures", "call": ("add_stop", page, spelling)},
    )


def send_dialog(lecture: Lecture, where: Address) -> w.View:
    try:
        content = _linked(
            "lectures", {"lecture": as_link(lecture)}, where, "send", w.caption(t("lectures.link_holds"))
        )
    except InputError as error:
        content = w.problem(error)
    return _dialog(t("lectures.send"), content)


def python_dialog(asked: stage.Request) -> w.View:
    title = t("app.python.title")
    try:
        code = snippet_of(asked.lesson, stage.play(asked).scene, asked.context)
    except InputError as error:
        return _dialog(title, w.problem(error), classes="narrow")
    buttons = w.wrap(
        w.command(t("app.python.copy"), {"copy": True}, classes="primary", autofocus=True),
        w.command(t("app.python.download"), {"keep": [f"try_{asked.lesson}.py", code]}),
    )
    listing = w.el("pre", "listing", w.el("code", "", code), tabindex=0)
    return _dialog(title, w.caption(t("app.python.about")), listing, buttons, classes="narrow")
