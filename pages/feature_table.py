from core.distances.feature_table import feature_scores, table_distances
from ui.lessons.feature_table.scene import FeatureTable
from ui.shell.folds import offer_file, show_folds
from ui.shell.uploads import Upload
from ui.shell.visit import visit


def take(upload: Upload) -> None:
    assert upload.table
    frame = upload.table.frame
    visit().show(FeatureTable().but(cells=[list(frame.columns), *frame.to_numpy().tolist()]))


offer_file(take)
show_folds(feature_scores, table_distances)
