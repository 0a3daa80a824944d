"""Each lesson's scenes at the limits of what it accepts."""

import io
import secrets
from itertools import combinations
from typing import Any

import numpy as np
from PIL import Image

from core.graphs.weights import MAX_NODES
from core.images.photos import SIDE
from core.ratings.table import MAX_CELLS, MAX_USERS
from ui.lessons.digits.scene import MAX_TAUGHT, held_out
from ui.lessons.graphs.scene import MAX_FLIPS
from ui.lessons.perception.scene import UPLOAD_SLOTS
from ui.server import upload_store
from ui.stage.course import lesson_named, reader_of
from ui.stage.links import encode_scene

_random = np.random.default_rng(1)


def _points(count: int, reach: float, *labels: int) -> list[list[float]]:
    places = _random.uniform(-reach, reach, (count, 2)).round(2).tolist()
    return [[*at, *(int(_random.integers(most)) for most in labels)] for at in places]


def _node_pairs(count: int) -> list[list[int]]:
    return _random.permutation(list(combinations(range(MAX_NODES), 2)))[:count].tolist()


def _edges(count: int) -> list[tuple[str, str, float]]:
    return [(str(a), str(b), 1) for a, b in _node_pairs(count)]


def _ratings() -> bytes:
    rated = np.argwhere(_random.random((MAX_USERS, MAX_CELLS // MAX_USERS)) < 0.055)
    return "\n".join(
        ["user,item,rating", *(f"u{user},i{item},{_random.integers(1, 6)}" for user, item in rated)]
    ).encode()


def _photo() -> bytes:
    Image.fromarray(_random.integers(256, size=(SIDE, SIDE, 3), dtype=np.uint8)).save(
        file := io.BytesIO(), "PNG"
    )
    return file.getvalue()


def _scenes() -> dict[str, list[dict[str, Any]]]:
    table = [[f"object {row}", *map(str, _random.integers(9, size=20))] for row in range(30)]
    crowd = {"changes": [[n, *at] for n, at in enumerate(_points(200, 1.5, 3))], "compare": True}
    edited = {"flips": _node_pairs(MAX_FLIPS - 1)}
    return {
        "unit_balls": [{"candidates": _points(6, 6)}, {"mode": "trace", "marks": _points(60, 5)}],
        "digits": [{"rung": "elastic", "taught": [(n % 10, held_out(n % 10, n)) for n in range(MAX_TAUGHT)]}],
        "feature_table": [{"cells": [["", *(f"feature {n}" for n in range(20))], *table]}],
        "axioms": [{"measure": {"metric": "formula"}}],
        "cosine": [{"mode": "typed", "typed": [" ".join(map(str, _random.integers(9, size=999)))] * 3}],
        "words": [{"mode": "analogy"}],
        "edit_distance": [{"a": "abcde" * 4, "b": "badce" * 4}],
        "perception": [{"mode": mode, "a": UPLOAD_SLOTS[0], "guess": "b"} for mode in ("three", "alter")],
        "knn": [
            crowd | {"k": 25},
            crowd | {"k": 100, "weighted": True},
            crowd | {"measure": {"metric": "formula"}},
        ],
        "metric_matrix": [{"mode": "cloud", "points": _points(60, 4)}],
        "kernels": [{"mode": "svm", "kernel": "gaussian", "labelled": _points(48, 3, 2)}],
        "pca": [{"points": _points(60, 4)}],
        "ratings": [{"from_file": True, "method": each} for each in ("shared", "centred")],
        "dimensions": [{"d": 1000}, {"mode": "noise", "noise": 500, "table": "penguins"}],
        "scaling": [{"every_feature": True}, {"table": "wine", "row": 0, "every_feature": True}],
        "graphs": [edited | {"source": "pasted", "pasted": _edges(500)}, edited | {"source": "file"}],
    }


HEAVIEST = _scenes()  # by lesson, the fields of each scene


def heaviest_queries() -> list[tuple[str, str]]:
    """List the scenes that need no file, each with its page."""
    scenes = (
        (page, lesson_named(page).scene().but(**each)) for page, some in HEAVIEST.items() for each in some
    )
    return [(page, encode_scene(scene)) for page, scene in scenes if not scene.lacks_file]


def largest_files(page: str) -> dict[str, Any]:
    """Put a page's largest files into the upload store, and return a request's `files`."""
    makers = {
        "ratings": _ratings,
        "perception": _photo,
        "graphs": lambda: "\n".join(f"n{a},n{b}" for a, b in _node_pairs(MAX_NODES**2)).encode(),
    }
    ids = {slot: secrets.token_hex(13) for slot in reader_of(page).slots} if page in makers else {}
    for id in ids.values():
        upload_store.add(id, page, "largest", makers[page])
    return {page: {"ids": ids}}
