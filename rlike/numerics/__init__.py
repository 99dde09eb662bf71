"""Arrays in, arrays out: the numerical methods, with no knowledge of R values."""
