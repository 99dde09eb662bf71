"""readr: reading and writing delimited text as tibbles."""
