"""Dates, date-times and the differences between them."""
