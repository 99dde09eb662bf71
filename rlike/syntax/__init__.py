"""R text to a tree, and back."""
