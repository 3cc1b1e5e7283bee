"""Gradient descent on the network: Adam with weight decay, and a running average for play."""

import numpy as np

from fourcures.bots.native.sheets import UNIT
from fourcures.bots.network import Array, Rows, Weights

_AVERAGING = 0.001
# With a tenth of this the network learns single games by heart, and the search exploits the noise.
_WEIGHT_DECAY = 0.3


def sigmoid(log_odds: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)


def gradients(weights: Weights, batch: Rows, targets: Array) -> tuple[Weights, float]:
    """Of the mean cross-entropy, with the mean squared error of the chances beside them."""
    colors, seats, table = (part * np.float32(1 / UNIT) for part in batch)
    sets = {"color": colors, "seat": seats}
    flat = {name: rows.reshape(-1, rows.shape[2]) for name, rows in sets.items()}
    hidden = {
        name: np.maximum(flat[name] @ weights[name], 0).reshape(*rows.shape[:2], -1)
        for name, rows in sets.items()
    }
    sums = {name: np.ones(units.shape[1], np.float32) @ units for name, units in hidden.items()}
    linear = {name: np.ones(rows.shape[1], np.float32) @ rows for name, rows in sets.items()}
    linear["table"] = table
    joint = np.maximum(
        table @ weights["table"] + sum(sums[name] @ weights[f"{name}s_out"] for name in sets), 0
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
        at_units = (at_joint @ weights[f"{name}s_out"].T)[:, None, :] * (units > 0)
        found[name] = flat[name].T @ at_units.reshape(-1, units.shape[2])
    return found, float(np.mean(errors**2))


class Learner:
    def __init__(self, weights: Weights) -> None:
        self.weights = {name: array.copy() for name, array in weights.items()}
        self.average = {name: array.copy() for name, array in weights.items()}
        self._first = {name: np.zeros_like(array) for name, array in weights.items()}
        self._second = {name: np.zeros_like(array) for name, array in weights.items()}
        self._steps = 0

    def step(self, batch: Rows, targets: Array, rate: float) -> float:
        found, error = gradients(self.weights, batch, targets)
        self._steps += 1
        size = rate * (1 - 0.999**self._steps) ** 0.5 * min(self._steps / 100, 1)
        for name, weights in self.weights.items():
            self._first[name] += 0.1 * (found[name] - self._first[name])
            self._second[name] += 0.001 * (found[name] ** 2 - self._second[name])
            change = self._first[name] / (np.sqrt(self._second[name]) + 1e-6)
            # The linear score is the prior where games say little, so it moves slowly.
            weights -= size * (
                0.2 * change if "linear" in name else change + _WEIGHT_DECAY * weights
            )
            self.average[name] += _AVERAGING * (weights - self.average[name])
        return error
