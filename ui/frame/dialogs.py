"""The dialogs: Share, a lecture as a link, and the scene in Python."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any
from urllib.parse import urlsplit

from core import InputError
from ui.frame.share_link import Address, is_local, qr_code, share_links
from ui.frame.visit import Visit
from ui.lectures.file import as_link
from ui.lectures.lecture import Lecture
from ui.stage import links
from ui.stage import widgets as w
from ui.stage.changes import query_without_answer
from ui.stage.course import STAGES, snippet_of
from ui.stage.protocol import Dialog
from ui.stage.scene import MAX_LINE
from ui.stage.text import t


def _dialog(title: str, *content: w.View | None, classes: str = "") -> Dialog:
    return Dialog(w.dialog(title, *content, classes=classes))


def _link_panel(
    page: str, query: Mapping[str, str], where: Address, kind: str, *more: w.View | None
) -> w.View:
    address = where.home + (page if page != "home" else "")
    choices = share_links(address, {**query, "lang": t("app.language")}, where.hosts)
    link = choices[where.network % len(choices)]
    box = w.el("textarea", "link", link, readonly=True, rows=4, aria_label=t("app.share.link"))
    copy = w.wrap(w.command(t("app.share.copy"), {"copy": True}, autofocus=True))
    return qr_panel(
        link, choices, lambda place: {"request": {"kind": kind, "network": place}}, box, copy, *more
    )


def qr_panel(
    link: str, choices: Sequence[str], choose: Callable[[int], dict[str, Any]], *beside: w.View | None
) -> w.View:
    """Show the QR code of `link`, which is one of `choices` if this computer is on several networks."""
    if code := qr_code(link):
        picture = w.el("img", "qr", src=code, alt=t("app.share.code"))
    else:
        picture = w.note(t("app.share.too_large", length=len(link)), "blue", answer=False)
    networks = [
        w.command(urlsplit(url).netloc, choose(place), classes="primary" if url == link else "")
        for place, url in enumerate(choices)
    ]
    words = w.column(
        w.column(w.caption(t("app.share.network")), w.wrap(*networks)) if len(choices) > 1 else None,
        w.note(t("app.share.local"), "gold", answer=False) if is_local(link) else None,
        *beside,
    )
    return w.el("div", "share", picture, words)


def share(visit: Visit, where: Address) -> Dialog:
    page, fields, more = visit.location.page, {}, [w.caption(t("app.share.holds"))]
    if page == "practice":
        fields = links.parse_query(visit.location.query)
    elif page in STAGES:
        state = visit.open_scene(context := visit.context())
        fields = links.parse_query(query := query_without_answer(state))
        if state.attempt and state.attempt.step.ask:
            more = [w.caption(t("app.share.holds_question"))]
        elif context.hidden:
            fields["hide"] = "1"
        more.append(_offer_lecture(page, query))
    return _dialog(t("app.share.title"), _link_panel(page, fields, where, "share", *more))


def _offer_lecture(page: str, query: str) -> w.View:
    return w.el(
        "form",
        "column",
        w.el("label", "column", t("lectures.caption"), w.el("input", type="text", maxlength=MAX_LINE)),
        w.wrap(w.command(t("lectures.add"), {}, type="submit")),
        props={"page": "lectures", "call": ("add_stop", page, query)},
    )


def send(lecture: Lecture, where: Address) -> Dialog:
    try:
        content = _link_panel(
            "lectures", {"lecture": as_link(lecture)}, where, "send", w.caption(t("lectures.link_holds"))
        )
    except InputError as error:
        content = w.problem(error)
    return _dialog(t("lectures.send"), content)


def python(visit: Visit) -> Dialog:
    title, page, context = t("app.python.title"), visit.location.page, visit.context()
    try:
        code = snippet_of(page, visit.open_scene(context).scene, context)
    except InputError as error:
        return _dialog(title, w.problem(error), classes="narrow")
    buttons = w.wrap(
        w.command(t("app.python.copy"), {"copy": True}, classes="primary", autofocus=True),
        w.command(t("app.python.download"), {"save_text": {"filename": f"try_{page}.py", "text": code}}),
    )
    listing = w.el("pre", "listing", w.el("code", "", code), tabindex=0)
    return _dialog(title, w.caption(t("app.python.about")), listing, buttons, classes="narrow")
