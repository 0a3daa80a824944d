"""Chromium, driven over its own protocol. Playwright follows every request, which adds 4 ms to each reply."""

import json
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import sync_playwright
from websockets.sync.client import ClientConnection, connect

from scripts.harness import find_chromium

_FLAGS = (
    "--headless --no-sandbox --no-first-run --disable-background-networking --disable-component-update "
    "--disable-sync --disable-quic --remote-debugging-port=0 --window-size=1366,900"
)
_PATIENCE = 60


class Page:
    def __init__(self, socket: ClientConnection, process: psutil.Process) -> None:
        self.process = process
        self.socket, self.at, self.buttons = socket, (0.0, 0.0), 0
        self.session: dict[str, str] = {}
        target = self.ask("Target.createTarget", url="about:blank")
        self.session = self.ask("Target.attachToTarget", flatten=True, **target)
        self.ask(
            "Emulation.setDeviceMetricsOverride", width=1366, height=768, deviceScaleFactor=1, mobile=False
        )

    def _send(self, number: int, method: str, params: dict[str, Any]) -> None:
        self.socket.send(json.dumps({"id": number, "method": method, "params": params, **self.session}))

    def ask(self, method: str, **params: Any) -> Any:
        self._send(1, method, params)
        while (answer := json.loads(self.socket.recv(_PATIENCE))).get("id") != 1:
            continue
        return answer.get("result", {})

    def value(self, expression: str) -> Any:
        found = self.ask("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        return found.get("result", {}).get("value")

    def wait_for(self, expression: str, pause: float = 0.05) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not self.value(f"Boolean({expression})"):
            if time.monotonic() > deadline:
                raise TimeoutError(expression)
            time.sleep(pause)

    def open(self, url: str, ready: str) -> None:
        self.ask("Page.navigate", url=url)
        self.wait_for(f"document.querySelector({json.dumps(ready)})", 0.01)

    @contextmanager
    def slowed(self, times: int) -> Iterator[None]:
        """Its pages run for only one millisecond in so many. Chromium's own throttle spares workers."""
        is_over = threading.Event()

        def throttle() -> None:
            while not is_over.is_set():
                with suppress(psutil.Error):
                    pages = [
                        each for each in self.process.children(True) if "=renderer" in str(each.cmdline())
                    ]
                    for _ in range(250):
                        for act, milliseconds in ((signal.SIGSTOP, times - 1), (signal.SIGCONT, 1)):
                            for each in pages:
                                with suppress(ProcessLookupError):
                                    os.kill(each.pid, act)
                            time.sleep(milliseconds / 1000)

        (thread := threading.Thread(target=throttle)).start()
        try:
            yield
        finally:
            is_over.set()
            thread.join()

    def move(self, x: float, y: float) -> None:
        self.at = x, y
        self._mouse("mouseMoved")

    def press(self, is_down: bool) -> None:
        self.buttons = int(is_down)
        self._mouse("mousePressed" if is_down else "mouseReleased")

    def _mouse(self, kind: str) -> None:
        button = "left" if self.buttons or kind != "mouseMoved" else "none"
        place = {"x": self.at[0], "y": self.at[1], "buttons": self.buttons, "clickCount": 1}
        # Like a real mouse, it reports 125 times a second and waits for nobody.
        self._send(0, "Input.dispatchMouseEvent", {"type": kind, "button": button, **place})
        time.sleep(0.008)


@contextmanager
def browser_page() -> Iterator[Page]:
    with sync_playwright() as playwright:
        program = find_chromium() or playwright.chromium.executable_path
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [program, *_FLAGS.split(), f"--user-data-dir={profile}"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as chromium:
            try:
                address = Path(profile, "DevToolsActivePort")
                while chromium.poll() is None and not (address.exists() and address.read_text()):
                    time.sleep(0.05)
                with connect(
                    "ws://127.0.0.1:{}{}".format(*address.read_text().split()), proxy=None, max_queue=None
                ) as socket:
                    yield Page(socket, psutil.Process(chromium.pid))
            finally:
                # The program may be a script that starts the browser and would leave it running.
                for child in psutil.Process(chromium.pid).children() if chromium.poll() is None else ():
                    with suppress(psutil.NoSuchProcess):
                        child.terminate()
                chromium.terminate()
