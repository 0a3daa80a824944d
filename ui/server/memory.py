"""Makes the C library give freed memory back, so that the server's size follows what it holds."""

import ctypes
import platform

_ARENA_MAX, _MMAP_THRESHOLD, _TRIM_THRESHOLD = -8, -3, -1  # the names of glibc's settings


def limit_allocator() -> None:
    """Use one pool for all threads, and take each large array straight from the system.

    By default glibc has a pool for each thread, and every one stays as large as it has ever been.
    """
    if platform.libc_ver()[0] == "glibc":
        set_option = ctypes.CDLL(None).mallopt
        set_option(_ARENA_MAX, 1)
        set_option(_MMAP_THRESHOLD, 3_000_000)
        set_option(_TRIM_THRESHOLD, 12_000_000)
