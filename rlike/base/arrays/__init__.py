"""Matrices and arrays, and their algebra."""
