"""Turning R code into Python that is checked against it.

1. `reading` splits a file into prose and statements.
2. `original` runs the R, and keeps each statement's effects and, by `tracing`, its types.
3. `translator` and `rules` write a statement in Python, in the most natural way not yet ruled out.
4. `checking` runs that in a `sandbox`, and rules out ways until the effects are R's.
5. `writing` makes the notebook or script, and `report` says what became of each statement.
"""
