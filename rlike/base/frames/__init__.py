"""Making, reshaping and joining data frames."""
