"""The learned chance of winning: a small network that is symmetric in colours and in seats.

One layer reads each colour's row and another each seat's. Their sums join the table's row in two
further layers, and a linear score of all the rows is added to the result.
"""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fourcures.bots.native.features import Features, Sheet

Array = NDArray[np.float32]
Weights = dict[str, Array]

FEATURE_UNIT = 32
# Weights and activations are multiples of 1/512, so that float32 adds them exactly in any order,
# and a bot plays the same game with every BLAS.
_GRID = 512
WEIGHTS_FORMAT = 1


class Rows(NamedTuple):
    """A batch of states: the first two by (state, row, feature), the last by (state, feature)."""

    colors: Array
    seats: Array
    table: Array


def rows_of(features: Features) -> Rows:
    def grid(sheet: Sheet) -> Array:
        cells = np.frombuffer(sheet.cells, np.int16)  # type: ignore[call-overload]
        return np.asarray(cells, np.float32).reshape(-1, sheet.width)

    table = grid(features.table)
    colors, seats = grid(features.colors), grid(features.seats)
    return Rows(
        colors.reshape(len(table), -1, colors.shape[1]),
        seats.reshape(len(table), -1, seats.shape[1]),
        table,
    )


def pooled(rows: Array, weights: Array) -> Array:
    """A shared layer's rectified outputs, summed over each state's rows."""
    states, count, width = rows.shape
    hidden = rows.reshape(-1, width) @ weights
    np.maximum(hidden, 0, out=hidden)
    return np.ones(count, np.float32) @ hidden.reshape(states, count, -1)


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights: Weights = {
            name: (np.rint(array * _GRID) / _GRID).astype(np.float32)
            for name, array in weights.items()
        }
        self._scaled: Weights = {
            name: (array * (_GRID / FEATURE_UNIT)).astype(np.float32)
            for name, array in self.weights.items()
        }

    def log_odds(self, rows: Rows) -> NDArray[np.float64]:
        weights, scaled = self.weights, self._scaled
        joint = rows.table @ scaled["table"]
        joint += np.rint(pooled(rows.colors, scaled["color"])) @ weights["colors_out"]
        joint += np.rint(pooled(rows.seats, scaled["seat"])) @ weights["seats_out"]
        top = np.rint(np.maximum(joint, 0, out=joint), out=joint) @ weights["top"]
        score = np.rint(np.maximum(top, 0, out=top), out=top) @ weights["out"]
        score += rows.table @ scaled["table_linear"]
        for part, name in ((rows.colors, "color_linear"), (rows.seats, "seat_linear")):
            score += part.reshape(len(part), -1) @ np.tile(scaled[name], part.shape[1])
        return np.asarray(score / _GRID, np.float64)

    def judge(self, features: Features) -> list[float]:
        values: list[float] = self.log_odds(rows_of(features)).tolist()
        return values

    def save(self, path: Path) -> None:
        whole = {name: (array * _GRID).astype(np.int16) for name, array in self.weights.items()}
        np.savez_compressed(path, allow_pickle=False, format=WEIGHTS_FORMAT, **whole)


def read_weights(path: Path) -> Weights:
    with np.load(path) as stored:
        if stored["format"] != WEIGHTS_FORMAT:
            raise ValueError(f"{path}: these weights have the unknown format {stored['format']}")
        return {
            name: stored[name].astype(np.float32) / _GRID for name in stored if name != "format"
        }


@cache
def shipped_network(board: str) -> Network:
    return Network(
        read_weights(Path(str(files("fourcures") / "bots" / "weights" / f"{board}.npz")))
    )
