from core.compare.spaces import Space
from core.compare.validation import compare
from core.compare.verdict import is_a_lead
from ui.lessons.your_data import view
from ui.shell.folds import show_folds
from ui.shell.script import errors_explained

with errors_explained():
    view.show()
show_folds(compare, Space.between, is_a_lead)
