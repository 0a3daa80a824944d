"""Runs in the browser, or in a second process. Whatever raises here is left to the server."""

from typing import NoReturn

from ui.frame.host import Host
from ui.frame.reply import reply
from ui.stage.protocol import Request, encode_reply


def _decline(*_: object) -> NoReturn:
    raise LookupError("Only the server has uploads and background jobs.")


def answer(body: bytes | str, *, is_busy: bool = False) -> bytes:
    return encode_reply(reply(Request.model_validate_json(body), Host(_decline, _decline, is_busy=is_busy)))


def answer_text(body: str) -> str:
    """For the browser, which takes Python's strings as its own."""
    return answer(body).decode()
