"""Finding the subsets of columns that fit best, from the triangle of `[X y]`."""
