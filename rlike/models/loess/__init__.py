"""Local regression, by the `dloess` code of Cleveland, Grosse and Shyu that scikit-misc wraps."""
