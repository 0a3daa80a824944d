from typing import BinaryIO

import streamlit as st

from core.images.photos import SIDE, Picture
from core.images.reader import MAX_JPEG_MEGAPIXELS, MAX_MEGABYTES, MAX_MEGAPIXELS, read_photo
from ui.lessons.perception.scene import UPLOAD_SLOTS
from ui.shell.drop_zone import take_files
from ui.shell.folds import fold, show_folds
from ui.shell.visit import visit
from ui.stage.text import t


def take(file: BinaryIO) -> None:
    """When all slots are full, the oldest photo makes way."""
    current = visit()
    photos = dict(current.shelf.uploads.get("perception", {}))
    slot = next((slot for slot in UPLOAD_SLOTS if slot not in photos), None) or next(iter(photos))
    photos.pop(slot, None)
    current.shelve(photos | {slot: Picture(slot, read_photo(file, SIDE))})
    current.order(call=["pick", "a", slot])


if section := fold("upload", t("perception.fold_upload"), "upload"):
    with section:
        take_files("own_photo", t("perception.upload"), t("app.drop_picture"), take)
        limits = {"size": MAX_MEGABYTES, "jpeg": MAX_JPEG_MEGAPIXELS, "other": MAX_MEGAPIXELS}
        st.caption(t("perception.upload_limits", count=len(UPLOAD_SLOTS), **limits))
show_folds()
