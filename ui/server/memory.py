"""Makes the server's size follow what it holds, and says when it has no memory to spare."""

import asyncio
import ctypes
import os
import platform

import psutil

_ARENA_MAX, _MMAP_THRESHOLD, _TRIM_THRESHOLD = -8, -3, -1  # the names of glibc's settings
_SHORT_BYTES = 530_000_000  # past this, a machine of 690 MB has no room for the second process
_GLANCE_SECONDS = 0.25

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def limit_allocator() -> None:
    """Use one pool for all threads, and take each large array straight from the system.

    By default glibc has a pool for each thread, and every one stays as large as it has ever been.
    Arrow, once it loads, would have yet another.
    """
    os.environ["ARROW_DEFAULT_MEMORY_POOL"] = "system"
    if _glibc:
        _glibc.mallopt(_ARENA_MAX, 1)
        _glibc.mallopt(_MMAP_THRESHOLD, 3_000_000)
        _glibc.mallopt(_TRIM_THRESHOLD, 12_000_000)


class MemoryGauge:
    is_short = False

    async def watch(self) -> None:
        """Keep `is_short` up to date. While it holds, give the pool's free pages back to the system."""
        process = psutil.Process()
        while True:
            self.is_short = process.memory_info().rss > _SHORT_BYTES
            if self.is_short and _glibc:
                await asyncio.to_thread(_glibc.malloc_trim, 0)
            await asyncio.sleep(_GLANCE_SECONDS)
