"""Probability distributions on arrays: `StudentT(df).probability(t, lower_tail=False)`."""
