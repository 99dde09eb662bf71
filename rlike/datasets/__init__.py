"""The data sets, with their types and credits."""
