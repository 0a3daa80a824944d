"""Caches that are bounded in bytes, so that no visitor can fill the memory with large entries."""

import gc
import sys
import threading
from collections.abc import Callable, Hashable
from types import FunctionType, ModuleType
from typing import Any, Generic, ParamSpec, TypeVar
from weakref import WeakSet

import cachetools
from cachetools.keys import hashkey

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 1_000_000

_ENTRY_BYTES = 300  # of the cache's own bookkeeping
_SHARED = (type, ModuleType, FunctionType)


def size_of(value: object) -> int:
    """Estimate the bytes that a value keeps alive, leaving out the code that it refers to."""
    size, layer = 0, [value]
    counted: set[int] = set()
    while layer:
        fresh = {
            id(each): each for each in layer if id(each) not in counted and not isinstance(each, _SHARED)
        }
        counted.update(fresh)
        size += sum(map(sys.getsizeof, fresh.values()))
        layer = gc.get_referents(*(each for each in fresh.values() if not _is_pandas(each)))
        # An array that is a view of another does not count that one's bytes.
        layer += [each.base for each in fresh.values() if type(each).__name__ == "ndarray"]  # type: ignore[attr-defined]
    return size


def _is_pandas(value: object) -> bool:
    """Tell whether a value is a table or a column, whose own size already includes its cells."""
    return type(value).__name__ in ("DataFrame", "Series")


class Cache:
    """Keeps the most recently used values that fit a number of megabytes, keys included."""

    def __init__(self, megabytes: float) -> None:
        self._entries: cachetools.LRUCache[Hashable, tuple[Hashable, Any]] = cachetools.LRUCache(
            megabytes * MEGABYTE, lambda entry: size_of(entry) + _ENTRY_BYTES
        )
        self._changed = threading.Condition()
        # With the condition, threads that miss the same key wait for one of them to make its value.
        self._entry = cachetools.cached(self._entries, key=lambda key, _: key, condition=self._changed)(
            lambda key, make: (key, make())
        )

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """Return the value under `key`, making it first if it is missing."""
        value: T = self._entry(key, make)[1]
        return value

    def peek(self, key: Hashable) -> Any:
        """Return the value under `key`, or None."""
        with self._changed:
            return self._entries.get(key, (key, None))[1]

    def discard(self, is_unwanted: Callable[[Any], bool] = lambda _: True) -> None:
        """Drop the entries whose keys are unwanted: by default all."""
        with self._changed:
            for key in list(filter(is_unwanted, self._entries)):
                del self._entries[key]

    @property
    def size(self) -> float:
        return self._entries.currsize


_FUNCTIONS: WeakSet["CachedFunction[..., Any]"] = WeakSet()


class CachedFunction(Generic[P, T]):
    def __init__(self, function: Callable[P, T], cache: Cache, key: Callable[..., Hashable]) -> None:
        self._function, self.cache, self._key = function, cache, key
        _FUNCTIONS.add(self)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        return self.cache.get(self._key(*args, **kwargs), lambda: self._function(*args, **kwargs))

    def is_known(self, *args: P.args, **kwargs: P.kwargs) -> bool:
        """Tell whether a call would be answered from the cache."""
        return self.cache.peek(self._key(*args, **kwargs)) is not None


def cached(
    megabytes: float, key: Callable[..., Hashable] = hashkey
) -> Callable[[Callable[P, T]], CachedFunction[P, T]]:
    """Remember a pure function's results. Give a `key` where an argument is large and has a short name."""
    return lambda function: CachedFunction(function, Cache(megabytes), key)


def clear_caches() -> None:
    """Make every cached function forget its results."""
    for function in list(_FUNCTIONS):
        function.cache.discard()
