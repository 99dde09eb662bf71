"""The distributions of a response: their variances, deviances, likelihoods and starting means."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import special

from rlike.conditions import RError, warning
from rlike.models.glm.links import are_positive
from rlike.values.coerce import as_floats
from rlike.values.vector import Floats, Vector


class Response(NamedTuple):
    y: Floats
    weights: Floats  # the prior weights, which for a binomial count the trials too
    trials: Floats | None = None  # given only by `cbind(successes, failures)`


def _y_log_ratio(y: Floats, mu: Floats) -> Floats:
    """y log(y / mu), which is 0 where y is."""
    return y * np.log(y / mu + (y == 0))


def _are_whole(values: Floats, slack: float) -> bool:
    return bool((abs(values - values.round()) <= slack).all())


class Distribution:
    # Whether the dispersion is estimated; if not, it is 1.
    has_dispersion = True

    def response(self, given: Vector, weights: Floats) -> Response:
        """Check and read the left side of the formula."""
        if len(given) != len(weights):
            raise RError("the response has several columns", "Only a binomial one may have two.")
        if not given.is_number or given.inherits("factor"):
            raise RError(
                "the response must be numeric for this family",
                "For a factor with two levels, use family = binomial.",
            )
        self.check(given.data)
        return Response(given.data, weights)

    def check(self, y: Floats) -> None:
        pass

    def warn_of_fractions(self, response: Response) -> None:
        """Where the likelihood is that of counts."""

    def first_means(self, response: Response) -> Floats:
        return response.y

    def variance(self, mu: Floats) -> Floats:
        raise NotImplementedError

    def unit_deviances(self, y: Floats, mu: Floats) -> Floats:
        raise NotImplementedError

    def log_likelihood(self, response: Response, mu: Floats, deviance: float) -> float:
        raise NotImplementedError

    def allows(self, mu: Floats) -> bool:
        return are_positive(mu)

    def warn_of_extremes(self, mu: Floats, margin: float) -> None:
        """Where a mean at its bound shows that an estimate is infinite."""


class Gaussian(Distribution):
    def variance(self, mu: Floats) -> Floats:
        return np.ones(len(mu))

    def unit_deviances(self, y: Floats, mu: Floats) -> Floats:
        return (y - mu) ** 2

    def log_likelihood(self, response: Response, mu: Floats, deviance: float) -> float:
        count = len(mu)
        weighting = np.log(response.weights).sum()
        return -0.5 * (count * (np.log(2 * math.pi * deviance / count) + 1) - weighting)

    def allows(self, mu: Floats) -> bool:
        return True


class Binomial(Distribution):
    has_dispersion = False

    def response(self, given: Vector, weights: Floats) -> Response:
        if given.type == "character":
            raise RError("y values must be 0 <= y <= 1", "The response is text: make it a factor.")
        if len(given) == 2 * len(weights):
            successes, failures = as_floats(given).reshape(2, -1)
            if min(successes.min(), failures.min()) < 0:
                raise RError("negative counts in a binomial response", "Give cbind(yes, no).")
            trials = successes + failures
            return Response(np.where(trials == 0, 0, successes / trials), weights * trials, trials)
        if len(given) != len(weights):
            raise RError(
                "for the 'binomial' family, y must be a vector of 0 and 1's\n"
                "or a 2 column matrix where col 1 is no. successes and col 2 is no. failures"
            )
        y = np.where(weights == 0, 0.0, given.data != 1 if given.inherits("factor") else given.data)
        if y.min() < 0 or y.max() > 1:
            raise RError("y values must be 0 <= y <= 1", "For counts, write cbind(yes, no) ~ x.")
        return Response(y, weights)

    def warn_of_fractions(self, response: Response) -> None:
        y, weights, trials = response
        if trials is None and not _are_whole(y * weights, 1e-3):
            warning("non-integer #successes in a binomial glm!")
        if trials is not None and not _are_whole(np.append(trials, y * trials), 1e-3):
            warning("non-integer counts in a binomial glm!")

    def first_means(self, response: Response) -> Floats:
        trials = response.weights if response.trials is None else response.trials
        return (trials * response.y + 0.5) / (trials + 1)

    def variance(self, mu: Floats) -> Floats:
        return mu * (1 - mu)

    def unit_deviances(self, y: Floats, mu: Floats) -> Floats:
        return 2 * (_y_log_ratio(y, mu) + _y_log_ratio(1 - y, 1 - mu))

    def log_likelihood(self, response: Response, mu: Floats, deviance: float) -> float:
        y, weights, trials = response
        trials = trials if trials is not None and trials.max() > 1 else weights
        yes, no = (trials * y).round(), trials.round() - (trials * y).round()
        logs = yes * np.log(mu) + no * np.log1p(-mu)
        if trials.max() > 1:
            logs -= np.log1p(yes + no) + special.betaln(yes + 1, no + 1)
        return float(np.where(trials > 0, weights / trials, 0) @ logs)

    def allows(self, mu: Floats) -> bool:
        return bool(mu.min() > 0 and mu.max() < 1)

    def warn_of_extremes(self, mu: Floats, margin: float) -> None:
        if mu.min() < margin or mu.max() > 1 - margin:
            warning("glm.fit: fitted probabilities numerically 0 or 1 occurred")


class Poisson(Distribution):
    has_dispersion = False

    def check(self, y: Floats) -> None:
        if y.min() < 0:
            raise RError("negative values not allowed for the 'Poisson' family")

    def warn_of_fractions(self, response: Response) -> None:
        y = response.y
        if not _are_whole(y, 1e-7):
            warning(f"non-integer x = {y[abs(y - y.round()) > 1e-7][0]:f}")

    def first_means(self, response: Response) -> Floats:
        return response.y + 0.1

    def variance(self, mu: Floats) -> Floats:
        return mu

    def unit_deviances(self, y: Floats, mu: Floats) -> Floats:
        return 2 * (_y_log_ratio(y, mu) - (y - mu))

    def log_likelihood(self, response: Response, mu: Floats, deviance: float) -> float:
        y = response.y
        if not _are_whole(y, 1e-7):
            return -math.inf
        return response.weights @ (y * np.log(mu) - mu - special.gammaln(y + 1))

    def warn_of_extremes(self, mu: Floats, margin: float) -> None:
        if mu.min() < margin:
            warning("glm.fit: fitted rates numerically 0 occurred")


@dataclass
class NegativeBinomial(Distribution):
    """With a known `theta`. The variance is mu + mu² / theta."""

    theta: float
    has_dispersion = False

    def check(self, y: Floats) -> None:
        if y.min() < 0:
            raise RError("negative values not allowed for the negative binomial family")

    def first_means(self, response: Response) -> Floats:
        return response.y + (response.y == 0) / 6

    def variance(self, mu: Floats) -> Floats:
        return mu + mu * mu / self.theta

    def unit_deviances(self, y: Floats, mu: Floats) -> Floats:
        shifted = y + self.theta
        return 2 * (
            y * np.log(np.maximum(y, 1) / mu) - shifted * np.log(shifted / (mu + self.theta))
        )

    def log_likelihood(self, response: Response, mu: Floats, deviance: float) -> float:
        y, theta = response.y, self.theta
        ways = special.gammaln(theta + y) - special.gammaln(theta) - special.gammaln(y + 1)
        powers = theta * np.log(theta) + y * np.log(mu) - (theta + y) * np.log(theta + mu)
        return response.weights @ (ways + powers)


class Gamma(Distribution):
    def check(self, y: Floats) -> None:
        if y.min() <= 0:
            raise RError("non-positive values not allowed for the 'Gamma' family")

    def variance(self, mu: Floats) -> Floats:
        return mu * mu

    def unit_deviances(self, y: Floats, mu: Floats) -> Floats:
        return -2 * (np.log(y / mu) - (y - mu) / mu)

    def log_likelihood(self, response: Response, mu: Floats, deviance: float) -> float:
        y, weights, _ = response
        shape = weights.sum() / deviance
        scaled = shape * y / mu
        return weights @ (shape * np.log(scaled) - scaled - np.log(y) - special.gammaln(shape))


class InverseGaussian(Distribution):
    def check(self, y: Floats) -> None:
        if y.min() <= 0:
            raise RError("positive values only are allowed for the 'inverse.gaussian' family")

    def variance(self, mu: Floats) -> Floats:
        return mu**3

    def unit_deviances(self, y: Floats, mu: Floats) -> Floats:
        return (y - mu) ** 2 / (y * mu * mu)

    def log_likelihood(self, response: Response, mu: Floats, deviance: float) -> float:
        y, weights, _ = response
        count = weights.sum()
        return -0.5 * (
            count * (np.log(2 * math.pi * deviance / count) + 1) + 3 * weights @ np.log(y)
        )

    def allows(self, mu: Floats) -> bool:
        return True


class _VarianceOnly(Distribution):
    """For `quasi`, which takes any response and starts just inside the bounds of the mean."""

    def check(self, y: Floats) -> None:
        pass

    def first_means(self, response: Response) -> Floats:
        return response.y + 0.1 * (response.y == 0)

    def allows(self, mu: Floats) -> bool:
        return are_positive(mu)


class Proportional(Binomial):
    def first_means(self, response: Response) -> Floats:
        return response.y.clip(0.001, 0.999)


class LinearVariance(_VarianceOnly, Poisson):
    pass


class QuadraticVariance(_VarianceOnly, Gamma):
    def unit_deviances(self, y: Floats, mu: Floats) -> Floats:
        return np.maximum(-2 * (np.log((y + (y == 0)) / mu) - (y - mu) / mu), 0)


class CubicVariance(_VarianceOnly, InverseGaussian):
    pass
