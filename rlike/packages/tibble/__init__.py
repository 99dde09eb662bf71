"""tibble, and the printing that it takes from pillar."""
