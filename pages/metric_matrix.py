from core.geometry import inner_product as geometry
from ui.shell.folds import show_folds

show_folds(geometry.inner, geometry.length, geometry.angle, geometry.whitened)
