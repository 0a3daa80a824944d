"""Buttons and links that act on the page rather than on one field. commands.js carries them out."""

from typing import Any

from ui.stage.text import t
from ui.stage.widgets.elements import Child, View, column, el

# Strokes on a square of 20.
_ICONS = {
    "menu": "M3 5h14M3 10h14M3 15h14",
    "examples": "M5 3h10v14l-5-4-5 4z",
    "undo": "M7 4 3 8l4 4M3 8h10a4 4 0 0 1 0 8H8",
    "redo": "M13 4l4 4-4 4M17 8H7a4 4 0 0 0 0 8h5",
    "download": "M10 3v10M6 9l4 4 4-4M4 17h12",
    "upload": "M10 13V3M6 7l4-4 4 4M4 17h12",
    "dots": "M10 4v.5M10 9.75v.5M10 15.5v.5",
    "reset": "M4 3v4h4M4 7a6.5 6.5 0 1 1-.4 4.5",
    "present": "M2 4h16v10H2zM10 14v3M6 17h8",
    "leave": "M3 8h5V3M17 12h-5v5M8 8 3 3M12 12l5 5",
    "reveal": "M2 10q8-11 16 0-8 11-16 0zM8 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
    "hide": "M2 10q8-11 16 0-8 11-16 0zM4 3l12 14",
    "share": "M3 3h5v5H3zM12 3h5v5h-5zM3 12h5v5H3zM12 12h2v2h-2zM17 15v2h-2",
    "left": "M12 4l-6 6 6 6",
    "right": "M8 4l6 6-6 6",
    "up": "M10 17V3M4 9l6-6 6 6",
    "down": "M10 3v14M4 11l6 6 6-6",
    "play": "M6 4l10 6-10 6z",
    "bin": "M3 5h14M8 5V3h4v2M5 5l1 12h8l1-12",
    "guide": "M4 17V3h11l-2.5 3.5L15 10H4",
    "free": "M3 6h14M3 14h14M7 3v6M13 11v6",
    "grip": "M7 5h0M13 5h0M7 10h0M13 10h0M7 15h0M13 15h0",
    "edit": "M3 17l1-4 9-9 3 3-9 9z",
    "close": "M4 4l12 12M16 4 4 16",
}


def icon(name: str) -> View | None:
    path = name and el("path", d=_ICONS[name])
    return el("svg", "icon", path, viewBox="0 0 20 20", aria_hidden="true") if path else None


def command(
    words: str, does: dict[str, Any], icon_name: str = "", classes: str = "", **attributes: Any
) -> View:
    """A button. `does` holds the fields of a change, or one of the commands that commands.js lists."""
    named = {"type": "button", **attributes}
    return el("button", f"command {classes}", icon(icon_name), el("span", "", words), props=does, **named)


def popup(words: str, icon_name: str, name: str, *content: Child, **attributes: Any) -> View:
    opener = command(words, {"popup": True}, icon_name, aria_haspopup="true")
    return el("div", f"popup {name}", opener, el("div", "sheet", *content, **attributes))


def dialog(title: str, *content: Child, classes: str = "") -> View:
    top = el("div", "dialog-top", el("h2", "", title), command(t("app.close"), {"close": True}, "close"))
    return el("dialog", classes, column(top, *content), aria_label=title)


def link(page: str, *content: Child, query: str = "", classes: str = "", **attributes: Any) -> View:
    """A link to a page. Without a `query`, it leads to the scene that this tab left in that playground."""
    address = ("./" if page == "home" else page) + (f"?{query}" if query else "")
    return el("a", classes, *content, href=address, **attributes)


def download(words: str, name: str, **attributes: Any) -> View:
    """A button that saves the file that the page makes under this name."""
    return command(words, {"request": {"kind": "download", "name": name}}, "download", **attributes)


def section(name: str, title: str, *content: Child, is_open: bool = False) -> View:
    """A framed section under the picture, which unfolds."""
    summary = el("summary", "", title)
    return el("details", "section", summary, column(*content), key=name, data_section=name, open=is_open)


def undo_buttons() -> list[View]:
    return [command(t(f"app.{name}"), {name: True}, name, name) for name in ("undo", "redo")]
