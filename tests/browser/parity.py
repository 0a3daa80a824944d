"""Holds the worker's replies to the server's, in whatever browser can run a script."""

import json
import math
import re

from benchmarks.moves import moves_on
from tests.pages.visitor import Visitor
from ui.frame.reply import reply
from ui.stage.course import LESSONS, steps_of
from ui.stage.protocol import Request, encode_reply

IN_THE_BROWSER = [page for page in LESSONS if page not in ("perception", "graphs", "your_data")]
_LAST_DIGITS = re.compile(r"(?<=\.\d{9})\d+")

# Gives a promise of the replies. It starts the worker as ui/browser/pyodide.js does.
ASK = """async (bodies) => {
  const post = (message) => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    window.python.postMessage(message, [port2]);
  });
  if (!window.python) {
    const manifest = await (await fetch("/api/python/manifest.json")).json();
    window.python = new Worker(`/api/python/${manifest.worker}`, { type: "module" });
    const { fault } = await post({ manifest });
    if (fault) throw new Error(fault);
  }
  const replies = [];
  for (const body of bodies) replies.push(await post({ body }));
  return replies;
}"""


def requests_on(page, thorough):
    """Every step, asked and shown. If `thorough`, in both languages, and every move on the opening scenes."""
    for lang in ("en", "zh")[: 1 + thorough]:
        for scene in ("", *(f"step={step}{end}" for step in steps_of(page) for end in ("", "&answer=%3F"))):
            yield {"page": page, "query": scene, "modes": {"lang": lang}, "kind": "page"}
    opening = Visitor(page)
    for changes in moves_on(opening.screen["stage"]).values() if thorough else ():
        yield {**opening.state, "changes": [{"page": page, **changes[0]}]}


def differences(ours, theirs, path=""):
    """Coordinates may differ by their rounding. Whatever a reader sees as text may not."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        return [each for key in ours for each in differences(ours[key], theirs[key], f"{path}.{key}")]
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return [each for pair in zip(ours, theirs, strict=True) for each in differences(*pair, path)]
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        is_same = math.isclose(ours, theirs, rel_tol=1e-6, abs_tol=1.5e-4)
    elif path == ".query":
        is_same = _LAST_DIGITS.sub("", ours) == _LAST_DIGITS.sub("", theirs)
    else:
        is_same = ours == theirs
    return [] if is_same else [f"{path}: {str(ours)[:100]} against {str(theirs)[:100]}"]


def assert_same_replies(page, ask, thorough=False):
    bodies = [json.dumps(request) for request in requests_on(page, thorough)]
    faults = {}
    for body, answer in zip(bodies, ask(bodies), strict=True):
        expected = json.loads(encode_reply(reply(Request.model_validate_json(body))))
        if "fault" not in answer:
            faults[body] = differences(json.loads(answer["text"]), expected)[:3]
        elif (
            not (page == "kernels" and "No module named 'sklearn'" in answer["fault"]) and "trial" not in body
        ):
            faults[body] = answer["fault"][-300:]
    faults = {body: fault for body, fault in faults.items() if fault}
    assert not faults, faults
