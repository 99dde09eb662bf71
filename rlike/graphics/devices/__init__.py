"""Pages, and where they go: matplotlib, the notebook, a window or a file."""
