from core.distances import definitions
from ui.shell.folds import show_folds

show_folds(definitions.manhattan, definitions.euclidean, definitions.chebyshev, definitions.minkowski)
