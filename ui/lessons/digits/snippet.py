from itertools import combinations

from core import distance
from core.bitmaps import from_bits, shift
from ui.lessons.digits.figures import K
from ui.lessons.digits.scene import Digits
from ui.stage.lesson import Context
from ui.stage.text import literal


def _write_vote(scene: Digits) -> str:
    return f"""
known = {[(gap, digit) for digit, gap in scene.ballot]}  # (distance, digit)

voters = [digit for distance, digit in sorted(known)[:{K}]]
print("vote:", max(voters, key=voters.count))
"""


def snippet(scene: Digits, context: Context) -> str:
    if scene.mode == "ballot":
        return _write_vote(scene)
    if scene.mode == "bits":
        bits = {name: from_bits(getattr(scene, name))[None] for name in "xyz"[: 2 + bool(scene.z.strip())]}
        for first, second in combinations(bits.values(), 2):
            distance(first[0], second[0], "hamming")  # refuses unequal lengths, which zip would cut short
    else:
        bits = {name: scene.bitmap(name) for name in {"draw": "ab", "pair": "cd", "small": "cde"}[scene.mode]}
    pairs = list(combinations(bits, 2))
    if scene.mode == "small" and scene.offset:
        pairs, bits["f"] = [(name, "f") for name in bits], shift(bits["e"], scene.offset)
    rows = {name: " ".join("".join(map(str, row)) for row in ink.astype(int)) for name, ink in bits.items()}
    return "\n".join(
        [
            *(f"{name} = {literal(text)}" for name, text in rows.items()),
            "\n\ndef hamming(first, second):\n    return sum(p != q for p, q in zip(first, second))\n\n",
            *(
                f"print({x + y + ':' if len(pairs) > 1 else 'hamming:'!r}, hamming({x}, {y}))"
                for x, y in pairs
            ),
        ]
    )
