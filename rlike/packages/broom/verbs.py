"""The three generics, and what their methods share."""

from collections.abc import Mapping
from typing import Any

from rlike.conditions import UnsupportedError
from rlike.packages.tibble.make import make_tibble
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import class_names
from rlike.runtime.registry import builtin
from rlike.values.make import wrap
from rlike.values.vector import NULL, Value, Vector


def tibble_of(columns: Mapping[str, Any]) -> Vector:
    """A tibble of the columns that are there: None or NULL leaves one out."""
    values = {name: wrap(column) for name, column in columns.items()}
    return make_tibble({name: value for name, value in values.items() if value is not NULL})


def no_method(verb: str, x: Value) -> UnsupportedError:
    classes = "/".join(class_names(x))
    return UnsupportedError(f"No `{verb}()` method for objects of class <{classes}>.")


@builtin("tidy", package="broom", generic=True, export=True)
def tidy(x: Value, *dots: Promise) -> Value:
    """A model's coefficients, or a test's results, as a table with one row for each.

    >>> from rlike.datasets import cars
    >>> tidy(lm("dist ~ speed", data=cars), conf_int=True)
    # A tibble: 2 × 7
      term        estimate std.error statistic  p.value conf.low conf.high
      <chr>          <dbl>     <dbl>     <dbl>    <dbl>    <dbl>     <dbl>
    1 (Intercept)   -17.6      6.76      -2.60 1.23e- 2   -31.2      -3.99
    2 speed           3.93     0.416      9.46 1.49e-12     3.10      4.77
    """
    if x is NULL:
        return make_tibble(())
    if not isinstance(x, Vector) or x.is_list or x.classes or dots:
        raise no_method("tidy", x)
    return tibble_of({"names": x.names_vector, "x": x if x.dim else x.bare()})


@builtin("glance", package="broom", generic=True, export=True)
def glance(x: Value, *dots: Promise) -> Value:
    """A model's measures of fit, as a table of one row.

    >>> from rlike.datasets import cars
    >>> glance(lm("dist ~ speed", data=cars))["r.squared"].round(3).tolist()
    [0.651]
    """
    raise no_method("glance", x)


@builtin("augment", package="broom", generic=True, export=True)
def augment(x: Value, *dots: Promise) -> Value:
    """A model's data, or new data, with the fitted values and diagnostics of each row.

    >>> from rlike.datasets import cars
    >>> augment(lm("dist ~ speed", data=cars), newdata={"speed": [10.5]}, interval="confidence")
    # A tibble: 1 × 4
      speed .fitted .lower .upper
      <dbl>   <dbl>  <dbl>  <dbl>
    1  10.5    23.7   17.7   29.7
    """
    raise no_method("augment", x)
