from core.distances.feature_table import feature_scores, table_distances
from ui.lessons.feature_table.scene import FeatureTable
from ui.shell.folds import offer_file, show_folds
from ui.shell.table_file import TableFile
from ui.shell.visit import visit


def take(upload: TableFile) -> None:
    frame = upload.read().frame
    visit().show(FeatureTable().but(cells=[list(frame.columns), *frame.to_numpy().tolist()]))


offer_file(take)
show_folds(feature_scores, table_distances)
