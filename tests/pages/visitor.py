"""A stand-in for the browser, which only calls `reply` and puts files into the upload store."""

import json
import re
import secrets
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from ui.frame.host import Host
from ui.server import upload_store
from ui.server.answer import serve_request
from ui.stage.course import lesson_named
from ui.stage.links import from_query, parse_query, to_query
from ui.stage.protocol import Modes, Request, encode_reply

ROOT = Path(__file__).resolve().parents[2]


def walk(node):
    if isinstance(node, list):
        yield node
        cells = (cell for row in node[1]["props"]["rows"] for cell in row) if node[0] == "dp-table" else ()
        for child in (*node[2:], *cells):
            yield from walk(child)


def text_of(node):
    if isinstance(node, str):
        return node
    between = "" if node[0] in ("p", "strong", "em") else " "
    return node[1].get("data-latex") or between.join(text_of(child) for child in node[2:])


def sentences(nodes):
    """With no space added around a stressed word, as the reader sees them."""

    def joined(node):
        return node if isinstance(node, str) else "".join(map(joined, node[2:]))

    return " ".join(map(joined, nodes))


def numbers_in(text):
    """Those that are not part of a name such as L2."""
    return [float(each) for each in re.findall(r"(?<![\w.])-?\d+(?:\.\d+)?", text.replace("−", "-"))]


class Visitor:
    host = Host(upload_store.find)

    def __init__(self, page, progress=None, /, **query):
        modes = {name: query.pop(name) for name in Modes.model_fields if name in query}
        self.state = {"page": page, "query": urlencode(query), "modes": modes}
        self.lecture, self.files, self.progress = "", {}, progress or {"done": "", "checks": {}}
        self.send()

    def ask(self, kind, *changes, **more):
        changes = [{"page": self.page, **change} for change in changes]
        held = {"lecture": self.lecture, "files": self.files, "progress": self.progress}
        request = json.dumps({**self.state, **held, "changes": changes, "kind": kind, **more})
        return json.loads(encode_reply(serve_request(Request.model_validate_json(request), self.host)))

    def send(self, *changes):
        self.screen = self.ask("page", *changes)
        self.state |= {name: self.screen[name] for name in ("page", "query", "modes")}
        self.lecture = self.screen.get("lecture", self.lecture)
        self.progress["checks"] |= self.screen.get("checks", {})
        self.progress["done"] += f" {self.screen.get('done', '')}"
        if "files" in self.screen:
            before, self.files = self.file_ids, self.files | self.screen["files"]
            self.ask("forget", forget=list(before - self.file_ids))
        return self

    def edit(self, paths=(), /, **fields):
        """What a handle or control sends: edit(b=(2, 3)), or edit({"points.3": (0, 1)})."""
        return self.send({"edits": dict(paths) | fields})

    def call(self, action, *arguments):
        return self.send({"call": [action, *arguments]})

    def respond(self, answer):
        return self.call("respond", self.query.get("step", self.query.get("task", "")), answer)

    def upload(self, name, content):
        upload_store.add(id := secrets.token_hex(13), self.page, name, lambda: content)
        self.call("file", "open", id)
        self.ask("forget", forget=list({id} - self.file_ids))
        return self

    def paste(self, cells):
        return self.upload("", cells.encode())

    def download(self, name=""):
        return self.ask("download", name=name)["text"]

    def press(self, words):
        nodes = [*walk(self.screen["header"]), *self.nodes]
        does = next(
            node[1]["props"]
            for node in nodes
            if node[0] == "button" and words in (text_of(node).strip(), node[1].get("aria-label"))
        )
        self.state["modes"] |= does.get("modes", {}) | (
            {"lang": does["language"]} if "language" in does else {}
        )
        fields = [
            name for name in ("edits", "call", "load", "reset", "go", "start") if does.get(name) is not None
        ]
        return self.send(*({name: does[name]} for name in fields))

    def control(self, field):
        """The props of the list, box or radio buttons for a field."""
        return next(
            node[1]["props"] for node in self.nodes if node[1].get("props", {}).get("fields") == [field]
        )

    def choose(self, field, value):
        call = self.control(field)["call"]
        return self.call(*call, value) if call else self.edit({field: value})

    def marked(self, attribute):
        """The texts of the elements that have an attribute such as "data-takeaway"."""
        nodes = [*walk(self.screen["lead"]), *self.nodes]
        return [text_of(node) for node in nodes if node[1].get(attribute)]

    @property
    def prompt(self):
        return text_of(self.screen["lead"])

    @property
    def step_role(self):
        return self.screen["lead"][1].get("data-role")

    @property
    def file_ids(self):
        return {id for files in self.files.values() for id in files["ids"].values()}

    @property
    def verdict(self):
        return next(node[1]["data-verdict"] for node in self.find("verdict"))

    @property
    def shared(self):
        """The visitor at the other end of Share."""
        link = urlsplit(
            text_of(next(node for node in walk(self.ask("share")["dialog"]) if node[0] == "textarea"))
        )
        return Visitor(link.path.strip("/"), **parse_query(link.query))

    @property
    def page(self):
        return self.state["page"]

    @property
    def scene(self):
        return from_query(lesson_named(self.page).scene, self.query)[0]

    @property
    def query(self):
        return parse_query(self.state["query"]) | self.state["modes"]

    @property
    def nodes(self):
        """Those of the stage, and of the controls for a file under it."""
        sections = self.screen.get("footer", ())[2:]
        about_files = [node for node in sections if node[1].get("data-section", "file") == "file"]
        return (node for part in (self.screen["stage"], *about_files) for node in walk(part))

    def find(self, kind):
        """The stage's elements of one class, such as "note"."""
        return [node for node in self.nodes if f"dp-{kind}" in node[1].get("class", "").split()]

    def widgets(self, attribute):
        """By name, the props of the widgets with an attribute such as "data-chart"."""
        return {node[1][attribute]: node[1]["props"] for node in self.nodes if attribute in node[1]}

    def plane(self, key):
        return self.widgets("data-plane")[key]

    @property
    def charts(self):
        return self.widgets("data-chart")

    @property
    def tables(self):
        """The rows of each table of data. A list to choose from stands as its value."""
        return {
            name: [
                [cell[1]["props"]["value"] if isinstance(cell, list) else cell for cell in row]
                for row in props["rows"]
            ]
            for name, props in self.widgets("data-table").items()
        }

    @property
    def readouts(self):
        return {node[1]["data-readout"]: text_of(node) for node in self.nodes if node[1].get("data-readout")}

    @property
    def notes(self):
        return " ".join([*map(text_of, self.find("note")), self.screen.get("message", "")]).strip()

    @property
    def text(self):
        return text_of(self.screen["stage"])

    @property
    def words(self):
        return sentences([self.screen["stage"], *(node for node in self.nodes if "data-file" in node[1])])

    @property
    def header(self):
        return " ".join(map(text_of, (self.screen["header"], self.screen["lead"])))

    @property
    def formulas(self):
        return " ".join(map(text_of, self.find("formula")))

    @property
    def warnings(self):
        """About the link, a file or a table."""
        about_scene = self.page != "your_data" and [n for part in self.find("layout") for n in walk(part)]
        notes = [node for node in self.find("note") if {"dp-red", "dp-gold"} & set(node[1]["class"].split())]
        return sentences(node for node in notes if node not in (about_scene or ()))


def example(page, step, **query):
    """A step's scene in the free playground, where every part shows."""
    return Visitor(page, **to_query(lesson_named(page).steps[step].start()), **query)
