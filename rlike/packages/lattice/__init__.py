"""lattice: conditioned plots, drawn with base graphics."""
