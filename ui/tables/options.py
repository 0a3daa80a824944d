"""The options by which a visitor overrules how a table is read, and their names on screen."""

from collections.abc import Sequence
from typing import Any

from core.tables.delimited import DELIMITERS, ONE_COLUMN
from ui.stage.text import t

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "gb18030": "GBK",
    "cp1252": "Windows-1252",
    "big5hkscs": "Big5",
    "cp932": "Shift JIS",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
}
VALUES: dict[str, Sequence[Any]] = {
    "encoding": list(ENCODINGS),
    "delimiter": [*DELIMITERS, " ", ONE_COLUMN],
    "quotes": ["cells", "text"],
    "header": [None, *range(1, 31)],
    "decimal": [".", ","],
    "strays": ["gap", "text"],
    "gap_words": ["gap", "text"],
}

_DELIMITER_NAMES = {
    ",": "comma",
    ";": "semicolon",
    "\t": "tab",
    "|": "bar",
    "，": "wide_comma",
    " ": "space",
    "": "one",
}


def is_offered(option: str, value: object) -> bool:
    """Tell whether a control or a question could have sent this. The browser holds the options."""
    if option == "sheet":
        return isinstance(value, str)
    return value in VALUES.get(option, ()) or (option == "header" and isinstance(value, int) and value > 0)


def name_of(option: str, value: Any) -> str:
    match option:
        case "sheet":
            return str(value)
        case "encoding":
            return ENCODINGS.get(value.removesuffix("-sig"), str(value).upper())
        case "delimiter":
            return (
                t(f"uploads.delimiter.{_DELIMITER_NAMES[value]}") if value in _DELIMITER_NAMES else str(value)
            )
        case "decimal":
            return t("uploads.decimal_comma" if value == "," else "uploads.decimal_point")
        case "header":
            return t("uploads.no_header") if value is None else t("uploads.header_row", row=value)
    return t(f"uploads.answer.{option}_{value}")
