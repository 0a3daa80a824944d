"""Limits on how often one student, or one address, may do something."""

import time
from collections import Counter


class RateLimit:
    def __init__(self, most: int, seconds: float) -> None:
        self.most, self._seconds = most, seconds
        self._used: Counter[str] = Counter()
        self._since = time.monotonic()

    def allows(self, who: str) -> bool:
        if time.monotonic() - self._since > self._seconds:
            self._used, self._since = Counter(), time.monotonic()
        self._used[who] += 1
        return self._used[who] <= self.most


ANSWERS = RateLimit(40, 10)  # of one student
WAITS = RateLimit(100, 10)  # of one screen
STARTS = RateLimit(60, 600)  # of classes, from one address
