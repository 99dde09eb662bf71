"""Plots of fitted models, and of their comparison."""
