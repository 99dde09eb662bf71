"""Running R code: environments, the evaluator, argument matching, dispatch and the registry."""
