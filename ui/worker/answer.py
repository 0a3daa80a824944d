"""Runs in the browser. Whatever raises here is left to the server, which has the other libraries."""

from ui.frame.reply import Request, encoded, reply
from ui.stage.course import STAGES, lesson_named
from ui.stage.scene import Scene


def answer(body: str) -> str:
    request = Request.model_validate_json(body)
    message = reply(request)
    if (
        request.key
        and message["page"] in STAGES
        and lesson_named(message["page"]).scene.given is not Scene.given
    ):
        raise LookupError("Only the server has this visitor's uploads.")
    return encoded(message).decode()
