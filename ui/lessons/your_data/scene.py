from typing import Annotated, Literal

from pydantic import Field

from ui.stage.scene import Scene

MAX_NEIGHBOURS = 20

Role = Literal["number", "category", "yes_no", "left_out"]
Place = Annotated[int, Field(ge=0, le=999)]
SettingName = Annotated[str, Field(pattern=r"^([a-z]{1,12}-[a-z]{1,8})?$")]  # empty: the table's own default


class YourData(Scene):
    """Columns go by position. For a visitor's own table, only `source` and `view` are in the link."""

    source: Literal["wine", "penguins", "iris", "own"] = "wine"
    view: Literal["table", "compare", "neighbours", "map"] = "compare"
    label: Place | Literal["guess", "none"] = "guess"
    roles: Annotated[tuple[tuple[Place, Role], ...], Field(max_length=1000)] = ()
    row: Annotated[int, Field(ge=0, le=99_999_999)] = 0  # its number in the file, or the next that is in use
    count: Annotated[int, Field(ge=1, le=MAX_NEIGHBOURS)] = 5
    first: SettingName = ""
    second: SettingName = ""
