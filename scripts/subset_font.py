"""Cuts STIX Two Math down to the signs that formulas use: python -m scripts.subset_font <the whole font>

Needs fonttools and brotli. assets/fonts/README.md says where the font comes from.
"""

import sys

from fontTools import subset

from core.assets import ASSETS

LATIN = "20-7E,A0,AF,B0,B7,D7,2C9,2DC,303-305"
ITALICS = "1D434-1D467,210E,1D6FC-1D714"  # a browser turns a lone letter into one of these
GREEK = "3A3,3B1-3C9"
SIGNS = (
    "2016,2026,2032,203E,2190-2198,21D2,2211,2212,221A,221E,2229,222A,2248,2260,2264,2265,2295,22A4,22C5,22EF"
)

if __name__ == "__main__":
    wanted = f"--unicodes={LATIN},{ITALICS},{GREEK},{SIGNS}"
    output = f"--output-file={ASSETS / 'fonts' / 'math.woff2'}"
    subset.main([sys.argv[1], wanted, output, "--flavor=woff2", "--no-hinting", "--name-IDs=*"])
