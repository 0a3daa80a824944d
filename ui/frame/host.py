"""What a reply may need from whoever is answering: the server, or the worker in a browser."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ui.stage.files import Upload
from ui.stage.jobs import Job, run_now


class Host(NamedTuple):
    find_upload: Callable[[str, str], Upload | None] = lambda id, page: None
    run: Callable[[Job], Any] = run_now  # gives a job's result, or raises `Pending`
    addresses: Callable[[], Sequence[str]] = tuple  # of this computer, on its networks
    is_busy: bool = False  # others are waiting, so a picture may be rough
    serves_photos: bool = True
