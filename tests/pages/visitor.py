"""Stand-ins for the browser: one that only calls `reply`, and one that has a Streamlit session too."""

import json
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from streamlit.testing.v1 import AppTest

from ui.frame.modes import Modes
from ui.frame.reply import Host, Request, encoded, reply
from ui.server.shelves import uploads_under
from ui.shell.folds import page_file
from ui.shell.visit import KEY
from ui.stage.course import lesson_named
from ui.stage.links import from_query, parts_of, to_query

ROOT = Path(__file__).resolve().parents[2]


def walk(node):
    if isinstance(node, list):
        yield node
        for child in node[2:]:
            yield from walk(child)


def text_of(node):
    if isinstance(node, str):
        return node
    return node[1].get("data-latex") or " ".join(text_of(child) for child in node[2:])


class Visitor:
    def __init__(self, page, /, **query):
        modes = {name: query.pop(name) for name in Modes.model_fields if name in query}
        self.draft = {"page": page, "scene": urlencode(query), "modes": modes}
        self.lecture = self.key = ""
        self.send()

    def wish(self, wish, *changes, **more):
        changes = [{"page": self.page, **change} for change in changes]
        request = {**self.draft, "changes": changes, "wish": wish, "lecture": self.lecture, **more}
        message = reply(Request.model_validate_json(json.dumps(request)), Host(uploads_under(self.key)))
        return json.loads(encoded(message))

    def send(self, *changes):
        self.message = self.wish("frame", *changes)
        self.draft = {name: self.message[name] for name in self.draft}
        self.lecture = self.message.get("lecture", self.lecture)
        return self

    def edit(self, paths=(), /, **fields):
        """What a handle or control sends: edit(b=(2, 3)), or edit({"points.3": (0, 1)})."""
        return self.send({"edits": dict(paths) | fields})

    def call(self, action, *arguments):
        return self.send({"call": [action, *arguments]})

    def respond(self, answer):
        return self.call("respond", self.query.get("step", self.query.get("task", "")), answer)

    def marked(self, attribute):
        """The texts of the elements that have an attribute such as "data-takeaway"."""
        nodes = [*walk(self.message["lead"]), *self.nodes]
        return [text_of(node) for node in nodes if node[1].get(attribute)]

    @property
    def verdict(self):
        return next(node[1]["data-verdict"] for node in self.find("verdict"))

    @property
    def shared(self):
        """The visitor at the other end of Share."""
        link = urlsplit(
            text_of(next(node for node in walk(self.wish("share")["dialog"]) if node[0] == "textarea"))
        )
        return Visitor(link.path.strip("/"), **parts_of(link.query))

    def press(self, words):
        nodes = [*walk(self.message["frame"]), *self.nodes]
        does = next(
            node[1]["props"]
            for node in nodes
            if node[0] == "button" and words in (text_of(node).strip(), node[1].get("aria-label"))
        )
        self.draft["modes"] |= does.get("modes", {})
        kinds = [kind for kind in ("edits", "call", "scene", "go") if does.get(kind) is not None]
        return self.send(*({kind: does[kind]} for kind in kinds))

    @property
    def page(self):
        return self.draft["page"]

    @property
    def scene(self):
        return from_query(lesson_named(self.page).scene, self.query)[0]

    @property
    def query(self):
        return parts_of(self.draft["scene"]) | self.draft["modes"]

    @property
    def nodes(self):
        return walk(self.message["stage"])

    def find(self, kind):
        """The stage's elements of one class, such as "note"."""
        return [node for node in self.nodes if f"dp-{kind}" in node[1].get("class", "").split()]

    def plane(self, key):
        return next(node[1]["props"] for node in self.nodes if node[1].get("data-plane") == key)

    @property
    def readouts(self):
        return {node[1]["data-readout"]: text_of(node) for node in self.nodes if node[1].get("data-readout")}

    @property
    def notes(self):
        return " ".join([*map(text_of, self.find("note")), self.message["said"]]).strip()

    @property
    def text(self):
        return text_of(self.message["stage"])

    @property
    def header(self):
        return " ".join(map(text_of, (self.message["frame"], self.message["lead"])))

    @property
    def formulas(self):
        return " ".join(map(text_of, self.find("formula")))

    @property
    def warnings(self):
        """About the link."""
        return " ".join(text_of(node) for node in self.message["stage"][2:] if node[1].get("role") == "alert")


def example(page, step, **query):
    """A step's scene in the free playground, where every part shows."""
    return Visitor(page, **to_query(lesson_named(page).steps[step].start()), **query)


def script():
    from ui.shell import script

    script.run()


class Session(Visitor):
    """A fault in the script is logged, and conftest.py fails the test for that."""

    def __init__(self, page, /, **query):
        self.app, self.done, self.folds = AppTest.from_function(script, default_timeout=120), "", set()
        self.app.run()
        super().__init__(page, **query)
        self.go_to(page)

    def go_to(self, page):
        if page != self.page:
            self.draft |= {"page": page, "scene": ""}
        self.app.switch_page(str(page_file(page)))
        return self.run()

    def run(self):
        self.app.session_state[KEY] = {
            "told": {**self.draft, "done": self.done, "lacks_file": self.message.get("lacksFile", False)}
        }
        for name in self.folds:
            self.app.session_state[f"fold_{self.page}_{name}"] = True
        self.app.run()
        assert not self.app.exception
        news = json.loads(json.loads(self.app.get("bidi_component")[0].proto.json)[-1])
        self.key, orders = news["key"], news["orders"]
        if orders:
            self.done = [order.pop("id") for order in orders][-1]
        self.send(*orders)
        return self.run() if orders else self

    def press(self, words):
        return super().press(words).run()

    def click(self, key):
        self.app.button(key=key).click()
        return self.run()

    def unfold(self, name):
        self.folds.add(name)
        return self.run()

    def upload(self, name, content):
        self.app.file_uploader[0].set_value((name, content, "application/octet-stream"))
        return self.run()

    @property
    def warnings(self):
        said = " ".join(part.value for part in (*self.app.warning, *self.app.error))
        return super().warnings + said.replace("\\", "").replace("\u2060", "")
