"""What a visitor has done of the guides. Their browser keeps it, and sends it with a request."""

from typing import Annotated, Self

from pydantic import Field

from ui.stage.course import checks_of
from ui.stage.scene import Record, Seed

DEALS = 1_000_000

_SEEN_DEALS = 1000  # before the last one, since a visitor's deals count upwards


class CheckResult(Record):
    deal: Seed  # the last that was answered or shown
    is_right: bool  # at the first attempt, on that deal
    is_passed: bool  # some deal has been
    turn: Annotated[int, Field(ge=0)]  # orders the results of all checks in time


class GuideProgress(Record):
    """Steps are named as ``page.step``."""

    done: Annotated[str, Field(max_length=20_000)] = ""  # the steps that were settled, between spaces
    checks: dict[Annotated[str, Field(max_length=60)], CheckResult] = Field({}, max_length=300)

    @property
    def last_turn(self) -> int:
        return max((result.turn for result in self.checks.values()), default=0)

    def result_of(self, page: str, name: str) -> CheckResult | None:
        return self.checks.get(f"{page}.{name}")

    def has_passed(self, page: str, name: str) -> bool:
        return bool((result := self.result_of(page, name)) and result.is_passed)

    def after_answer(self, page: str, name: str, deal: int, is_right: bool) -> Self:
        """Note the answer to a check. It does not count if that deal's answer has been on screen."""
        if (last := self.result_of(page, name)) and 0 <= last.deal - deal < _SEEN_DEALS:
            return self
        is_passed = is_right or self.has_passed(page, name)
        result = CheckResult(deal=deal, is_right=is_right, is_passed=is_passed, turn=self.last_turn + 1)
        return self.model_copy(update={"checks": self.checks | {f"{page}.{name}": result}})

    def is_done(self, page: str, name: str) -> bool:
        return (
            self.has_passed(page, name) if name in checks_of(page) else f"{page}.{name}" in self.done.split()
        )

    def checks_left(self, page: str) -> list[str]:
        """List the checks that stand between the visitor and a guide that is done."""
        return [name for name in checks_of(page) if not self.has_passed(page, name)]
