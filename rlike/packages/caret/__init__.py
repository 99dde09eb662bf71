"""caret: resampled estimates of how well a regression predicts."""
