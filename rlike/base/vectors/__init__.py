"""Making, searching and computing on vectors, factors and lists."""
