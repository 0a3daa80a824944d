import numpy as np

from core import InputError
from core.images.photos import album
from ui.lessons.perception.scene import Perception
from ui.stage.lesson import Context
from ui.stage.snippets import COSINE
from ui.stage.text import literal, t


def snippet(scene: Perception, context: Context) -> str:
    if scene.mode == "tiny":
        lists = f"a = {literal(scene.tiny_a)}\nb = {literal(scene.tiny_b)}\n"
        return lists + 'print("tiny:", sum((x - y) ** 2 for x, y in zip(a, b)) ** 0.5)\n'
    pictures = album() | (context.upload or {})
    if not {scene.a, scene.b} <= pictures.keys():
        raise InputError("perception.missing")
    a, b = pictures[scene.a], pictures[scene.b]
    other, name = (b.pixels, "pixels_b") if scene.mode == "three" else (scene.alter(a.pixels), "own")
    squares = np.sum((a.pixels / 255 - other / 255) ** 2, axis=(0, 1))
    code = f"# {t('perception.squares')}\nsquares = {literal(squares, 3)}\n"
    code += f'print("{name}:", sum(squares) ** 0.5)\n'
    if scene.mode == "alter" or a.embedding is None or b.embedding is None:
        return code
    vectors = f"a = {literal(a.embedding, 5)}\nb = {literal(b.embedding, 5)}"
    return f'{code}\n# {t("perception.vectors")}\n{vectors}\n\n{COSINE}print("embedding_b:", 1 - cosine)'
