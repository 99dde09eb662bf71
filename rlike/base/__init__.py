"""R's everyday functions, a file per topic."""
