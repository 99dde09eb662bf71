"""readxl: Excel workbooks."""
