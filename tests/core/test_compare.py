import io
import runpy
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import pdist
from sklearn.decomposition import PCA
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.model_selection import RepeatedKFold, RepeatedStratifiedKFold, cross_val_score

from core import InputError
from core.assets import DATA
from core.compare import validation
from core.compare.features import describe, likely_label, prepare
from core.compare.neighbours import find_neighbours
from core.compare.overview import distance_matrix, flat_map
from core.compare.script import ROWS_FILE, compared_rows, script
from core.compare.spaces import GOWER, Setting, Space, settings
from core.compare.validation import compare
from core.compare.verdict import is_a_lead, judge
from core.compare.voting import predict
from core.tables import read_table, to_csv

RAW = Setting("euclidean", "raw")


def prepared(frame, label=None, **corrected):
    kinds = {column.name: column.kind for column in describe(frame) if not column.unfit}
    return prepare(frame, kinds | corrected, label)


def numbers(**columns):
    return prepare(pd.DataFrame(columns), dict.fromkeys(columns, "number"))


def yes_no_table():
    random = np.random.default_rng(1)
    frame = pd.DataFrame(random.choice(["yes", "no"], (60, 6))).add_prefix("q")
    frame["label"] = np.where(frame.q0 == frame.q1, "same", random.choice(["other", "NA"], 60))
    frame.loc[::7, "q2"] = np.nan
    frame.iloc[1, :6] = "no"
    return frame


def bundled(name):
    return read_table(DATA / f"{name}.csv")


TABLES = {
    "wine": lambda: prepared(bundled("wine"), "cultivar", cultivar="category"),
    "iris": lambda: prepared(bundled("iris"), "species"),
    "penguins": lambda: prepared(bundled("penguins")[::3], "species"),
    "penguin mass": lambda: prepared(bundled("penguins")[::3], "body_mass_g"),
    "yes/no": lambda: prepared(yes_no_table(), "label"),
}


@pytest.fixture(scope="module")
def comparisons():
    return {name: compare(make()) for name, make in TABLES.items()}


def test_columns_are_described_and_ids_left_out():
    frame = read_table(
        io.StringIO(
            "n,PassengerId,学号,name,day,same,blank,smokes,flag,colour,paid,LIPID,class\n"
            "1,7,201,Ana,2024-01-05,1,,Yes,0,red,3,5,1\n"
            "2,3,207,Bo,2024-01-05,1,,no,1,Red,9,1,2\n"
            "3,9,203,Cy,2024-01-06,1,,YES,,blue,4,7,1\n"
            "4,1,209,Di,2024-01-07,1,,no,1,green,1,2,2\n"
            "5,4,205,Ed,2024-01-08,1,,no,0,,7,9,3\n"
        )
    )
    columns = describe(frame)
    assert [column.unfit for column in columns] == ["id"] * 4 + ["date", "constant", "empty"] + [None] * 6
    assert [(column.kind, column.gaps, column.distinct) for column in columns[7:11]] == [
        ("yes_no", 0, 2),
        ("yes_no", 1, 2),
        ("category", 1, 3),
        ("number", 0, 5),
    ]
    assert likely_label(columns) == "class"
    assert prepared(frame).X[:, 0].tolist() == [1, 0, 1, 0, 0]


@pytest.mark.parametrize(
    ("name", "label"), [("wine", "cultivar"), ("iris", "species"), ("penguins", "species")]
)
def test_the_label_is_guessed(name, label):
    frame = bundled(name)
    assert likely_label(describe(frame)) == label


def test_each_kind_of_table_gets_its_distances():
    offered = {name: {setting.distance for setting in settings(make())} for name, make in TABLES.items()}
    assert offered["wine"] == {"euclidean", "manhattan", "chebyshev", "cosine"}
    assert offered["penguins"] == offered["wine"] | {"gower"}
    assert offered["yes/no"] >= {"hamming", "jaccard"}
    many = pd.DataFrame({"town": [f"t{at % 300}" for at in range(900)], "x": np.arange(900) % 7})
    assert settings(prepared(many)) == [GOWER]


def test_gower_by_hand():
    frame = pd.DataFrame({"age": [20, 30, 60], "town": ["a", "b", "c"], "pet": ["yes", "yes", "no"]})
    data = prepared(frame)
    matrix = distance_matrix(data, Space(data, GOWER), np.arange(3))
    assert matrix[np.triu_indices(3, 1)] == pytest.approx([(0.25 + 1) / 3, 1, (0.75 + 2) / 3])


def test_filling_and_scaling_come_from_the_fitted_rows_alone():
    data = numbers(x=[0, 2, 10, 1000, np.nan], same=[0.1] * 5)
    space = Space(data.take(np.arange(3)), Setting("euclidean", "minmax"))
    assert space.embed(data.X[3:]).tolist() == [[100, 0], [0.2, 0]]
    assert not Space(data, Setting("euclidean", "zscore")).embed(data.X)[:, 1].any()


@pytest.mark.parametrize("order", [[0, 1, 2], [2, 1, 0], [1, 2, 0]])
def test_ties_do_not_depend_on_row_order(order):
    def guess(distances, labels, k, classifying=True):
        guesses, tied = predict(np.array([distances])[:, order], np.array(labels)[order], [k], classifying)
        return guesses.item(), tied.item()

    assert guess([1.0, 3, 9], [1.0, 0, 0], k=2) == (1, True)
    assert guess([0.1 + 0.2, 0.3, 0.3], [1.0, 0, 1], k=1) == (1, True)
    assert guess([2.0, 2, 5], [10.0, 20, 90], k=1, classifying=False) == (15, True)
    assert guess([1.0, 2, 3], [0.0, 1, 1], k=3) == (1, False)


def run_script(comparison, score, folder, monkeypatch, capsys):
    (folder / ROWS_FILE).write_bytes(to_csv(compared_rows(comparison.data)))
    (folder / "reproduce.py").write_text(script(comparison, score))
    monkeypatch.chdir(folder)
    runpy.run_path("reproduce.py")
    return float(capsys.readouterr().out.split(":")[1])


@pytest.mark.parametrize("name", TABLES)
def test_the_script_reproduces_every_setting(name, comparisons, tmp_path, monkeypatch, capsys):
    comparison = comparisons[name]
    for score in comparison.ranking:
        assert run_script(comparison, score, tmp_path, monkeypatch, capsys) == pytest.approx(
            score.mean, rel=1e-9
        )


def test_without_ties_the_script_is_plain_scikit_learn(comparisons):
    wine = comparisons["wine"]
    untied = next(score for score in wine.scores if not score.ties)
    assert "KNeighborsClassifier(" in script(wine, untied)


def test_a_large_table_is_compared_on_a_stratified_sample(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(validation, "MAX_ROWS", 100)
    monkeypatch.setattr(validation, "_BLOCK_PAIRS", 500)
    name = "'); import os #"
    frame = pd.DataFrame(
        {name: np.random.default_rng(0).normal(size=1010), "y": ["=a"] * 900 + ["b"] * 100 + [None] * 10}
    )
    comparison = compare(prepared(frame, "y"))
    assert comparison.labelled == 1000
    assert np.bincount(comparison.data.y.astype(int)).tolist() == [90, 10]
    best = comparison.scores[0]
    assert "import os" not in script(comparison, best)
    assert run_script(comparison, best, tmp_path, monkeypatch, capsys) == pytest.approx(best.mean)


def test_baselines_agree_with_scikit_learn(comparisons):
    wine, mass = comparisons["wine"], comparisons["penguin mass"]
    folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=3, random_state=0)
    assert wine.baseline == pytest.approx(
        cross_val_score(DummyClassifier(), wine.data.X, wine.data.y, cv=folds)
    )
    folds = RepeatedKFold(n_splits=5, n_repeats=3, random_state=0)
    dummy = DummyRegressor(strategy="median")
    errors = cross_val_score(dummy, mass.data.X, mass.data.y, cv=folds, scoring="neg_mean_absolute_error")
    assert mass.baseline == pytest.approx(-errors)
    assert mass.scores[0].mean == min(score.mean for score in mass.scores)


def test_on_wine_scaling_matters_more_and_the_leaders_are_level(comparisons):
    verdict = judge(comparisons["wine"])
    assert verdict.matters_more == "scaling"
    assert verdict.beats_baseline
    assert verdict.rivals
    assert all(score.setting.scaling != "raw" for score in (verdict.best, *verdict.rivals))
    assert judge(comparisons["iris"]).matters_more != "scaling"


def test_noise_does_not_beat_the_baseline():
    random = np.random.default_rng(0)
    frame = pd.DataFrame(random.normal(size=(80, 4))).add_prefix("x").assign(y=random.choice(["a", "b"], 80))
    verdict = judge(compare(prepared(frame, "y")))
    assert not verdict.beats_baseline
    assert verdict.matters_more == "neither"


def test_the_corrected_t_test_by_hand():
    # Variance 2.5, times 1/5 + 1/4, and t = 2.776 at 4 degrees of freedom: a mean above 2.945 is a lead.
    wobble = np.array([-2.0, -1, 0, 1, 2])
    assert is_a_lead(wobble + 2.95, folds=5)
    assert not is_a_lead(wobble + 2.94, folds=5)
    assert not is_a_lead(np.zeros(5), folds=5)


def test_a_zero_vector_drops_only_cosine(comparisons):
    assert comparisons["yes/no"].undefined == (Setting("cosine", "raw"),)


def test_small_classes_get_fewer_folds_and_progress_runs_to_the_end():
    frame = pd.DataFrame({"x": np.arange(10) ** 2, "y": list("aaabbbcccd")})
    shares = []
    comparison = compare(prepared(frame, "y"), shares.append)
    assert (comparison.folds, comparison.rare_classes) == (3, ("d",))
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)


@pytest.mark.parametrize(
    ("columns", "kinds", "message"),
    [
        ({"y": list("ab")}, {}, "No column"),
        ({"x": [1, 2], "y": list("ab")}, {"x": "number"}, "Only 2 rows"),
        ({"x": range(10), "y": ["a"] * 10}, {"x": "number"}, "same label"),
        ({"x": range(10), "y": list("abcdefghij")}, {"x": "number"}, "class of its own"),
        ({"x": range(101), "y": range(101)}, {"x": "number"}, "101 classes"),
        ({"x": list("abc"), "y": list("abc")}, {"x": "yes_no"}, "3 different values"),
        ({"x": list("abc"), "y": list("abc")}, {"x": "number"}, "not made of numbers"),
        ({"x": [1e200, 1], "y": list("ab")}, {"x": "number"}, "beyond"),
        ({"x": [np.nan, 1], "y": list("ab")}, {"x": "number"}, "two rows"),
    ],
)
def test_refusals(columns, kinds, message):
    with pytest.raises(InputError, match=message):
        compare(prepare(pd.DataFrame(columns), kinds | {"y": "category"}, "y"))


def test_neighbours_and_their_reasons_by_hand():
    data = numbers(x=[0, 3, 0, 10, 0], y=[0, 3, 5, 0, -5])
    straight = find_neighbours(data, Space(data, RAW), row=0, count=1)
    assert (straight.rows.tolist(), straight.shares.tolist(), straight.also_tied) == ([1], [[0.5, 0.5]], 0)
    # The average row is 109/4 away in x² and 59/4 in y²; the neighbour is 9 in each.
    assert straight.pull == pytest.approx([18.25 / 24, 5.75 / 24])
    blocks = find_neighbours(data, Space(data, Setting("manhattan", "raw")), row=0, count=1)
    assert (blocks.rows.tolist(), blocks.distances.tolist(), blocks.also_tied) == ([2], [5], 1)


@pytest.mark.parametrize("name", ["penguins", "yes/no"])
def test_the_features_parts_add_up_to_the_distance(name):
    data = TABLES[name]()
    data = data.take(np.flatnonzero(np.nansum(data.X, axis=1)))  # cosine has no zero vectors
    for setting in settings(data):
        space = Space(data, setting)
        points = space.embed(data.X)
        power = 2 if setting.distance == "euclidean" else 1
        expected = space.between(points[:1], points)[0] ** power
        assert space.terms(points[0], points).sum(axis=1) == pytest.approx(expected, rel=1e-9, abs=1e-12)


def test_the_euclidean_map_is_pca():
    data = TABLES["iris"]()
    drawn = flat_map(data, Space(data, RAW), np.arange(150))
    expected = PCA(2).fit_transform(data.X)
    assert np.abs(drawn.points) == pytest.approx(np.abs(expected), abs=1e-9)
    assert drawn.agreement == pytest.approx(np.corrcoef(pdist(data.X), pdist(expected))[0, 1])


@pytest.mark.parametrize("x", [[1.0, 1, 1], [0.0, 3], [0.0, 1, 5]])
def test_a_map_of_a_point_or_a_line_keeps_its_distances(x):
    data = numbers(x=x)
    assert pdist(flat_map(data, Space(data, RAW), np.arange(len(x))).points) == pytest.approx(pdist(data.X))


def test_neighbours_map_and_matrix_of_a_long_table_stay_small():
    data = numbers(**{f"x{at}": np.random.default_rng(at).normal(size=50_000) for at in range(20)})
    space = Space(data, Setting("manhattan", "zscore"))
    tracemalloc.start()
    find_neighbours(data, space, row=7, count=5)
    flat_map(data, space, data.stratified(1000))
    distance_matrix(data, space, data.stratified(1000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 60 * 2**20
