from typing import Annotated, Any, Literal, Self

from pydantic import Field

from ui.stage.links import encode_scene
from ui.stage.scene import Scene, action

MAX_NEIGHBOURS = 20
MAX_PATIENTS = 60

Source = Literal["wine", "penguins", "iris", "own"]
View = Literal["table", "compare", "neighbours", "map"]
Sketch = Literal["", "rows", "classes", "folds", "tally", "grid", "leaders", "pair"]
Grams = Annotated[int, Field(ge=3000, le=6000)]
Count = Annotated[int, Field(ge=1, le=99)]
Role = Literal["number", "category", "yes_no", "left_out"]
Place = Annotated[int, Field(ge=0, le=999)]
Label = Place | Literal["guess", "none"]
Roles = Annotated[tuple[tuple[Place, Role], ...], Field(max_length=1000)]
RowNumber = Annotated[int, Field(ge=0, le=99_999_999)]
SettingName = Annotated[str, Field(pattern=r"^([a-z]{1,12}-[a-z]{1,8})?$")]  # empty: the table's own default


class YourData(Scene):
    """Columns go by position and rows by number, so a link holds nothing of a visitor's own table."""

    source: Source = "wine"
    view: View = "compare"
    label: Label = "guess"
    roles: Roles = ()  # the columns whose kind the visitor has corrected
    row: RowNumber = 0  # its number in the file, or the next that is in use
    count: Annotated[int, Field(ge=1, le=MAX_NEIGHBOURS)] = 5
    first: SettingName = ""
    second: SettingName = ""
    scripted: SettingName = ""  # the setting and the k whose score the script reproduces
    scripted_k: Annotated[int, Field(ge=0, le=99)] = 0  # 0 is its best
    own_choices: tuple[Label, Roles] | None = None  # kept while a bundled table is being looked at
    sketch: Sketch = ""  # one of the guide's pictures, in place of the view
    sizes: Annotated[tuple[Count, ...], Field(min_length=2, max_length=3)] = (47, 3)  # of a sketch's classes
    rights: Annotated[tuple[Count, ...], Field(min_length=2, max_length=5)] = (9, 8)  # in each of its folds
    fold_size: Count = 10
    masses: tuple[Grams, Grams] = (3300, 4200)  # of its two penguins
    has_upload: bool = Field(False, exclude=True)

    def with_upload(self, upload: Any) -> Self:
        return self.but(has_upload=upload is not None)

    @property
    def lacks_file(self) -> bool:
        return self.source == "own" and not self.has_upload

    def reset_query(self) -> str:
        return encode_scene(YourData(source="own")) if self.source == "own" and self.has_upload else ""

    def _afresh(self, **fields: Any) -> Self:
        return type(self)(view=self.view, own=self.own, answer="" if self.step else self.answer).but(**fields)

    @action
    def switch(self, source: Source) -> Self:
        if source == self.source:
            return self
        if source == "own":
            label, roles = self.own_choices or ("guess", ())
            return self._afresh(source=source, label=label, roles=roles)
        has_choices = self.source == "own" and (self.label, self.roles) != ("guess", ())
        return self._afresh(
            source=source, own_choices=(self.label, self.roles) if has_choices else self.own_choices
        )

    @action
    def leave_sketch(self, view: View) -> Self:
        return self.but(view=view, sketch="")

    @action
    def open_own(self) -> Self:
        return self._afresh(source="own")

    @action
    def set_role(self, place: Place, is_label: bool, role: Role) -> Self:
        """Correct a column's kind. A label that is left out is the label no longer."""
        label = "none" if is_label and role == "left_out" else self.label
        return self.but(roles=sorted((dict(self.roles) | {place: role}).items()), label=label)

    @action
    def forget_role(self, place: Place) -> Self:
        return self.but(roles=[entry for entry in self.roles if entry[0] != place])

    @action
    def script(self, setting: SettingName) -> Self:
        return self.but(scripted=setting, scripted_k=0)
