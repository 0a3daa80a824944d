"""`reply` as bytes in and bytes out, for the route and for the component that stands in for it."""

import logging
from collections.abc import Callable
from typing import Any

import streamlit as st
from pydantic import ValidationError

from core.assets import template
from core.errors import quoted
from ui.frame.reply import Host, Request, encoded, reply
from ui.frame.share_link import room_addresses
from ui.server.shelves import uploads_under
from ui.stage.scene import Malformed

# An Undo on the largest lecture carries it three times.
MAX_REQUEST_BYTES = 5_000_000


def answer(body: bytes) -> tuple[int, bytes]:
    """The HTTP status, and the message or ``{"refused": why}``."""
    try:
        request = Request.model_validate_json(body[:MAX_REQUEST_BYTES])
    except ValidationError as error:
        return malformed(body, error)
    return answered(lambda: reply(request, Host(uploads_under(request.key), addresses)))


def addresses() -> list[str]:
    return room_addresses(st.get_option("server.address"))


def answered(make: Callable[[], dict[str, Any]]) -> tuple[int, bytes]:
    try:
        return 200, encoded(make())
    except Malformed as error:
        return refused(400, str(error))
    except Exception:
        logging.getLogger("distance_playground").exception("A reply failed")
        return refused(500, template("en", "app.error.unexpected"))


def malformed(body: bytes, error: ValidationError) -> tuple[int, bytes]:
    if len(body) > MAX_REQUEST_BYTES:
        return refused(413, f"A request may have at most {MAX_REQUEST_BYTES:,} bytes.")
    fault = error.errors()[0]
    return refused(400, f"{quoted('.'.join(map(str, fault['loc'])) or 'request')}: {fault['msg']}")


def refused(status: int, why: str) -> tuple[int, bytes]:
    return status, encoded({"refused": why})
