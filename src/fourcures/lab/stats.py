"""Estimates with 95% intervals that stay honest for few games and for rates near 0 or 1."""

import math
from collections.abc import Iterable
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    @property
    def differs_from_zero(self) -> bool:
        return self.low > 0 or self.high < 0


class Score(NamedTuple):
    wins: int
    games: int


def win_rate(wins: int, games: int) -> Estimate:
    """Wilson's score interval."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    low = 0.0 if wins == 0 else centre - margin
    high = 1.0 if wins == games else centre + margin
    return Estimate(wins / games, low, high)


def games_needed(wins: int, games: int, precision: float) -> int:
    """Roughly how many games in all bring the interval's half-width down to `precision`."""
    rate = (wins + 2) / (games + 4)
    return math.ceil(_Z**2 * rate * (1 - rate) / precision**2)


def paired_difference(only_first: int, only_second: int, pairs: int) -> Estimate:
    """The first win rate less the second, from the seeds that only one of them won.

    This is the Wald interval with one more seed of each kind, after Bonett and Price.
    """
    first, second = (only_first + 1) / (pairs + 2), (only_second + 1) / (pairs + 2)
    margin = _Z * math.sqrt((first + second - (first - second) ** 2) / (pairs + 2))
    return _difference((only_first - only_second) / pairs, first - second, margin)


def stratified_difference(strata: Iterable[tuple[Score, Score]]) -> Estimate | None:
    """The first win rate less the second, compared within each stratum and then averaged.

    The weights are Mantel and Haenszel's. Each group gets one more win and loss for its variance.
    """
    total = value = variance = 0.0
    for first, second in strata:
        if first.games and second.games:
            weight = first.games * second.games / (first.games + second.games)
            total += weight
            value += weight * (first.wins / first.games - second.wins / second.games)
            variance += weight**2 * (_variance(first) + _variance(second))
    if not total:
        return None
    return _difference(value / total, value / total, _Z * math.sqrt(variance) / total)


def _variance(score: Score) -> float:
    rate = (score.wins + 1) / (score.games + 2)
    return rate * (1 - rate) / (score.games + 2)


def _difference(value: float, centre: float, margin: float) -> Estimate:
    return Estimate(
        value, max(-1.0, min(value, centre - margin)), min(1.0, max(value, centre + margin))
    )
