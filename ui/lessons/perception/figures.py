"""The photos of the perception page: to pick, to drag, and lined up by distance."""

from core.images.photos import SIDE, Picture, difference, to_jpeg
from core.images.reader import Photo
from ui.lessons.perception.addresses import address_of
from ui.lessons.perception.scene import UPLOAD_SLOTS, Perception
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import t

RANKS_SHOWN = 9


def title(picture: Picture) -> str:
    if picture.name in UPLOAD_SLOTS:
        return t("perception.own", index=UPLOAD_SLOTS.index(picture.name) + 1)
    return picture.titles[t("app.language")]


def photo(jpeg: bytes, description: str, context: Context) -> w.View:
    return w.photo(address_of(jpeg, inline=context.inline_photos), description)


def picker(place: str, chosen: Picture, pictures: dict[str, Picture], context: Context) -> w.View:
    if not context.shows(place):
        return w.heading(place.upper())
    titles = {name: title(picture) for name, picture in pictures.items()}
    return w.select(place, chosen.name, place.upper(), titles, call=("pick", place))


def gap_picture(a: Photo, b: Photo, words: str) -> tuple[w.View, str]:
    return w.photo(address_of(to_jpeg(difference(a, b), SIDE // 2), inline=True), words), words


def _as_a(picture: Picture, context: Context) -> w.View:
    spoken = t("perception.make_a", title=title(picture))
    return w.button(photo(picture.small, "", context), edits={"a": picture.name}, spoken=spoken)


def thumbnails(pictures: dict[str, Picture], context: Context) -> w.View:
    figures = [(_as_a(picture, context), None) for picture in pictures.values()]
    return w.el("div", "column photo-shelf", w.heading(t("perception.shelf")), w.gallery(figures, 10))


def ranked(
    heading: str, a: Picture, order: list[tuple[Picture, float]], decimals: int, context: Context
) -> w.View:
    """A tick marks the photos of A's own category."""
    figures = [
        (
            _as_a(other, context),
            f"{gap:.{decimals}f}" + (" ✓" if a.category and other.category == a.category else ""),
        )
        for other, gap in order[:RANKS_SHOWN]
    ]
    return w.el(
        "div", "photo-ranks answer", w.heading(heading), w.gallery(figures, RANKS_SHOWN), data_part="ranks"
    )


def draggable(scene: Perception, changed: Photo) -> w.View:
    half = SIDE / 2
    handle = w.handle("photo", scene.shift, move=("slide",), label="", tone="orange")
    trail = [w.line([(0, 0), "photo"], "orange", width=3)]
    window = (-half, half, -half, half)
    plane = w.plane(
        "shift", t("perception.drag"), window, trail, [handle], fixed=True, axes=False, typed=False
    )
    return w.el(
        "div",
        "photo-drag",
        w.photo(address_of(to_jpeg(changed, SIDE), inline=True), t("perception.changed")),
        plane,
    )
