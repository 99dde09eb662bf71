"""The boot package: resampling, and its confidence intervals (Davison and Hinkley 1997)."""
