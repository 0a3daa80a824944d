"""What a step says and asks: the prompt above the picture, and the panel beside it."""

from core.assets import catalogue
from ui.stage import widgets as w
from ui.stage.attempt import Attempt
from ui.stage.course import LESSONS, guide_of, step_query, steps_of
from ui.stage.palette import Tone
from ui.stage.scene import MAX_ANSWER
from ui.stage.step import CHECKED, SHOWN, Choice, Match, Number, Task
from ui.stage.text import t, text_width

_WIDTH_OF_A_LINE = 28  # of choices, in narrow letters
_TONES: dict[str, Tone] = {"right": "green", "solved": "green", "shown": "muted", "noted": "muted"}


def paragraphs(attempt: Attempt, text: str) -> list[w.View]:
    """A paragraph for each line. What a lecturer wrote stays as it was typed."""
    return [w.prose(line) if attempt.name else w.el("p", "", line) for line in text.splitlines() if line]


def prompt(attempt: Attempt) -> w.View | None:
    caption = attempt.name and attempt.scene.own.prompt.strip()
    lines = [*([w.el("p", "", caption)] if caption else []), *paragraphs(attempt, attempt.words("prompt"))]
    return w.el("div", "lead prompt", *lines, data_prompt=True) if lines else None


def answer_props(attempt: Attempt, answer: str) -> dict[str, object]:
    return {"call": ("respond", attempt.scene.step, answer), "once": True}


def option_words(attempt: Attempt, option: str) -> str:
    return attempt.words(f"option.{option}") or catalogue(attempt.language, "app").get(
        f"option.{option}", option
    )


def _choices(attempt: Attempt, ask: Choice) -> w.View:
    is_settled, buttons = attempt.verdict.is_settled, []
    for option in ask.options:
        is_chosen, is_right = (
            option == attempt.scene.answer,
            is_settled and option == ask.best(attempt.figures),
        )
        mark = "right" if is_right else "chosen" if is_chosen and is_settled else ""
        state = {"aria_pressed": str(is_chosen).lower(), "aria_disabled": str(is_settled).lower()}
        buttons.append(
            w.command(
                option_words(attempt, option),
                answer_props(attempt, option),
                "",
                mark,
                data_choice=option,
                **state,
            )
        )
    is_wordy = sum(text_width(option_words(attempt, option)) for option in ask.options) > _WIDTH_OF_A_LINE
    return w.el("div", "choices wordy" if is_wordy else "choices", *buttons)


def _number_form(attempt: Attempt) -> w.View:
    words, scene = t("app.step.your_answer"), attempt.scene
    box = w.el(
        "input",
        type="text",
        value=scene.answer,
        maxlength=MAX_ANSWER,
        placeholder=words,
        aria_label=words,
        autocomplete="off",
        enterkeyhint="go",
        required=True,
    )
    check = w.command(
        t("rooms.send" if attempt.sealed else "app.step.check"), {}, classes="primary", type="submit"
    )
    does = {"call": ("respond", scene.step)}
    return w.el("form", "choices", box, check, key=f"{scene.step} {scene.deal}", props=does)


def inputs(attempt: Attempt) -> w.View | None:
    ask = attempt.step.ask
    if isinstance(ask, Number) and not attempt.verdict.is_settled:
        return _number_form(attempt)
    return _choices(attempt, ask) if isinstance(ask, Choice) else None


def matching(attempt: Attempt, ask: Match) -> w.View:
    """Draw a matching question, in the picture's place. Once it is settled it is the table to remember."""
    names = {place: attempt.words(f"option.{row}") for place, row in enumerate(ask.rows)}
    offered: dict[int, str] = {-1: t("app.step.choose")} | dict(
        sorted(names.items(), key=lambda entry: entry[1])
    )
    rows: list[w.Row] = []
    for place, (row, pick) in enumerate(zip(ask.rows, ask.picks(attempt.scene.answer), strict=True)):
        words, call = attempt.words(f"row.{row}"), ("respond_in", attempt.scene.step, place)
        if attempt.verdict.is_settled:
            mark, tone = {None: ("", "ink"), place: ("✓ ", "green")}.get(pick, ("✗ → ", "orange"))
            best = w.el("b", f"toned {tone}", mark + names[place])
            rows.append([words, w.el("div", "", best, w.el("div", "", attempt.words(f"why.{row}")))])
        else:
            chosen = -1 if pick is None else pick
            rows.append([words, w.select(f"row{place}", chosen, words, offered, call=call, bare=True)[2]])
    is_open = not attempt.verdict.is_settled
    return w.el("div", "matching", w.table([], rows, answer=False), key=f"matching {is_open}")


def _verdict(attempt: Attempt) -> w.View:
    name, _, slip = attempt.verdict
    words = [t(f"app.step.{name}")] if name else []
    if name in ("missed", "wrong", "adjust"):
        words.append(attempt.words(f"slip.{slip}") or ("" if name == "missed" else attempt.words("hint")))
    elif name == "right" and isinstance(attempt.step.ask, Number):
        words = [t("app.step.right_number", answer=attempt.figures[attempt.step.ask.figure])]
    lines = paragraphs(attempt, " ".join(words).strip())
    return w.el(
        "div", f"verdict toned {_TONES.get(name, 'orange')}", *lines, key="verdict", data_verdict=name
    )


def _link(page: str, name: str, words: str, classes: str = "") -> w.View:
    return w.link(page, words, query=step_query(page, name), classes=f"command {classes}", key="onward")


def _onward(attempt: Attempt) -> list[w.View]:
    page, place, is_settled = attempt.page, attempt.place, attempt.verdict.is_settled
    if place is None:
        return []
    if attempt.name != "recap":
        words = t("app.step.next" if is_settled else "app.step.skip")
        return [_link(page, guide_of(page)[place + 1], words, "onward primary" if is_settled else "onward")]
    later = LESSONS[LESSONS.index(page) + 1 :][:1]
    return [
        w.link(page, t("app.step.play"), classes="command primary"),
        *(
            _link(each, guide_of(each)[0], t("app.step.next_lesson", title=t(f"{each}.title")))
            for each in later
        ),
    ]


def _more_to_try(page: str) -> w.View:
    others = steps_of(page)[len(guide_of(page)) :]
    links = (w.link(page, t(f"{page}.step.{name}.title"), query=step_query(page, name)) for name in others)
    return w.fold(t("app.step.more"), *links)


def _actions(attempt: Attempt) -> list[w.View]:
    ask, scene, buttons = attempt.step.ask, attempt.scene, []
    if isinstance(ask, Task) and ask.blind and not attempt.verdict.name:
        buttons.append(w.command(t("app.step.check"), answer_props(attempt, CHECKED), classes="primary"))
    if not attempt.verdict.is_settled:
        buttons.append(w.command(t("app.step.show"), answer_props(attempt, SHOWN), key="show"))
        if isinstance(ask, Task) and not attempt.verdict.name:
            buttons.append(
                w.fold(t("app.step.hint"), *paragraphs(attempt, attempt.words("hint")), key=attempt.name)
            )
    elif attempt.step.afresh:
        another = f"step={scene.step}&deal={(scene.deal + 1) % 1_000_000}"
        buttons.append(w.command(t("app.step.afresh"), {"load": another, "once": True}, classes="afresh"))
    return buttons


def panel(attempt: Attempt, *, is_hidden: bool, in_lecture: bool) -> w.View | None:
    ask, verdict = attempt.step.ask, attempt.verdict
    takeaway = paragraphs(attempt, attempt.words("takeaway")) if verdict.is_settled and not is_hidden else []
    actions = [*_actions(attempt), *([] if in_lecture else _onward(attempt))]
    if not (ask or takeaway or actions):
        return None
    reply = w.el(
        "div",
        "reply",
        _verdict(attempt),
        w.el("div", "takeaway", *takeaway, data_takeaway=True) if takeaway else None,
        role="status",
    )
    return w.el(
        "div",
        "coach " + ("telling" if not ask else "doing" if isinstance(ask, Task) else "asking"),
        inputs(attempt),
        reply,
        w.el("div", "wrap actions", *actions) if actions else None,
        _more_to_try(attempt.page) if attempt.name == "recap" and not in_lecture else None,
    )
