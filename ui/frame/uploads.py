"""Opens, reads and closes a tab's files. The tab says which it has open; the host has their bytes."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from core import InputError
from core.errors import quoted
from ui.frame.host import Host
from ui.stage.course import FILE_PAGES, reader_of
from ui.stage.files import AUTOMATIC, OpenFile, Options, Reading, Upload
from ui.stage.jobs import Job, run_now
from ui.stage.links import parse_query
from ui.stage.protocol import Change, OpenFiles
from ui.stage.scene import Malformed
from ui.stage.text import LANGUAGES, explain, shortened, speaking, t


def _read(page: str, slot: str, upload: Upload, options: Options, host: Host) -> OpenFile:
    """Read an upload, in the background if it is large. Raises `InputError` if no options could help."""
    key = page, slot, not upload.name, repr(sorted(options.items()))
    job = Job(key, lambda: reader_of(page).read(upload, options, slot), upload.digest, "large")
    return OpenFile(slot, upload, options, host.run(job) if upload.is_large else run_now(job))


def read_files(page: str, files: OpenFiles, host: Host) -> list[OpenFile]:
    """Read those of a page's open files that the host still has."""
    found = []
    for slot, id in files.ids.items() if page in FILE_PAGES else ():
        if slot in reader_of(page).slots and (upload := host.find_upload(id, page)) and not upload.refusal:
            try:
                found.append(_read(page, slot, upload, files.options, host))
            except Malformed:
                raise
            except InputError as error:
                found.append(OpenFile(slot, upload, files.options, Reading(error=error)))
    return found


def value_of(page: str, opened: list[OpenFile]) -> Any:
    """Return what the lesson's view gets as `Context.upload`."""
    if opened and len(reader_of(page).slots) > 1:
        return {file.slot: file.reading.value for file in opened}
    return opened[0].reading.value if opened else None


def change_files(
    page: str, files: OpenFiles, change: Change, host: Host, query: str
) -> tuple[OpenFiles, Change | None]:
    """Carry out a call on a page's files. Returns them, and the change that follows for the scene `query`."""
    match change.call[1:]:
        case ("open", str(id)) if page in FILE_PAGES:
            return _open(page, files, id, host, query)
        case ("set", str(option), value):
            return _set_option(page, files, option, value, host)
        case ("close",):
            return OpenFiles(), reader_of(page).closing if page in FILE_PAGES else None
    raise Malformed("app.error.unknown", name=quoted(change.call[1:2]))


def _open(page: str, files: OpenFiles, id: str, host: Host, query: str) -> tuple[OpenFiles, Change | None]:
    """Open a file that has just arrived. If it is refused or open already, the open ones stay as they are."""
    if id in files.ids.values():
        return files, None
    reader, upload = reader_of(page), host.find_upload(id, page)
    if upload is None or upload.refusal:
        return _refuse(files, upload, (upload and upload.refusal) or InputError("uploads.gone")), None
    for slot, other in files.ids.items():
        if (known := host.find_upload(other, page)) and (known.name, known.digest) == (
            upload.name,
            upload.digest,
        ):
            file = _read(page, slot, known, files.options, host)
            return files.but(refusal={}), reader.change(file._replace(earlier=file.reading))
    slot = _slot_to_fill(reader.slots, files, query)
    try:
        file = _read(page, slot, upload, {}, host)
    except InputError as error:
        return _refuse(files, upload, error), None
    others = {other: kept for other, kept in files.ids.items() if other != slot}
    return OpenFiles(ids=others | {slot: id} if reader.slots else {}), reader.change(file)


def _slot_to_fill(slots: Sequence[str], files: OpenFiles, query: str) -> str:
    """Pick an empty slot, or that of the oldest file which the scene does not name, or else the newest."""
    named = parse_query(query).values()
    empty = (slot for slot in slots if slot not in files.ids)
    unused = (slot for slot in files.ids if slot not in named)
    return next(chain(empty, unused, reversed(files.ids)), "")


def _refuse(files: OpenFiles, upload: Upload | None, error: InputError) -> OpenFiles:
    """Note why a file was not taken, in each language: the note stays until the next file."""
    words = {}
    for language in LANGUAGES:
        with speaking(language):
            name = f"{shortened(upload.name, 80) or t('uploads.pasted')}{t('app.colon')}" if upload else ""
            words[language] = shortened(name + explain(error), 1000)
    return files.but(refusal=words)


def _set_option(
    page: str, files: OpenFiles, option: str, value: Any, host: Host
) -> tuple[OpenFiles, Change | None]:
    if not (before := read_files(page, files, host)):
        return files, None
    kept = {} if option == "sheet" else files.options  # they were about another sheet
    options = {name: each for name, each in (kept | {option: value}).items() if each != AUTOMATIC}
    files = files.but(options=options, refusal={})
    after = read_files(page, files, host)
    return files, reader_of(page).change(after[0]._replace(earlier=before[0].reading)) if after else None
