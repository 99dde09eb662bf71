"""Tidy evaluation: injection with `!!` and `{{`, the data mask, and `~ .x` lambdas."""
