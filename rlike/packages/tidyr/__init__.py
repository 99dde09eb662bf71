"""tidyr: reshaping, nesting and completing data frames."""
