from ui.lessons.edit_distance.scene import EditDistance
from ui.stage.lesson import Context
from ui.stage.text import literal


def snippet(scene: EditDistance, context: Context) -> str:
    # Lists only where a character as one sees it takes several of Python's.
    a, b = ("".join(text) if all(len(each) == 1 for each in text) else text for text in scene.worked()[:2])
    return f"""
a, b = {literal(a)}, {literal(b)}
insert, delete, substitute = {literal(scene.costs.values())[1:-1]}

row = [j * insert for j in range(len(b) + 1)]
for old in a:
    above, row = row, [row[0] + delete]
    for j, new in enumerate(b):
        row.append(min(row[j] + insert, above[j + 1] + delete, above[j] + substitute * (old != new)))
print("edits:", row[-1])
"""
