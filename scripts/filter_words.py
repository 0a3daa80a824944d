"""Copies the word vectors into assets/data without obscene words and slurs.

    python scripts/filter_words.py FOLDER_WITH_THE_UNFILTERED_FILES

The list is model-written. Neutral words for sex, the body or a people stay, and so do everyday
words with a rude second sense, such as "balls" and 操.
"""

import argparse
from pathlib import Path

import numpy as np

DROPPED = {
    "en": {
        "obscene": "butt cum damn dick hooker milf pee porn xxx",
        "slurs": "gypsies gypsy negro redskins",
    },
    "zh": {
        "obscene": "屎 贱 畜生 傻蛋 走狗 老娘",
        "slurs": "倭 倭寇 鞑 婆娘 瞎子 陈瞎子 哑巴 矮子 残废 傻子 呆子 疯子 叫化",
    },
}


def dropped_words(language: str) -> list[str]:
    return " ".join(DROPPED[language].values()).split()


def copy_filtered(source: Path, target: Path) -> None:
    for language in DROPPED:
        name = f"words_{language}.npz"
        with np.load(source / name) as data:
            kept = ~np.isin(data["words"], dropped_words(language))
            words, vectors = data["words"][kept], data["vectors"][kept]
        np.savez_compressed(target / name, words=words, vectors=vectors)
        print(f"{name}: kept {len(words)}, dropped {(~kept).sum()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Copy the word vectors without obscene words and slurs.")
    parser.add_argument("source", type=Path, help="the folder that holds words_en.npz and words_zh.npz")
    copy_filtered(parser.parse_args().source, Path(__file__).resolve().parent.parent / "assets" / "data")
