import subprocess
import sys

import pytest

from rlike import datasets
from rlike.conditions import UnsupportedError
from rlike.datasets.archive import CATALOGUE, read_set
from rlike.values.frame import is_frame, row_count
from tests.conftest import run_r


def test_a_frame_has_rs_types_levels_and_row_names():
    from rlike.datasets import esoph, mtcars, warpbreaks

    assert mtcars.loc["Valiant", "mpg"] == 18.1
    assert list(warpbreaks["tension"].cat.categories) == ["L", "M", "H"]
    assert esoph["agegp"].cat.ordered


def test_each_import_is_a_fresh_copy():
    edited = datasets.cars
    edited.loc[0, "speed"] = -1
    assert datasets.cars.loc[0, "speed"] == 4
    assert run_r("cars$speed[1]")[1] == "[1] 4\n"


def test_a_package_picks_between_sets_of_one_name():
    from rlike.datasets.ISLR2 import Boston

    assert Boston.shape == (506, 13)
    assert datasets.Boston.shape == datasets.MASS.Boston.shape == (506, 14)


def test_dir_lists_python_names():
    assert {"state_x77", "faraway", "gala"} <= set(dir(datasets))
    assert "Khan" not in dir(datasets.ISLR)


def test_a_misspelt_set_names_the_nearest():
    with pytest.raises(AttributeError, match="Did you mean 'mtcars'"):
        _ = datasets.mtcar
    assert "Did you mean 'mtcars'" in run_r("data(mtcar)")[2]


def test_a_set_that_is_left_out_says_so():
    with pytest.raises(UnsupportedError, match="leaves out ISLR's data set 'Khan'"):
        _ = datasets.Khan
    assert "leaves out" in run_r("ISLR2::Fund")[2]
    assert "leaves out" in run_r("data(MplsStops)")[2]


def test_an_unknown_package_is_refused_by_name():
    assert "no data sets from the package ‘alr4’" in run_r('data(UN11, package = "alr4")')[2]


@pytest.mark.parametrize("package", CATALOGUE)
def test_every_set_is_read_and_every_frame_is_rectangular(package):
    sets = [read_set(package, name) for name in CATALOGUE[package].sets]
    for frame in filter(is_frame, sets):
        assert {row_count(column) for column in frame.data} == {row_count(frame)}


def test_starting_reads_no_data():
    code = (
        "from rlike.runtime.registry import load_library; load_library();"
        "from rlike.datasets.archive import read_set; assert not read_set.cache_info().currsize"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
