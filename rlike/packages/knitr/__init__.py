"""knitr: tables for reports, and chunk options."""
