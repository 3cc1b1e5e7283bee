import random

import pytest

from fourcures.lab import matching, stats
from fourcures.lab.stats import Score


def test_the_win_rate_has_wilsons_interval():
    assert stats.win_rate(50, 100) == pytest.approx((0.5, 0.40383, 0.59617), abs=1e-5)
    assert stats.win_rate(0, 10) == pytest.approx((0, 0, 0.27753), abs=1e-5)
    assert stats.win_rate(10, 10) == pytest.approx((1, 0.72247, 1), abs=1e-5)


def test_the_paired_interval_covers_the_truth_95_times_in_100():
    chance, covered = random.Random(1), 0
    for _ in range(2000):
        seeds = chance.choices(["first", "second", "same"], [0.15, 0.05, 0.8], k=100)
        estimate = stats.paired_difference(seeds.count("first"), seeds.count("second"), 100)
        covered += estimate.low <= 0.1 <= estimate.high
    assert 0.935 < covered / 2000 < 0.975


def test_strata_keep_team_size_out_of_a_roles_worth():
    # Large teams win more and hold the role more often, yet it changes nothing for either size.
    small, large = (Score(20, 100), Score(80, 400)), (Score(320, 400), Score(80, 100))
    estimate = stats.stratified_difference([small, large])
    assert estimate.value == pytest.approx(0)
    assert not estimate.differs_from_zero
    assert stats.stratified_difference([(Score(5, 10), Score(0, 0))]) is None


@pytest.mark.parametrize("start", [1, 4, 7, 10])
def test_the_search_brackets_the_target_from_anywhere(start):
    tried, crossing = matching.search("epidemics", range(1, 11), start, 0.37, lambda n: 1 - n / 10)
    assert crossing == pytest.approx(6.3)
    assert {6, 7} <= tried.keys()
    assert len(tried) <= 7


def test_the_search_turns_a_supply_the_other_way():
    tried, crossing = matching.search("cubes", range(1, 97), 24, 0.705, lambda n: n / 100)
    assert crossing == pytest.approx(70.5)
    assert len(tried) < 15


@pytest.mark.parametrize(("target", "end"), [(0.95, 1), (0.05, 6)])
def test_a_target_out_of_reach_has_no_crossing(target, end):
    tried, crossing = matching.search("epidemics", range(1, 7), 4, target, lambda n: 1 - n / 10)
    assert crossing is None
    assert end in tried
