"""Installs Playwright's Chromium, unless there is one on PATH or in the CHROMIUM setting."""

import subprocess
import sys

from scripts.harness import find_chromium

if __name__ == "__main__" and not find_chromium():
    sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
