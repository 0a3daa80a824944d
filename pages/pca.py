from core.geometry import pca
from ui.shell.folds import show_folds

show_folds(pca.covariance, pca.pca_by_steps, pca.fit_pca)
