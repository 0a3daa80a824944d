"""The Share dialog: the link, its QR code, and adding the scene to the visitor's lecture."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from ui.frame.share_link import is_local, qr_code, share_links
from ui.lectures.lecture import MAX_CAPTION
from ui.stage import links
from ui.stage import widgets as w
from ui.stage.scene import Scene
from ui.stage.text import t


def share_dialog(
    page: str, scene: Scene | None, language: str, home: str, hosts: Sequence[str], network: int
) -> w.View:
    query = (links.parts_of(links.spelled(scene)) if scene else {}) | {"lang": language}
    choices = share_links(home + (page if page != "home" else ""), query, hosts)
    link = choices[network % len(choices)]
    if code := qr_code(link):
        picture = w.el("img", "qr", src=code, alt=t("app.share.code"))
    else:
        picture = w.note(t("app.share.too_large", length=len(link)), "blue", answer=False)
    networks = [
        w.command(
            urlsplit(url).netloc, {"wish": "share", "network": place}, classes="primary" * (url == link)
        )
        for place, url in enumerate(choices)
    ]
    words = w.column(
        w.column(w.caption(t("app.share.network")), w.wrap(*networks)) if len(choices) > 1 else None,
        w.el("textarea", "link", link, readonly=True, rows=4, aria_label=t("app.share.link")),
        w.wrap(w.command(t("app.share.copy"), {"copy": True}, autofocus=True)),
        w.caption(t("app.share.holds")),
        w.note(t("app.share.local"), "gold", answer=False) if is_local(link) else None,
        _offer_lecture(page, scene) if scene else None,
    )
    close = w.command(t("app.close"), {"close": True}, "close", "bare")
    top = w.el("div", "dialog-top", w.el("h2", "", t("app.share.title")), close)
    return w.el(
        "dialog", "", w.column(top, w.el("div", "share", picture, words)), aria_label=t("app.share.title")
    )


def _offer_lecture(page: str, scene: Scene) -> w.View:
    return w.el(
        "form",
        "column",
        w.el("label", "column", t("lectures.caption"), w.el("input", type="text", maxlength=MAX_CAPTION)),
        w.wrap(w.command(t("lectures.add"), {}, type="submit")),
        props={"page": "lectures", "call": ("add_stop", page, links.spelled(scene))},
    )
