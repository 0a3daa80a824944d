from ui.shell.folds import show_folds

show_folds()
