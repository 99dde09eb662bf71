"""Formatting, printing and describing values."""
