"""ggplot2. R code builds a description of a plot; the `_` modules hand it to plotnine."""
