"""broom: models and tests as tibbles."""
