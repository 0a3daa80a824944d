"""Cuts a font down to the signs that the app uses: python -m scripts.subset_font math|sans <the whole font>

Needs fonttools and brotli. assets/fonts/README.md says where the fonts come from.
"""

import sys

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from core.assets import ASSETS

LATIN = "20-7E,A0,AF,B0,B7,D7,2C9,2DC,303-305"
ITALICS = "1D434-1D467,210E,1D6FC-1D714"  # a browser turns a lone letter into one of these
GREEK = "3A3,3B1-3C9"
SIGNS = (
    "2016,2026,2032,203E,2190-2198,21D2,2211,2212,221A,221E,2229,222A,2248,2260,2264,2265,2295,22A4,22C5,22EF"
)
TEXT = "20-7E,A0-FF,3B3,3B8,3BB,3C3,2013,2014,2018,2019,201C,201D,2026,2032,2080-2083,2190-2193"
TEXT_SIGNS = "2212,221A,221E,2248"

_NAME_RECORDS = (1, 3, 4, 6, 16, 25)


def cut_math(whole: str, output: str) -> None:
    wanted = f"--unicodes={LATIN},{ITALICS},{GREEK},{SIGNS}"
    subset.main([whole, wanted, f"--output-file={output}", "--flavor=woff2", "--no-hinting", "--name-IDs=*"])


def cut_sans(whole: str, output: str) -> None:
    """Keep the weights from regular to bold, under a new name: the licence reserves the font's own."""
    font = TTFont(whole)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern", "tnum"], name_IDs=["*"]))
    cutter.populate(unicodes=subset.parse_unicodes(f"{TEXT},{TEXT_SIGNS}"))
    cutter.subset(font)
    font = instantiateVariableFont(font, {"wght": (400, 700)})
    for record in font["name"].names:
        if record.nameID in _NAME_RECORDS or (record.nameID > 255 and "Source" in str(record)):
            record.string = "PlaygroundSans"
    font.flavor = "woff2"
    font.save(output)


if __name__ == "__main__":
    kind, whole = sys.argv[1:]
    {"math": cut_math, "sans": cut_sans}[kind](whole, str(ASSETS / "fonts" / f"{kind}.woff2"))
