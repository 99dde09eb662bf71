"""Contingency tables, and functions applied by group."""
