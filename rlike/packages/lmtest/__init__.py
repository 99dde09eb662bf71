"""lmtest: tests of a regression's assumptions, and of its coefficients."""
