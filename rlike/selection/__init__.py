"""Choosing a model, and checking it by resampling."""
