"""Strings and patterns."""
