"""Estimates that are made to be looked at, with their plots."""
