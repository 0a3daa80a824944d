"""Where a step is answered: its choices, its box for a number, or its matching."""

from core.assets import catalogue
from ui.stage import widgets as w
from ui.stage.attempt import Attempt
from ui.stage.scene import MAX_ANSWER
from ui.stage.step import Choice, Match, Number
from ui.stage.text import t, text_width

_WIDTH_OF_A_LINE = 28  # of choices, in narrow letters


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
        chosen = "guessed" if attempt.role == "guess" else "chosen"
        mark = "right" if is_right else chosen if is_chosen and is_settled else ""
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


def submit_words(attempt: Attempt) -> str:
    if attempt.sealed:
        return t("rooms.send")
    return t("app.step.guess" if attempt.role == "guess" else "app.step.check")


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
    check = w.command(submit_words(attempt), {}, classes="primary", type="submit")
    does = {"call": ("respond", scene.step)}
    return w.el("form", "choices", box, check, key=f"{scene.step} {scene.deal}", props=does)


def inputs(attempt: Attempt) -> w.View | None:
    ask = attempt.step.ask
    if isinstance(ask, Number) and not attempt.verdict.is_settled:
        return _number_form(attempt)
    if isinstance(ask, Match) and not attempt.verdict.is_settled:
        does, is_whole = (
            {"call": ("confirm", attempt.scene.step)},
            None not in ask.picks(attempt.scene.answer),
        )
        return w.el(
            "div", "choices", w.command(submit_words(attempt), does, "", "primary", disabled=not is_whole)
        )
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
