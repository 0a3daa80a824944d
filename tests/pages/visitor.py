"""Drives a page with AppTest, reading the stage as the browser would and sending what its widgets send."""

import json
from pathlib import Path

from streamlit.testing.v1 import AppTest

ROOT = Path(__file__).resolve().parents[2]


def walk(node):
    if isinstance(node, list):
        yield node
        for child in node[2:]:
            yield from walk(child)


def text_of(node):
    return node if isinstance(node, str) else " ".join(text_of(child) for child in node[2:])


class Visitor:
    def __init__(self, page, /, **query):
        self.page = page
        self.app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=120)
        if page != "home":
            self.app.switch_page(f"pages/{page}.py")
        self.app.query_params.update(query)
        self.run()

    def run(self):
        self.app.run()
        assert not self.app.exception
        assert not [
            error.value for error in self.app.error if "Reset" in error.value or "重置" in error.value
        ]
        return self

    def _send(self, change):
        number = self.visit.confirmed + 1
        changes = [{**change, "page": self.page, "number": number}]
        self.app.session_state["dp_library"] = {
            "message": {"session": self.visit.session, "changes": changes}
        }
        self.run()
        assert self.visit.confirmed == number
        return self

    def edit(self, paths=(), /, **fields):
        """What a handle or control sends: edit(b=(2, 3)), or edit({"points.3": (0, 1)})."""
        return self._send({"edits": dict(paths) | fields})

    def call(self, action, *arguments):
        return self._send({"call": [action, *arguments]})

    def click(self, key):
        self.app.button(key=key).click()
        return self.run()

    def unfold(self, name):
        self.app.session_state[f"fold_{self.page}_{name}"] = True
        return self.run()

    @property
    def visit(self):
        return self.app.session_state["visit"]

    @property
    def scene(self):
        return self.visit.scenes[self.page]

    @property
    def query(self):
        return {
            name: value if isinstance(value, str) else value[0]
            for name, value in self.app.query_params.items()
        }

    @property
    def trees(self):
        stages = [
            part.proto for part in self.app.get("bidi_component") if part.proto.component_name == "stage"
        ]
        return [json.loads(stage.bytes)["tree"][0] for stage in stages]

    def find(self, kind):
        """The stage's elements of one class, such as "note"."""
        return [
            node
            for tree in self.trees
            for node in walk(tree)
            if f"dp-{kind}" in node[1].get("class", "").split()
        ]

    def plane(self, key):
        return next(
            node[1]["props"] for tree in self.trees for node in walk(tree) if node[1].get("data-plane") == key
        )

    @property
    def readouts(self):
        nodes = (node for tree in self.trees for node in walk(tree))
        return {node[1]["data-readout"]: text_of(node) for node in nodes if node[1].get("data-readout")}

    @property
    def notes(self):
        return " ".join(map(text_of, self.find("note")))

    @property
    def text(self):
        return " ".join(map(text_of, self.trees))

    @property
    def formulas(self):
        return " ".join(part.value for part in self.app.markdown if part.value.startswith(r"$\displaystyle"))

    @property
    def warnings(self):
        return (
            " ".join(part.value for part in (*self.app.warning, *self.app.error))
            .replace("\\", "")
            .replace("\u2060", "")
        )
