from core import knn
from ui.shell.folds import show_folds

show_folds(knn.find_neighbours, knn.count_votes, knn.elect, knn.mean_value)
