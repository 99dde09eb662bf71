"""R's base graphics and model plots, on matplotlib."""
