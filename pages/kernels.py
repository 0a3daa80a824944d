from core.geometry import kernels, svm
from ui.shell.folds import show_folds

show_folds(kernels.Kernel.__call__, kernels.squared_distance, kernels.lift, svm.fit_svm)
