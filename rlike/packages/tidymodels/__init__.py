"""tidymodels for linear and logistic regression: parsnip, recipes, workflows and the rest."""
