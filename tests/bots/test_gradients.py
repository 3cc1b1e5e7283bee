"""The training's gradients, against finite differences of the loss."""

import numpy as np
import pytest

from fourcures.bots.native.sheets import UNIT
from fourcures.bots.network import Network, Rows
from fourcures.bots.training.learner import Learner, evened, gradients
from fourcures.bots.training.start import starting_weights

STATES = 6


@pytest.fixture
def problem():
    """Random weights of the trained shapes, a batch, and its targets."""
    chance = np.random.default_rng(0)
    shapes = {name: array.shape for name, array in starting_weights(chance).items()}
    weights = {name: chance.normal(0, 0.5 / size[0] ** 0.5, size) for name, size in shapes.items()}
    sizes = [(4, shapes["color"][0]), (3, shapes["seat"][0]), (shapes["table"][0],)]
    batch = Rows(*(chance.integers(1, UNIT, (STATES, *size), np.uint8) for size in sizes))
    batch.seats[0, 2] = 0  # a game of two
    return weights, batch, chance.random(STATES)


def log_odds(weights, batch):
    colors, seats, table = (part / UNIT for part in batch)
    joint, linear = table @ weights["table"], table @ weights["table_linear"]
    for name, rows in (("color", colors), ("seat", seats)):
        joint += np.maximum(rows @ weights[name], 0).sum(1) @ weights[f"{name}s_out"]
        linear += (rows @ weights[f"{name}_linear"]).sum(1)
    return np.maximum(np.maximum(joint, 0) @ weights["top"], 0) @ weights["out"] + linear


def cross_entropy(weights, batch, targets):
    score = log_odds(weights, batch)
    return np.mean(np.logaddexp(0, score) - targets * score)


def test_every_gradient_matches_finite_differences(problem):
    weights, batch, targets = problem
    found, _ = gradients(weights, batch, targets)
    assert found.keys() == weights.keys()
    chance, step = np.random.default_rng(1), 1e-7
    for name, array in weights.items():
        for _ in range(3):
            direction = chance.normal(size=array.shape)
            above, below = (
                cross_entropy(weights | {name: array + sign * step * direction}, batch, targets)
                for sign in (1, -1)
            )
            slope = (above - below) / (2 * step)
            assert np.sum(found[name] * direction) == pytest.approx(slope, rel=1e-4), name


def test_the_network_that_plays_is_the_one_that_is_trained(problem):
    weights, batch, _ = problem
    on_the_grid = {name: np.rint(array * 512) / 512 for name, array in weights.items()}
    played = Network(weights).log_odds(batch)
    assert played == pytest.approx(log_odds(on_the_grid, batch), abs=0.01)


@pytest.mark.parametrize("shape", [(12, 30), (30, 12)])
def test_a_step_keeps_its_directions_and_is_about_as_long_in_each(shape):
    left, _, right = np.linalg.svd(np.random.default_rng(2).normal(size=shape), full_matrices=False)
    step = left * np.geomspace(1e-3, 1e-5, 12) @ right
    lengths = left.T @ evened(step.astype(np.float32)) @ right.T
    assert lengths == pytest.approx(np.eye(12), abs=0.35)
    assert not evened(np.zeros(shape, np.float32)).any()


def test_a_learner_fits_a_batch(problem):
    _, batch, targets = problem
    learner = Learner(starting_weights(np.random.default_rng(0)), anchored=False)
    errors = [learner.step(batch, targets.astype(np.float32), 2e-3, 10**7) for _ in range(300)]
    assert errors[-1] < errors[0] / 100
