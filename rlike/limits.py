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

MAX_PANELS = 2_500
"""Figures on one page of plots."""

MAX_PIXELS = 100_000_000
"""Pixels in one image."""

MAX_COLORS = 1_000_000
"""Colours in one palette."""

MAX_STEM_SCALE = 1_000
"""The `scale` of a stem-and-leaf display."""

MAX_CONTOUR_LEVELS = 1_000
"""Levels that `contour` is asked to choose."""

MAX_EXACT_DURBIN_WATSON_ROWS = 3_000
"""Rows for which `dwtest` finds the eigenvalues that an exact p-value needs."""

MAX_PARTIAL_TABLES = 20_000_000
"""Partly filled tables that Fisher's exact test holds at one time."""

MAX_SIMULATED_CELLS = 50_000_000
"""Cells in all the tables that a simulated p-value draws."""

MAX_LOESS_CELLS = 200_000_000
"""Rows of a loess fit times the points at which standard errors are asked for."""
