"""Python values to R's and back, their display, and the text of a Python call."""
