"""`reply` as bytes in and bytes out, for the route and for the component that stands in for it."""

import json
import logging
from typing import Any

import streamlit as st
from pydantic import ValidationError

from core.assets import template
from core.errors import quoted
from ui.frame.reply import Host, Request, reply
from ui.frame.share_link import room_addresses
from ui.server.shelves import uploads_under
from ui.stage.scene import Malformed

# An Undo on the largest lecture carries it three times.
MAX_REQUEST_BYTES = 5_000_000


def answer(body: bytes) -> tuple[int, bytes]:
    """The HTTP status, and the message or ``{"refused": why}``."""
    if len(body) > MAX_REQUEST_BYTES:
        return _refused(413, f"A request may have at most {MAX_REQUEST_BYTES:,} bytes.")
    try:
        request = Request.model_validate_json(body)
    except ValidationError as error:
        fault = error.errors()[0]
        return _refused(400, f"{quoted('.'.join(map(str, fault['loc'])) or 'request')}: {fault['msg']}")
    try:
        host = Host(uploads_under(request.key), lambda: room_addresses(st.get_option("server.address")))
        return 200, encoded(reply(request, host))
    except Malformed as error:
        return _refused(400, str(error))
    except Exception:
        logging.getLogger("distance_playground").exception("A reply failed")
        return _refused(500, template("en", "app.error.unexpected"))


def _refused(status: int, why: str) -> tuple[int, bytes]:
    return status, encoded({"refused": why})


def encoded(message: dict[str, Any]) -> bytes:
    # A NaN fails here, loudly, rather than reaching the screen.
    options: dict[str, Any] = {"separators": (",", ":"), "allow_nan": False, "check_circular": False}
    return json.dumps(message, default=lambda value: value.tolist(), **options).encode()
