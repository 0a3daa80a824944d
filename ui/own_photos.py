"""A visitor's uploaded photos. They live in that visitor's session, and nowhere else."""

from collections.abc import Callable

import streamlit as st

from core import InputError
from core.images.photos import SIDE, Picture
from core.images.reader import MAX_JPEG_MEGAPIXELS, MAX_MEGABYTES, MAX_MEGAPIXELS, read_photo
from ui.drop_zone import drop_zone
from ui.lessons.perception import UPLOAD_SLOTS
from ui.text import explain, plain, t


def own_photos() -> dict[str, Picture]:
    photos: dict[str, Picture] = st.session_state.setdefault("own_photos", {})
    return photos


def show_uploader(on_added: Callable[[str], None]) -> None:
    """Calls `on_added` with the slot of each new photo. When all are full, the oldest makes way."""
    state = st.session_state

    def take() -> None:
        if not state["own_photo"]:
            return
        try:
            pixels = read_photo(state["own_photo"], SIDE)
        except InputError as error:
            state["own_photo_refusal"] = error
            return
        photos = own_photos()
        slot = next((slot for slot in UPLOAD_SLOTS if slot not in photos), None) or next(iter(photos))
        photos.pop(slot, None)
        photos[slot] = Picture(slot, pixels)
        on_added(slot)

    drop_zone("own_photo", t("perception.upload"), t("app.drop_picture"), take)
    if refusal := state.pop("own_photo_refusal", None):
        st.error(plain(explain(refusal)))
    limits = {"size": MAX_MEGABYTES, "jpeg": MAX_JPEG_MEGAPIXELS, "other": MAX_MEGAPIXELS}
    st.caption(t("perception.upload_limits", count=len(UPLOAD_SLOTS), **limits))
