"""Add-on R packages, a module or folder for each."""
