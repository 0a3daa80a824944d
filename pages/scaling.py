from core.geometry.scalers import fit_scaler
from core.knn.unit_effects import held_out_distances, shares
from ui.shell.folds import show_folds

show_folds(fit_scaler, shares, held_out_distances)
