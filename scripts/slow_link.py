"""A relay on loopback that adds a delay to every round trip."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from scripts.harness import free_port


@contextmanager
def slow_link(port: int, round_trip: float, packet: int = 1 << 16) -> Iterator[int]:
    """Gives the port to connect to in place of `port`. At most `packet` bytes go on at a time."""
    loop = asyncio.new_event_loop()

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while data := await reader.read(packet):
                loop.call_later(round_trip / 2, writer.write, data)
        await asyncio.sleep(round_trip)
        writer.close()

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(relay(reader, far_writer), relay(far_reader, writer))

    async def drain() -> None:
        listener.close()
        if relays := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(relays, timeout=5)

    near_port = free_port()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    starting = asyncio.start_server(connect, "127.0.0.1", near_port)
    listener = asyncio.run_coroutine_threadsafe(starting, loop).result()
    try:
        yield near_port
    finally:
        asyncio.run_coroutine_threadsafe(drain(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
