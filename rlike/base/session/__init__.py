"""The R session: its packages, options, scripts and console."""
