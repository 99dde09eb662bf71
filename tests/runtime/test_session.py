"""What a run borrows from the Python process, it gives back."""

import gc
import sys

import numpy as np
import pytest

from rlike import r
from rlike.conditions import RError


def process_settings():
    return gc.get_threshold(), sys.getrecursionlimit(), np.geterr()


@pytest.mark.parametrize("threshold", [0, 700, 10**6])
def test_a_failed_run_leaves_pythons_settings_as_they_were(threshold):
    usual = gc.get_threshold()
    gc.set_threshold(threshold)
    try:
        before = process_settings()
        with pytest.raises(RError):
            r("stop('no')")
        assert process_settings() == before
    finally:
        gc.set_threshold(*usual)
