"""What every plot is made of: coordinates, axes, colours, labels and marks."""
