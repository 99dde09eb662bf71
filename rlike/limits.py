"""Every limit past which rlike refuses a job at once."""

MAX_NESTING = 200
"""Brackets and operators open at one time in R code."""

MAX_CALL_DEPTH = 1_600
"""R functions running at one time."""

MAX_VECTOR_LENGTH = 500_000_000
"""Elements in one vector: 4 GB of numbers."""

MAX_TERMS = 5_000
"""Terms that one formula expands to."""

MAX_DESIGN_COLUMNS = 5_000
"""Columns of a design matrix."""

MAX_RESAMPLED_ROWS = 20_000_000_000
"""Rows drawn by one bootstrap or permutation test: B times the number of rows."""

MAX_DRAWS = 100_000_000
"""Coefficients that one bootstrap keeps: B times the number of columns."""
