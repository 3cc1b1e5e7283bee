"""Gradient descent on the network, with weight decay, and a running average for play.

A layer's step is made equally long in every direction (Jordan and others, "Muon", 2024). The inputs
rise and fall together, so Adam's steps, which only the vectors take, would kill most of its units.
"""

from pathlib import Path

import numpy as np

from fourcures.bots.native.sheets import UNIT
from fourcures.bots.network import Array, Rows, Weights
from fourcures.bots.training.arrays import write_arrays

_AVERAGING = 0.006
# Weight decay, times the states that are kept. With less, the network learns single games by heart.
# With more, it never learns what is rare, such as a sure win.
_DECAY_STATES = 120_000
_MOST_DECAY = 0.4
_MOST_ANCHORED_DECAY = 5.0  # trained weights hold far more games than a short run brings


def sigmoid(log_odds: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)


def gradients(weights: Weights, batch: Rows, targets: Array) -> tuple[Weights, float]:
    """Of the mean cross-entropy, with the mean squared error of the chances beside them."""
    table = batch.table * np.float32(1 / UNIT)
    flat, hidden, owners, sums = {}, {}, {}, {}
    linear = {"table": table}
    for name, rows in (("color", batch.colors), ("seat", batch.seats)):
        present = rows[:, :, 0] != 0
        owners[name] = present.nonzero()[0]
        flat[name] = rows[present] * np.float32(1 / UNIT)
        hidden[name] = np.maximum(flat[name] @ weights[name], 0)
        padded = np.zeros((*present.shape, hidden[name].shape[1]), hidden[name].dtype)
        padded[present] = hidden[name]
        sums[name] = np.ones(present.shape[1], np.float32) @ padded
        linear[name] = rows.sum(1, dtype=np.uint16) * np.float32(1 / UNIT)
    joint = np.maximum(
        table @ weights["table"] + sum(sums[name] @ weights[f"{name}s_out"] for name in sums), 0
    )
    top = np.maximum(joint @ weights["top"], 0)
    score = top @ weights["out"] + sum(linear[name] @ weights[f"{name}_linear"] for name in linear)

    errors = sigmoid(score) - targets
    at_score = errors / len(targets)
    at_top = np.outer(at_score, weights["out"]) * (top > 0)
    at_joint = (at_top @ weights["top"].T) * (joint > 0)
    found = {"out": at_score @ top, "top": joint.T @ at_top, "table": table.T @ at_joint}
    found |= {f"{name}_linear": at_score @ rows for name, rows in linear.items()}
    for name, units in hidden.items():
        found[f"{name}s_out"] = sums[name].T @ at_joint
        at_units = (at_joint @ weights[f"{name}s_out"].T)[owners[name]] * (units > 0)
        found[name] = flat[name].T @ at_units
    return found, float(np.mean(errors**2))


def evened(step: Array) -> Array:
    """The same directions, with each singular value near 1: five Newton-Schulz rounds."""
    if step.shape[0] > step.shape[1]:
        return evened(step.T).T
    step = step / (np.linalg.norm(step) + np.float32(1e-12))
    for _ in range(5):
        square = step @ step.T
        step = 3.4445 * step + (2.0315 * (square @ square) - 4.775 * square) @ step
    return step


class Learner:
    """Weights decay towards where they started, if `anchored`, so that little is forgotten."""

    def __init__(self, weights: Weights, anchored: bool) -> None:
        self.rounds = 0
        self.anchored = anchored
        self._anchor = {name: array * np.float32(anchored) for name, array in weights.items()}
        self.weights = {name: array.copy() for name, array in weights.items()}
        self.average = {name: array.copy() for name, array in weights.items()}
        self._first = {name: np.zeros_like(array) for name, array in weights.items()}
        self._second = {
            name: np.zeros_like(each) for name, each in weights.items() if each.ndim == 1
        }
        self._steps = 0

    def _sets(self) -> list[Weights]:
        return [self.weights, self.average, self._anchor, self._first, self._second]

    def write(self, path: Path) -> None:
        sets = enumerate(self._sets())
        arrays = {f"{nth} {name}": array for nth, each in sets for name, array in each.items()}
        write_arrays(path, arrays | {"counts": [self.rounds, self._steps, self.anchored]})

    @classmethod
    def read(cls, path: Path) -> "Learner":
        learner = cls({}, anchored=False)
        with np.load(path) as stored:
            learner.rounds, learner._steps, learner.anchored = stored["counts"].tolist()
            for key in stored:
                if key != "counts":
                    nth, name = key.split()
                    learner._sets()[int(nth)][name] = stored[key]
        return learner

    def step(self, batch: Rows, targets: Array, rate: float, kept_states: int) -> float:
        found, error = gradients(self.weights, batch, targets)
        self._steps += 1
        size = rate * min(self._steps / 100, 1)
        most = _MOST_ANCHORED_DECAY if self.anchored else _MOST_DECAY
        strength = min(_DECAY_STATES / kept_states, most)
        for name, weights in self.weights.items():
            change = self._change(name, found[name])
            # The linear score is the prior where games say little, so it moves slowly.
            decay = strength * (weights - self._anchor[name])
            weights -= size * (0.2 * change if "linear" in name else change + decay)
            self.average[name] += _AVERAGING * (weights - self.average[name])
        return error

    def _change(self, name: str, gradient: Array) -> Array:
        first = self._first[name]
        first += 0.1 * (gradient - first)
        if gradient.ndim == 2:  # as large as Adam's usual step
            return evened(first) * np.float32(0.2 * max(gradient.shape) ** 0.5)
        second = self._second[name]
        second += 0.001 * (gradient**2 - second)
        return np.asarray(first / (np.sqrt(second / (1 - 0.999**self._steps)) + 1e-6), np.float32)
