"""Sets up .venv on first use, then runs the app or one of the project's checks.

python run.py [Streamlit flags]     the app
python run.py test [pytest flags]   the tests, those in Chromium included
python run.py lint                  ruff and mypy
python run.py benchmark [rows]      the figures in docs/performance.md
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

COMMANDS = {
    "test": [["-m", "pytest", "-n", "3", "--dist", "loadfile"]],
    "lint": [["-m", "ruff", "check"], ["-m", "ruff", "format", "--check"], ["-m", "mypy"]],
    "benchmark": [["-m", "benchmarks"]],
}


def python(*arguments: str) -> None:
    if status := subprocess.call([str(PYTHON), *arguments], cwd=ROOT):
        sys.exit(status)


def install(extra: str) -> None:
    """Only when the requirements have changed, so that later starts need no network."""
    wanted = hashlib.sha256(
        b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    )
    stamp = VENV / f"installed-{extra or 'app'}"
    if stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    if not any(VENV.glob("installed-*")):
        # Linked, as `python -m venv` does: a copy of uv's or mise's Python on a Mac cannot find its library.
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    print("Installing into .venv; this takes a minute or two.", flush=True)
    python("-m", "pip", "install", "--quiet", "--editable", f".[{extra}]" if extra else ".")
    stamp.write_text(wanted.hexdigest())


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Distance Playground needs Python 3.11 or newer.")
    name = arguments.pop(0) if arguments and arguments[0] in COMMANDS else ""
    install(name)
    if name in ("test", "benchmark"):
        python("-m", "scripts.get_chromium")
    for command in COMMANDS.get(name, [["launcher.py"]]):
        python(*command, *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
