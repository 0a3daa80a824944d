"""What there is to play with, in teaching order."""

import base64
from functools import cache

from core.assets import ASSETS
from ui.stage import widgets as w
from ui.stage.course import PARTS
from ui.stage.text import t


@cache
def _picture(page: str) -> w.View:
    drawing = base64.b64encode((ASSETS / "pictures" / f"{page}.svg").read_bytes()).decode()
    return w.el("img", src=f"data:image/svg+xml;base64,{drawing}", alt="")


def _card(page: str) -> w.View:
    return w.link(page, _picture(page), w.el("b", "", t(f"{page}.title")), t(f"{page}.blurb"), classes="card")


def draw() -> list[w.View]:
    return [
        w.column(
            w.el("h2", "", t(f"home.part.{part}")),
            w.el("div", "cards", *map(_card, (*pages, "lectures") if part == "data" else pages)),
        )
        for part, pages in PARTS.items()
    ]
