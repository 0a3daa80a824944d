from core.geometry.words import analogy
from ui.lessons.words.scene import Words
from ui.stage.lesson import Context
from ui.stage.snippets import COSINE
from ui.stage.text import literal


def _write_made_up(scene: Words) -> str:
    vectors = list(map(literal, scene.made_up))
    first, second = vectors[:2]
    if scene.is_made_up_sum:
        first, second = f"[x - y + z for x, y, z in zip({', '.join(vectors[:3])})]", vectors[3]
    return f'a = {first}\nb = {second}\n\n{COSINE}print("cosine:", cosine)'


def snippet(scene: Words, context: Context) -> str:
    if scene.made_up:
        return _write_made_up(scene)
    known, rows = (
        scene.known,
        [scene.known.find(word) for word in scene.typed[: 3 if scene.mode == "analogy" else 2]],
    )
    first, second = (f"vectors[{literal(known.words[row])}]" for row in rows[:2])
    if scene.mode == "analogy":
        best = next(row for row in analogy(known, rows, scene.share) if not (scene.exclude and row in rows))
        terms = ", ".join(f"vectors[{literal(known.words[row])}]" for row in rows)
        first = f"[x + {literal(scene.share)} * (z - y) for x, y, z in zip({terms})]"
        second, rows = f"vectors[{literal(known.words[best])}]", [*rows, best]
    entries = "".join(
        f"    {literal(known.words[row])}: {literal(known.vectors[row], 6)},\n" for row in dict.fromkeys(rows)
    )
    return f'vectors = {{\n{entries}}}\na = {first}\nb = {second}\n\n{COSINE}print("cosine:", cosine)'
