"""Every limit past which rlike refuses a job at once. docs/limits.md lists them for users."""

# R code

MAX_NESTING = 200
"""Brackets and operators open at one time in R code."""

MAX_CALL_DEPTH = 1_600
"""R functions running at one time."""

LARGEST_INTEGER = 2_147_483_647
"""The size of an integer, as in R; a double holds larger numbers."""

MAX_VECTOR_LENGTH = 500_000_000
"""Elements in one vector: 4 GB of numbers."""

MAX_TABLE_CELLS = 100_000_000
"""Cells in a table of counts or of groups."""

MAX_FIELD_WIDTH = 1_000_000
"""Characters in the width of a formatted field."""

MAX_SILENT_SECONDS = 60
"""Seconds to wait for a server that has gone silent."""

# Models

MAX_TERMS = 5_000
"""Terms that one formula expands to."""

MAX_DESIGN_COLUMNS = 5_000
"""Columns of a design matrix."""

MAX_SMOOTHING_KNOTS = 2_000
"""Knots of a `smooth.spline`."""

MAX_LOWESS_ITERATIONS = 1_000
"""The `iter` of `lowess`."""

MAX_LOESS_CELLS = 200_000_000
"""Rows of a loess fit times the points at which standard errors are asked for."""

# Selection and resampling

MAX_SEARCH_COLUMNS = 60
"""Columns among which an exhaustive `regsubsets` finds subsets of any size."""

MAX_ENUMERATED_SUBSETS = 3_000_000
"""Subsets that an exhaustive `regsubsets` extends, past that many columns or with few rows."""

MAX_SUBSETS_OF_EACH_SIZE = 10_000
"""The `nbest` of `regsubsets`."""

MAX_RESAMPLED_ROWS = 20_000_000_000
"""Rows drawn by one bootstrap or permutation test: B times the number of rows."""

MAX_DRAWS = 100_000_000
"""Coefficients that one bootstrap keeps: B times the number of columns."""

# Tests and distributions

MAX_EXACT_DURBIN_WATSON_ROWS = 3_000
"""Rows for which `dwtest` finds the eigenvalues that an exact p-value needs."""

MAX_DURBIN_WATSON_ITERATIONS = 10_000
"""The `iterations` of `dwtest`."""

MAX_EXACT_KS_OBSERVATIONS = 10_000
"""Observations for an exact p-value in `ks.test`."""

MAX_EXACT_RANK_PAIRS = 100_000
"""Pairs of observations for an exact p-value in a rank test."""

MAX_PARTIAL_TABLES = 20_000_000
"""Partly filled tables that Fisher's exact test holds at one time."""

MAX_SIMULATED_CELLS = 50_000_000
"""Cells in all the tables that a simulated p-value draws."""

MAX_NONCENTRALITY = 1_000_000
"""The `ncp` of a noncentral distribution."""

# Plots

MAX_PANELS = 2_500
"""Figures on one page of plots."""

MAX_PAGE_INCHES = 1_000
"""Inches along a side of a page."""

MAX_PIXELS = 100_000_000
"""Pixels in one image."""

MAX_COLORS = 1_000_000
"""Colours in one palette."""

MAX_STEM_SCALE = 1_000
"""The `scale` of a stem-and-leaf display."""

MAX_CONTOUR_LEVELS = 1_000
"""Levels that `contour` is asked to choose."""
