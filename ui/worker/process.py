"""The worker as a second process on the server: python -m ui.worker.process

It reads requests from its input and writes compressed replies to its output, each after its length. An
empty reply leaves the request to the server.
"""

import gc
import gzip
import signal
import struct
import sys

LENGTH = struct.Struct("!I")
# A reply builds thousands of lists, none in a cycle, and the default would search them after every 700.
GC_THRESHOLD = 50_000

_HEAVY_LIBRARIES = ("scipy", "sklearn", "pandas", "networkx", "PIL")


class Compressed(bytes):
    """A reply in gzip."""


def compress(reply: bytes) -> Compressed:
    """Compress quickly. Streamlit would pack a reply a seventh smaller, and take as long as making it."""
    return reply if isinstance(reply, Compressed) else Compressed(gzip.compress(reply, 1, mtime=0))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it ends when the server closes its input
    gc.set_threshold(GC_THRESHOLD)
    # As in a browser, importing these fails. That keeps the process small.
    sys.modules.update(dict.fromkeys(_HEAVY_LIBRARIES))  # type: ignore[arg-type]
    from ui.worker.answer import answer

    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    while len(header := requests.read(LENGTH.size)) == LENGTH.size:
        body = requests.read(*LENGTH.unpack(header))
        try:
            reply: bytes = compress(answer(body, is_busy=True))
        except Exception:
            reply = b""
        replies.write(LENGTH.pack(len(reply)) + reply)
        replies.flush()


if __name__ == "__main__":
    main()
