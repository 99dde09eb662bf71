"""R's regression workflow for Python and Jupyter."""
