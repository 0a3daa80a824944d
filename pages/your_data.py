from ui.lessons.your_data import view
from ui.shell.folds import show_folds
from ui.shell.script import errors_explained

with errors_explained():
    view.show()
show_folds()
