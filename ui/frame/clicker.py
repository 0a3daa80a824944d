"""What a press of the clicker does. A lecture and a class follow the same rule."""

from typing import Literal

Effect = Literal["reveal", "hide", "move", "nothing"]


def press_clicker(direction: int, *, can_reveal: bool, can_hide: bool, is_current: bool) -> Effect:
    """Forward reveals the answer and then moves on; back hides it again and then moves back.

    A press is not current if the screen has changed since it was made. It then stops at a question or its
    results, which would otherwise go by unseen.
    """
    if direction == 1 and not is_current and (can_reveal or can_hide):
        return "nothing"
    if direction == 1 and can_reveal:
        return "reveal"
    return "hide" if direction == -1 and can_hide else "move"
