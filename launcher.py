"""The `distance-playground` command. Its arguments go to `streamlit run`."""

import os
import sys
from pathlib import Path

from streamlit.web import cli


def main() -> None:
    # Streamlit's own default is every network. A flag overrules this setting.
    os.environ.setdefault("STREAMLIT_SERVER_ADDRESS", "127.0.0.1")
    sys.argv = ["streamlit", "run", str(Path(__file__).with_name("app.py")), *sys.argv[1:]]
    cli.main(prog_name="streamlit")


if __name__ == "__main__":
    main()
