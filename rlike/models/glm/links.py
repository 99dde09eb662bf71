"""Link functions. Those of a bounded mean keep it just inside its bounds, as R's do."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from rlike.conditions import RError
from rlike.numerics.arrays import EPSILON
from rlike.values.vector import Floats


class Link:
    """Ties the mean, mu, to the linear predictor, eta."""

    name: str

    def eta(self, mu: Floats) -> Floats:
        raise NotImplementedError

    def mu(self, eta: Floats) -> Floats:
        raise NotImplementedError

    def slope(self, eta: Floats) -> Floats:
        """The derivative of mu."""
        raise NotImplementedError

    def allows(self, eta: Floats) -> bool:
        return True


def are_positive(values: Floats) -> bool:
    return bool(((values > 0) & (values < math.inf)).all())


class Logit(Link):
    name = "logit"
    _FLAT_BEYOND = 30

    def eta(self, mu: Floats) -> Floats:
        return np.log(mu / (1 - mu))

    def mu(self, eta: Floats) -> Floats:
        odds = np.exp(eta)
        odds[eta < -self._FLAT_BEYOND] = EPSILON
        odds[eta > self._FLAT_BEYOND] = 1 / EPSILON
        return odds / (1 + odds)

    def slope(self, eta: Floats) -> Floats:
        odds = np.exp(eta)
        slope = odds / (1 + odds) ** 2
        slope[abs(eta) > self._FLAT_BEYOND] = EPSILON
        return slope


class Probit(Link):
    name = "probit"
    _FLAT_BEYOND = -special.ndtri(EPSILON)

    def eta(self, mu: Floats) -> Floats:
        return special.ndtri(mu)

    def mu(self, eta: Floats) -> Floats:
        return special.ndtr(eta.clip(-self._FLAT_BEYOND, self._FLAT_BEYOND))

    def slope(self, eta: Floats) -> Floats:
        return np.maximum(np.exp(-0.5 * eta * eta) / math.sqrt(2 * math.pi), EPSILON)


class Cauchit(Link):
    name = "cauchit"

    def eta(self, mu: Floats) -> Floats:
        return np.tan(math.pi * (mu - 0.5))

    def mu(self, eta: Floats) -> Floats:
        return (np.arctan2(1, -eta) / math.pi).clip(EPSILON, 1 - EPSILON)

    def slope(self, eta: Floats) -> Floats:
        return np.maximum(1 / (math.pi * (1 + eta * eta)), EPSILON)


class ComplementaryLogLog(Link):
    name = "cloglog"

    def eta(self, mu: Floats) -> Floats:
        return np.log(-np.log(1 - mu))

    def mu(self, eta: Floats) -> Floats:
        return (-np.expm1(-np.exp(eta))).clip(EPSILON, 1 - EPSILON)

    def slope(self, eta: Floats) -> Floats:
        return np.maximum(np.exp(eta - np.exp(eta)), EPSILON)


class Identity(Link):
    name = "identity"

    def eta(self, mu: Floats) -> Floats:
        return mu

    def mu(self, eta: Floats) -> Floats:
        return eta

    def slope(self, eta: Floats) -> Floats:
        return np.ones(len(eta))


class Log(Link):
    name = "log"

    def eta(self, mu: Floats) -> Floats:
        return np.log(mu)

    def mu(self, eta: Floats) -> Floats:
        return np.maximum(np.exp(eta), EPSILON)

    slope = mu


@dataclass
class Power(Link):
    name: str
    exponent: float

    def eta(self, mu: Floats) -> Floats:
        return mu**self.exponent

    def mu(self, eta: Floats) -> Floats:
        return eta ** (1 / self.exponent)

    def slope(self, eta: Floats) -> Floats:
        return eta ** (1 / self.exponent - 1) / self.exponent

    def allows(self, eta: Floats) -> bool:
        return are_positive(abs(eta) if self.exponent == -1 else eta)


LINKS = {
    link.name: link
    for link in (
        *(Logit(), Probit(), Cauchit(), ComplementaryLogLog(), Identity(), Log()),
        *(Power("sqrt", 0.5), Power("1/mu^2", -2), Power("inverse", -1)),
    )
}


def link_named(name: str) -> Link:
    if name not in LINKS:
        raise RError(f"‘{name}’ link not recognised", f"The links are: {', '.join(LINKS)}.")
    return LINKS[name]
