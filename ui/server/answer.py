"""Answers a request with what only this server has: the uploads, the background jobs and its addresses."""

import logging
from collections.abc import Callable

import streamlit as st

from core.assets import template
from ui.frame.host import Host
from ui.frame.reply import reply
from ui.frame.share_link import room_addresses
from ui.server import upload_store
from ui.server.bundle import plotly_file
from ui.server.job_runner import JobRunner
from ui.stage.protocol import BadRequest, Download, Refusal, Reply, Request, Result, encode_reply
from ui.stage.scene import Malformed

HttpReply = tuple[int, bytes]  # the HTTP status, and the reply as JSON

JOBS = JobRunner()
HOST = Host(upload_store.find, JOBS.run, lambda: room_addresses(st.get_option("server.address")))


def serve_request(request: Request, host: Host) -> Reply:
    """Call `reply`, unless the request is one of the two that are about the server itself."""
    if request.kind == "forget":
        upload_store.delete(request.forget)
        return Result(True)
    if request.kind == "plotly":  # from a browser that cannot reach the app's own files
        return Download("plotly.js", plotly_file().read_text(encoding="utf-8"))
    return reply(request, host)


def encode_answer(make_reply: Callable[[], Reply]) -> HttpReply:
    """Make a reply and encode it. A fault of ours is logged, and the visitor sees nothing of it."""
    try:
        return 200, encode_reply(make_reply())
    except BadRequest as error:
        return refuse(error)
    except Malformed as error:
        return refuse(BadRequest(400, str(error)))
    except Exception:
        logging.getLogger("distance_playground").exception("A reply failed")
        return 500, encode_reply(Refusal(template("en", "app.error.unexpected")))


def refuse(error: BadRequest) -> HttpReply:
    return error.status, encode_reply(Refusal(error.why))
