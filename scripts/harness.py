"""A server on loopback and a Chromium to drive it, for tests, benchmarks and screenshots."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from playwright.sync_api import Browser, Playwright

ROOT = Path(__file__).resolve().parent.parent
STREAMLIT = (sys.executable, "-m", "streamlit", "run")

_START_SECONDS = 90


def find_chromium() -> str | None:
    """The CHROMIUM setting, or one on PATH. None means Playwright's own.

    The build without windows comes first, because it takes a quarter less of the processor.
    """
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium())


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Server:
    def __init__(
        self,
        *flags: str,
        command: Sequence[str] = (*STREAMLIT, "app.py"),
        base: str = "",
        worker: bool = False,
        **process: Any,
    ) -> None:
        """Without `worker`, it fetches nothing and answers every request itself."""
        self.port = free_port()
        self.base = f"/{base}" if base else ""
        self.url = f"http://127.0.0.1:{self.port}{self.base}"
        own = ["--server.port", str(self.port), "--server.address", "127.0.0.1", "--server.headless", "true"]
        self._command = [*command, *own, "--server.baseUrlPath", base, *flags]
        self.data = TemporaryDirectory()  # for its rooms, which outlast a restart
        settings = {
            **process.pop("env", os.environ),
            "DISTANCE_PLAYGROUND_DATA": self.data.name,
            "DISTANCE_PLAYGROUND_WORKER": str(int(worker)),
        }
        self._options: dict[str, Any] = {
            "cwd": ROOT,
            "stdout": subprocess.DEVNULL,
            "env": settings,
            **process,
        }

    def __enter__(self) -> Self:
        self.process = subprocess.Popen(self._command, **self._options)
        deadline = time.monotonic() + _START_SECONDS
        while not self._is_up():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"The server did not start: {self._command}")
            time.sleep(0.02)
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def _is_up(self) -> bool:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=5)
        try:
            connection.request("GET", f"{self.base}/_stcore/health")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()
