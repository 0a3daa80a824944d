from core.geometry.words import Vocabulary, analogy
from ui.shell.folds import show_folds

show_folds(Vocabulary.cosines, analogy)
