"""dplyr: the verbs on data frames, and the vector functions used inside them."""
