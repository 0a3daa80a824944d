"""What a step says and asks: the prompt above the picture, and the panel beside it."""

from ui.stage import ideas
from ui.stage import widgets as w
from ui.stage.answer_box import answer_props, inputs, submit_words
from ui.stage.attempt import Attempt, next_deal
from ui.stage.course import LESSONS, guide_of, ideas_of, step_query, steps_of, unanswered_query
from ui.stage.glossary import with_terms
from ui.stage.guide_progress import GuideProgress
from ui.stage.palette import Tone
from ui.stage.step import CHECKED, SHOWN, Number, Task
from ui.stage.text import t

_TONES: dict[str, Tone] = {
    "right": "green",
    "solved": "green",
    "shown": "muted",
    "noted": "muted",
    "guessed": "ink",
}


def paragraphs(attempt: Attempt, text: str) -> list[w.View]:
    """A paragraph for each line. What a lecturer wrote stays as it was typed."""
    lines = filter(None, text.splitlines())
    if not attempt.name:
        return [w.el("p", "", line) for line in lines]
    return with_terms(w.column(*map(w.prose, lines)))[2:]


def prompt(attempt: Attempt) -> w.View | None:
    caption = attempt.name and attempt.scene.own.prompt.strip()
    lines = [w.el("p", "", caption)] if caption else []
    if attempt.name in ideas_of(attempt.page):
        lines += [w.el("p", "", attempt.words("title")), *ideas.statement(attempt.page, attempt.name)]
    else:
        lines += paragraphs(attempt, attempt.words("prompt"))
    if not lines:
        return None
    if attempt.name and attempt.page != "slide" and attempt.role != "recap":
        lines[0][1]["data-role-name"] = t(f"app.role.{attempt.role}")
    return w.el("div", "lead prompt", *lines, data_prompt=True, data_role=attempt.role)


def _is_uncounted(attempt: Attempt, progress: GuideProgress | None) -> bool:
    """Tell whether a check is still to be passed, although it has been answered."""
    return (
        bool(progress and attempt.name in progress.checks_left(attempt.page)) and attempt.verdict.is_settled
    )


def _verdict(attempt: Attempt, progress: GuideProgress | None) -> w.View:
    name, _, slip = attempt.verdict
    words = [t(f"app.step.{name}")] if name else []
    if name in ("missed", "wrong", "adjust", "guessed"):
        words.append(
            attempt.words(f"slip.{slip}") or ("" if name in ("missed", "guessed") else attempt.words("hint"))
        )
    elif name == "right" and attempt.role == "guess":
        words = [t("app.step.well_guessed")]
    elif name == "right" and isinstance(attempt.step.ask, Number):
        words = [t("app.step.right_number", answer=attempt.figures[attempt.step.ask.figure])]
    elif name == "shown" and (attempt.step.varies or attempt.role == "guess"):
        words = [t("app.step.guessed" if attempt.role == "guess" else "app.step.shown_check")]
    if name == "right" and _is_uncounted(attempt, progress):
        words.append(t("app.step.seen"))
    elif attempt.name == "recap" and progress:
        name = "unfinished" if progress.checks_left(attempt.page) else "solved"
        words = [t("app.step.unfinished" if name == "unfinished" else "home.finished")]
    lines = paragraphs(attempt, " ".join(words).strip())
    return w.el(
        "div", f"verdict toned {_TONES.get(name, 'orange')}", *lines, key="verdict", data_verdict=name
    )


def _link(page: str, name: str, words: str, classes: str = "") -> w.View:
    return w.link(page, words, query=step_query(name), classes=f"command {classes}", key="onward")


def onward_in_guide(attempt: Attempt, progress: GuideProgress | None) -> list[w.View]:
    """Link to the next step, or from a recap to what may follow the guide."""
    page, place = attempt.page, attempt.place
    if place is None:
        return []
    if attempt.name != "recap":
        if attempt.verdict.is_settled and not _is_uncounted(attempt, progress):
            return [_link(page, guide_of(page)[place + 1], t("app.step.next"), "onward primary")]
        return [_link(page, guide_of(page)[place + 1], t("app.step.skip"), "onward")]
    left = progress.checks_left(page) if progress else []
    links = [
        w.link(page, t("app.step.to_checks"), query=unanswered_query(name), classes="command primary")
        for name in left[:1]
    ]
    for later in LESSONS[LESSONS.index(page) + 1 :][:1]:
        words = t("app.step.next_lesson", title=t(f"{later}.title"))
        links.append(_link(later, guide_of(later)[0], words, "" if left else "primary"))
    return [*links, w.link(page, t("app.step.play"), classes="command")]


def _more_to_try(page: str) -> w.View:
    others = steps_of(page)[len(guide_of(page)) :]
    links = (w.link(page, t(f"{page}.step.{name}.title"), query=step_query(name)) for name in others)
    return w.fold(t("app.step.more"), *links)


def _actions(attempt: Attempt, progress: GuideProgress | None) -> list[w.View]:
    ask, scene, buttons = attempt.step.ask, attempt.scene, []
    if isinstance(ask, Task) and ask.blind and not attempt.verdict.name:
        buttons.append(w.command(submit_words(attempt), answer_props(attempt, CHECKED), classes="primary"))
    if not attempt.verdict.is_settled:
        buttons.append(w.command(t("app.step.show"), answer_props(attempt, SHOWN), key="show"))
        if not attempt.verdict.name and (hint := paragraphs(attempt, attempt.words("hint"))):
            buttons.append(w.fold(t("app.step.hint"), *hint, key=attempt.name))
    elif attempt.step.varies:
        last = progress and progress.result_of(attempt.page, attempt.name)
        deal = next_deal(attempt.page, attempt.name, last.deal if last else scene.deal, attempt.language)
        classes = "new-numbers primary" if _is_uncounted(attempt, progress) else "new-numbers"
        does = {"load": step_query(scene.step, deal), "once": True}
        buttons.append(w.command(t("app.step.new_numbers"), does, classes=classes))
    elif attempt.name and (more := ideas.remarks(attempt.page, attempt.name)):
        does = {"dialog": w.dialog(attempt.words("title"), more, classes="narrow")}
        buttons.append(w.command(t("app.step.remarks"), does))
    return buttons


def panel(
    attempt: Attempt, progress: GuideProgress | None, onward: list[w.View], *, is_hidden: bool
) -> w.View | None:
    """Draw the answer box, the verdict and the takeaway, with `onward` for the way on.

    Without `progress`, as in a lecture or a class, nothing is said of what counts.
    """
    ask, verdict = attempt.step.ask, attempt.verdict
    takeaway = paragraphs(attempt, attempt.words("takeaway")) if verdict.is_settled and not is_hidden else []
    if takeaway and attempt.is_takeaway_outdated:
        takeaway[0][1]["data-outdated"] = t("app.step.outdated")
    actions = [*_actions(attempt, progress), *onward]
    if not (ask or takeaway or actions):
        return None
    reply = w.el(
        "div",
        "reply",
        _verdict(attempt, progress),
        w.el("div", "takeaway", *takeaway, data_takeaway=True) if takeaway else None,
        role="status",
    )
    is_doing = isinstance(ask, Task) or attempt.name in ideas_of(attempt.page)
    return w.el(
        "div",
        "coach " + ("doing" if is_doing else "asking" if ask else "telling"),
        inputs(attempt),
        reply,
        w.el("div", "wrap actions", *actions) if actions else None,
        _more_to_try(attempt.page) if attempt.name == "recap" and onward else None,
    )
