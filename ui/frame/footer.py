"""What stands under a stage: the section for opening a file, the explanation, and the way on."""

from functools import cache

from core.assets import DATA
from ui.stage import ideas
from ui.stage import widgets as w
from ui.stage.course import FILE_PAGES, LESSONS, ideas_of, lesson_named, reader_of, step_query
from ui.stage.files import FileControls, OpenFile
from ui.stage.protocol import OpenFiles
from ui.stage.text import t


def file_controls(page: str, files: OpenFiles, opened: list[OpenFile]) -> FileControls:
    kind = FILE_PAGES[page]
    picker = w.el(
        "div",
        "wrap picker",
        w.command(t("app.upload"), {"pick": True}, "upload"),
        w.el("span", "caption", t(f"uploads.drop.{kind}")),
        _paste_box() if kind == "table" else None,
    )
    refusal = files.refusal.get(t("app.language")) or (
        t("uploads.gone") if len(opened) < len(files.ids) else ""
    )
    describe = reader_of(page).describe if opened else None
    return FileControls(
        picker,
        w.el("div", "note red", refusal, role="alert") if refusal else None,
        describe(opened[0]) if describe else None,
    )


def _paste_box() -> w.View:
    words = t("uploads.paste_here")
    box = w.el("textarea", rows=6, aria_label=words, placeholder=words)
    read = w.command(t("uploads.read"), {}, classes="primary", type="submit")
    form = w.el("form", "column", box, w.wrap(read), props={"paste": True})
    return w.el("details", "paste", w.el("summary", "", t("uploads.paste")), form)


def file_section(page: str, controls: FileControls, *, is_needed: bool) -> w.View:
    """The section starts unfolded if it has something to say, or if the scene needs a file."""
    is_open = bool(is_needed or controls.refusal or controls.status)
    return w.section(
        "file",
        t(f"{page}.file.label"),
        w.prose(t(f"{page}.file.help", **lesson_named(page).file_limits)),
        *controls,
        is_open=is_open,
    )


def _idea(page: str, name: str) -> w.View:
    title = w.el("h3", "", t(f"{page}.step.{name}.title"))
    example = w.link(page, t("app.see_example"), query=step_query(name))
    return w.el("section", "idea", title, *ideas.statement(page, name), ideas.remarks(page, name), example)


def lesson_sections(page: str) -> list[w.View]:
    order = ("home", *LESSONS, "home")
    before, after = (order[LESSONS.index(page) + step] for step in (0, 2))
    ways = w.link(before, f"← {t(f'{before}.title')}"), w.link(after, f"{t(f'{after}.title')} →")
    return [
        w.section("explanation", t("app.explanation"), *(_idea(page, name) for name in ideas_of(page))),
        w.el("div", "neighbours", *ways),
    ]


@cache
def _sources() -> str:
    return (DATA / "SOURCES.md").read_text(encoding="utf-8").partition("\n")[2].replace("\n## ", "\n### ")


def credits_section() -> w.View:
    return w.section("credits", t("home.credits"), w.markdown(_sources()))
