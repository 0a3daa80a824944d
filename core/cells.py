"""One cell: its cleaned text, whether it means "missing", and which number it spells."""

import math
import re
import unicodedata
from typing import NamedTuple

from .inputs import HALF_WIDTH

# Full-width punctuation is right in Chinese text, so only digits and letters are narrowed there.
_TIDY: dict[int, str | None] = {wide: narrow for wide, narrow in HALF_WIDTH.items() if narrow.isalnum()}
_TIDY |= dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), " ")
_TIDY |= dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff"))
_UNTIDY = re.compile(f"[{''.join(map(chr, _TIDY))}]+")
_SIGNS = HALF_WIDTH | str.maketrans("−–’￥。", "--'¥.")

# Never a category. Case matters: Nan is a name.
GAPS = frozenset(
    {"", "?", "？", "N/A", "n/a", "N.A.", "n.a.", "NaN", "nan", "NULL", "null", "<NA>", "\\N", "缺失"}
    | {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"}
)
# Missing among numbers, but among text they may be categories. The second kind usually are.
GAP_MARKS = frozenset({"na", "nan", "n/a", "n.a.", "null", "missing", "-", "--", "---", "–", "—", "——", "－"})
GAP_MARKS |= {".", "..", "...", "…", "/"}
GAP_NAMES = frozenset({"none", "nil", "unknown", "无", "空", "未知", "暂无"})

# Where the list separator is a semicolon, Excel also starts a cell after one, whatever the quotes say.
_CELL_START = r"(^|[;\t\r\n])"
_FORMULA = r"""(?=['" ]*[=+\-@＝＋－＠])"""
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(_CELL_START + "'" + _FORMULA)

UNIT = r"[%€$£¥元岁分秒米克]|[mck]?m|[mk]?g|m?[lL]|m?s|min|h|°[CF]?|℃|lbs?|厘米|毫米|千克|公斤|公里|万元"
_PLAIN = re.compile(r"-?[0-9]+(?:([.,])(?:[0-9]{4,}|[0-9]{1,2}))?").fullmatch
_DRESSED = re.compile(
    r"(?P<sign>[+-]?) ?(?P<currency>[€$£¥]?) ?(?P<late_sign>-?)"
    r"(?P<digits>[.,]?[0-9][0-9.,' ]{0,400}?)(?P<exponent>[eE][+-]?[0-9]{1,3})?"
    rf"(?P<last_sign>-?) ?(?P<unit>{UNIT})?"
).fullmatch


def _digits_pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}([{thousands}' ])\d{{3}}(?:\1\d{{3}})*"
    lakhs = rf"[1-9]\d?(?:[{thousands}]\d\d)+,\d{{3}}" if thousands == "," else grouped
    return re.compile(rf"(?:{grouped}|{lakhs}|\d*)(?:[{decimal}]\d*)?")


_DIGITS = {".": _digits_pattern(".", ","), ",": _digits_pattern(",", ".")}


class Stored(str):
    """A number that a workbook stored as a number: its point is a decimal point in every country."""

    __slots__ = ()


STORED = "\0"  # ends the text of such a number in a `Grid`


class Reading(NamedTuple):
    """A cell's value if decimals are written 1.5, and if they are written 1,5. NaN where impossible."""

    point: float
    comma: float
    unit: str = ""


def cell_of(text: str) -> str:
    return Stored(text[:-1]) if text.endswith(STORED) else text


def tidy(text: str) -> str:
    """Touches only the rare character, which on a whole file is far quicker than `translate`."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _UNTIDY.sub(lambda run: run[0].translate(_TIDY), text))


def guarded(text: str) -> str:
    """With an apostrophe wherever a spreadsheet would start a formula. A negative number is none."""
    return text if _PLAIN(text) else _UNGUARDED.sub(r"\1'", text)


def unguarded(text: str) -> str:
    return _GUARDED.sub(r"\1", text) if "'" in text else str(text)


def may_be_gap(text: str) -> bool:
    return text in GAPS or text.casefold() in GAP_MARKS or text.casefold() in GAP_NAMES


def read_number(text: str) -> Reading | None:
    if isinstance(text, Stored):
        return Reading(float(text), float(text))
    if len(text) < 300 and (plain := _PLAIN(text)):
        value = float(text.replace(",", "."))
        return Reading(math.nan if plain[1] == "," else value, math.nan if plain[1] == "." else value)
    if not text.isascii():
        text = text.translate(_SIGNS)
    if text.startswith("(") and text.endswith(")"):  # an accountant's negative
        text = "-" + text[1:-1]
    parts = _DRESSED(text)
    if not parts or len(sign := parts["sign"] + parts["late_sign"] + parts["last_sign"]) > 1:
        return None
    point, comma = (_value(sign, parts, decimal) for decimal in ".,")
    if math.isnan(point) and math.isnan(comma):
        return None
    return Reading(point, comma, parts["currency"] + (parts["unit"] or ""))


def _value(sign: str, parts: re.Match[str], decimal: str) -> float:
    if not _DIGITS[decimal].fullmatch(parts["digits"]):
        return math.nan
    digits = parts["digits"].replace("," if decimal == "." else ".", "")
    digits = digits.replace("'", "").replace(" ", "").replace(",", ".")
    # A spreadsheet stores 12% as 0.12, so the same sheet gives the same number as CSV and as xlsx.
    exponent = int((parts["exponent"] or "e0")[1:]) - 2 * (parts["unit"] == "%")
    value = float(f"{sign}{digits}e{exponent}")
    return value if math.isfinite(value) else math.nan
