"""Distributions, descriptive statistics and classical tests."""
