from core.distances import definitions
from ui.shell.folds import show_folds

show_folds(definitions.cosine, definitions.angular, definitions.euclidean)
