"""The car package: Fox and Weisberg's tests, transformations and diagnostic plots."""
