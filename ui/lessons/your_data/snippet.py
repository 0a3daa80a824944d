from core import InputError
from core.compare.neighbours import find_neighbours
from core.compare.spaces import Setting
from ui.lessons.your_data.scene import YourData
from ui.lessons.your_data.study import study_of
from ui.stage.lesson import Context
from ui.stage.text import literal, t


def snippet(scene: YourData, context: Context) -> str:
    """For the chosen row and its nearest neighbour, unscaled."""
    if scene.source == "own":
        raise InputError("app.python.bundled")
    study = study_of(scene, context)
    space, row = study.space(Setting("euclidean", "raw")), study.place_of_row(scene.row)
    rows = [row, find_neighbours(study.data, space, row, 1).rows[0]]
    (a, b), numbers = space.embed(study.data.X[rows]), study.row_numbers[rows]
    return f"""
# {t("your_data.snippet", row=numbers[0], nearest=numbers[1])}
a = {literal(a)}
b = {literal(b)}

squares = [(x - y) ** 2 for x, y in zip(a, b)]
print("distance:", sum(squares) ** 0.5)
print(f"largest: {{max(squares) / (sum(squares) or 1):.0%}}")
"""
