"""MASS: Venables and Ripley's companions to `lm`."""
