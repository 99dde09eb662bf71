"""Measures of how well scores, or predicted classes, tell true classes apart."""

import numpy as np

from rlike.numerics.arrays import Floats


def shares_below(values: Floats, others: Floats) -> Floats:
    """For each value, the share of the others below it. A tie counts half."""
    others = np.sort(others)
    places = np.searchsorted(others, values, "left") + np.searchsorted(others, values, "right")
    return places / (2 * len(others))


def area_under_curve(controls: Floats, cases: Floats) -> float:
    """The share of pairs of a control and a case in which the case has the higher score."""
    return float(shares_below(cases, controls).mean())


def cohens_kappa(counts: Floats) -> float:
    """The agreement beyond chance in a square table of counts."""
    by_chance = counts.sum(axis=0) @ counts.sum(axis=1) / counts.sum()
    return (counts.trace() - by_chance) / (counts.sum() - by_chance)
