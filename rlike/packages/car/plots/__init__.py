"""car's plots, drawn with rlike's base graphics."""
