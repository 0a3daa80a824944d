from core.distances.concentration import summarise
from core.knn.noise_features import held_out_accuracy, relevance, remedied
from ui.shell.folds import show_folds

show_folds(summarise, relevance, remedied, held_out_accuracy)
