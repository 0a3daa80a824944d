from core.distances.alignment import cheapest_path
from core.distances.levenshtein import edit_table
from ui.shell.folds import show_folds

show_folds(edit_table, cheapest_path)
