from core.distances import axioms
from ui.shell.folds import show_folds

show_folds(axioms.failures, axioms.find_counterexamples)
