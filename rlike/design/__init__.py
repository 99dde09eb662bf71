"""From a formula to a model matrix. Only this package imports formulaic."""
