"""Family objects: a distribution and a link, with the functions that R code can take from them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.models.glm import distributions
from rlike.models.glm.distributions import Distribution, Response
from rlike.models.glm.links import LINKS, Link, Power, link_named
from rlike.runtime.console import write_lines
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Function, Promise, missing_argument
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.runtime.session import Dispatch
from rlike.syntax.nodes import Call, Node, Verbatim
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import text_in
from rlike.values.make import doubles, named_list, wrap
from rlike.values.record import Record
from rlike.values.vector import NA, Floats, Value, Vector


class _Exposed(Function):
    """A function of arrays, as R code sees it. Its result keeps its first argument's shape."""

    def __init__(self, function: Callable[..., Any], *parameters: str) -> None:
        self.function, self.parameters = function, parameters

    def as_code(self) -> Node:
        return Verbatim(f"function ({', '.join(self.parameters)}) <built in>")

    def apply(
        self, args: list[Promise], call: Call, env: Environment, dispatch: Dispatch | None = None
    ) -> Value:
        values = []
        for name, at in zip(self.parameters, self.match(args).positions, strict=True):
            if at is None:
                raise missing_argument(name)
            values.append(args[at].force())
        arrays = list(map(as_floats, values))
        longest = max(map(len, arrays))
        result = self.function(*(np.resize(array, longest) for array in arrays))
        if not isinstance(result, np.ndarray):
            return wrap(result)
        return Vector("double", result, values[0].attrs if len(values[0]) == longest else {})


class _WrittenLink(Link):
    """A list of R functions, of class "link-glm"."""

    def __init__(self, parts: Vector) -> None:
        self.parts, self.name = parts, text_in(parts, "name")

    def _call(self, name: str, values: Floats) -> Floats:
        if not isinstance(function := self.parts.get(name), Function):
            raise ArgumentError(f"the link has no function '{name}'")
        return as_floats(function(doubles(values)))

    def eta(self, mu: Floats) -> Floats:
        return self._call("linkfun", mu)

    def mu(self, eta: Floats) -> Floats:
        return self._call("linkinv", eta)

    def slope(self, eta: Floats) -> Floats:
        return self._call("mu.eta", eta)

    def allows(self, eta: Floats) -> bool:
        return bool(self._call("valideta", eta).all())


@dataclass(eq=False, repr=False)
class Family(Record):
    """A quasi family has its distribution's variance, but no likelihood and a free dispersion."""

    name: str
    distribution: Distribution
    link: Link
    is_quasi: bool = False

    description = "a family"
    r_class = ("family",)

    @property
    def has_dispersion(self) -> bool:
        return self.is_quasi or self.distribution.has_dispersion

    @property
    def usual_test(self) -> str:
        return "F" if self.has_dispersion else "Chisq"

    def deviances(self, y: Floats, mu: Floats, weights: Floats) -> Floats:
        return weights * self.distribution.unit_deviances(y, mu)

    def aic(self, response: Response, mu: Floats, deviance: float) -> float:
        """Without the charge for the coefficients."""
        if self.is_quasi:
            return NA
        log_likelihood = self.distribution.log_likelihood(response, mu, deviance)
        return 2 * (self.distribution.has_dispersion - log_likelihood)

    def _aic_of_arrays(self, y: Floats, n: Floats, mu: Floats, wt: Floats, dev: Floats) -> float:
        return self.aic(Response(y, wt, n), mu, dev[0])

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "family": lambda f: f.name,
        "link": lambda f: f.link.name,
        "linkfun": lambda f: _Exposed(f.link.eta, "mu"),
        "linkinv": lambda f: _Exposed(f.link.mu, "eta"),
        "variance": lambda f: _Exposed(f.distribution.variance, "mu"),
        "dev.resids": lambda f: _Exposed(f.deviances, "y", "mu", "wt"),
        "aic": lambda f: _Exposed(f._aic_of_arrays, "y", "n", "mu", "wt", "dev"),
        "mu.eta": lambda f: _Exposed(f.link.slope, "eta"),
        "validmu": lambda f: _Exposed(f.distribution.allows, "mu"),
        "valideta": lambda f: _Exposed(f.link.allows, "eta"),
        "dispersion": lambda f: NA if f.has_dispersion else 1.0,
    }


def read_link(argument: Promise | None, usual: str) -> Link:
    """A link's name needs no quotes."""
    if argument is None:
        return LINKS[usual]
    if argument.text in LINKS:
        return LINKS[argument.text]
    value = argument.force()
    if isinstance(value, Vector) and value.inherits("link-glm"):
        return _WrittenLink(value)
    if value.type != "character" or len(value) != 1:
        raise ArgumentError(f'link "{argument.text}" not available for this family')
    return link_named(as_strings(value)[0])


def _family_argument(argument: Promise, _: str) -> Family:
    value = argument.as_code().force()
    if value.type == "character" and len(value) == 1:
        value = find_function(as_strings(value)[0], argument.env)
    if isinstance(value, Function):
        value = value()
    if not isinstance(value, Family):
        raise RError(
            "'family' not recognized", "The family comes second: glm(y ~ x, binomial, data = d)."
        )
    return value


FamilyLike = Annotated[Family, _family_argument]
"""The annotation of a parameter that takes a family, its function or its name."""

GAUSSIAN = Family("gaussian", distributions.Gaussian(), LINKS["identity"])


def _register(name: str, distribution: Distribution, usual: str) -> None:
    def family(link: Promise | None = None) -> Family:
        return Family(name, distribution, read_link(link, usual), name.startswith("quasi"))

    family.__doc__ = f"""The {name} family, for `glm`. Its usual link is "{usual}".

    >>> {name.replace(".", "_")}(link="log").link
    'log'
    """
    builtin(name, export=True)(family)


_register("binomial", distributions.Binomial(), "logit")
_register("quasibinomial", distributions.Binomial(), "logit")
_register("poisson", distributions.Poisson(), "log")
_register("quasipoisson", distributions.Poisson(), "log")
_register("gaussian", distributions.Gaussian(), "identity")
_register("Gamma", distributions.Gamma(), "inverse")
_register("inverse.gaussian", distributions.InverseGaussian(), "1/mu^2")


_VARIANCES = {
    "constant": distributions.Gaussian(),
    "mu(1-mu)": distributions.Proportional(),
    "mu": distributions.LinearVariance(),
    "mu^2": distributions.QuadraticVariance(),
    "mu^3": distributions.CubicVariance(),
}


@dataclass(eq=False, repr=False)
class _Quasi(Family):
    variance_name: str = "constant"

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        **Family.components,
        "varfun": lambda f: f.variance_name,
    }


@builtin("quasi", export=True)
def quasi(link: Promise | None = None, variance: Promise | None = None) -> Family:
    """A family with only a link and a variance: "constant", "mu(1-mu)", "mu", "mu^2" or "mu^3".

    >>> quasi(link="log", variance="mu^2").varfun
    'mu^2'
    """
    name = variance.text.replace(" ", "") if variance else "constant"
    if variance and name not in _VARIANCES:
        given = variance.force()
        name = as_strings(given)[0] if given.type == "character" and len(given) == 1 else name
    if name not in _VARIANCES:
        choices = ", ".join(f'"{known}"' for known in _VARIANCES)
        raise ArgumentError(f"'variance' \"{name}\" is invalid: possible values are {choices}")
    return _Quasi("quasi", _VARIANCES[name], read_link(link, "identity"), True, name)


@builtin("print.family", visible=False)
def print_family(x: Family) -> Value:
    write_lines(["", f"Family: {x.name} ", f"Link function: {x.link.name} ", ""])
    return x


def _link_list(link: Link) -> Vector:
    parts = {
        "linkfun": _Exposed(link.eta, "mu"),
        "linkinv": _Exposed(link.mu, "eta"),
        "mu.eta": _Exposed(link.slope, "eta"),
        "valideta": _Exposed(link.allows, "eta"),
        "name": link.name,
    }
    return named_list(parts, "link-glm")


@builtin("make.link")
def make_link(link: str) -> Vector:
    return _link_list(link_named(link))


@builtin("power")
def power(lambda_: float = 1) -> Vector:
    if lambda_ <= 0 or lambda_ == 1:
        return make_link("log" if lambda_ <= 0 else "identity")
    return _link_list(Power(f"mu^{round(lambda_, 3):g}", lambda_))
