"""Generalized linear models, fitted by iteratively reweighted least squares."""
