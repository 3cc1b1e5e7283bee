"""The most recent games' states, and their TD(lambda) targets."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fourcures.bots.feature_names import COLOR_FEATURES, SEAT_FEATURES, TABLE_FEATURES
from fourcures.bots.network import Array, Network, Rows
from fourcures.bots.training.arrays import write_arrays
from fourcures.bots.training.learner import sigmoid
from fourcures.bots.training.selfplay import Record
from fourcures.engine.layout import MOST_COLORS, SEATS

_LONGEST_TRACE = 40
_STRETCH = 512


class Replay:
    def __init__(self, capacity: int) -> None:
        self._colors = np.zeros((capacity, MOST_COLORS, len(COLOR_FEATURES)), np.uint8)
        self._seats = np.zeros((capacity, SEATS, len(SEAT_FEATURES)), np.uint8)
        self._table = np.zeros((capacity, len(TABLE_FEATURES)), np.uint8)
        self._outcome = np.zeros(capacity, np.float32)
        self._luck = np.zeros(capacity, np.float32)
        self._last = np.zeros(capacity, np.bool_)  # the last state of its game
        self._stores: tuple[NDArray[Any], ...] = (
            self._colors,
            self._seats,
            self._table,
            self._outcome,
            self._luck,
            self._last,
        )
        self._capacity = capacity
        self._added = 0

    def __len__(self) -> int:
        return min(self._added, self._capacity)

    def add(self, record: Record) -> None:
        game, luck, outcome = record
        places = (self._added + np.arange(len(game.table))) % self._capacity
        for store, rows in ((self._colors, game.colors), (self._seats, game.seats)):
            store[places] = 0  # absent rows add nothing, since the shared layers have no bias
            store[places, : rows.shape[1]] = rows
        self._table[places] = game.table
        self._outcome[places] = outcome
        self._luck[places] = luck
        self._last[places] = places == places[-1]
        self._added += len(places)

    def write(self, path: Path) -> None:
        oldest_first = (self._added + np.arange(-len(self), 0)) % self._capacity
        write_arrays(path, {str(n): store[oldest_first] for n, store in enumerate(self._stores)})

    def read(self, path: Path) -> None:
        with np.load(path) as stored:
            if "0" not in stored:
                print(f"The games in {path} have the features of format 1, and are left out.")
                return
            for store, kept in zip(self._stores, stored.values(), strict=True):
                self._added = len(kept)
                store[: len(kept)] = kept

    def rows(self, places: NDArray[np.int64]) -> Rows:
        return Rows(self._colors[places], self._seats[places], self._table[places])

    def lesson(
        self, network: Network, states: int, trace: float, newest: float, rng: np.random.Generator
    ) -> tuple[NDArray[np.int64], Array]:
        """Places and targets of some stretches, from that share of all games, and the very last."""
        span = min(len(self), int(newest * self._added))
        stretch = min(_STRETCH, span)
        ages = rng.integers(0, span - stretch + 1, max(states // stretch, 1))
        ages[1::2] //= 4  # recent games are closer to the present play
        ages[:4] = np.minimum(stretch * np.arange(len(ages[:4])), span - stretch)
        places = ((self._added - ages - stretch)[:, None] + np.arange(stretch)) % self._capacity
        return places.ravel(), self._targets(network, places, trace).ravel()

    def _targets(self, network: Network, places: NDArray[np.int64], trace: float) -> Array:
        chances = sigmoid(np.array(network.log_odds(self.rows(places.ravel())), np.float32))
        chances = chances.reshape(places.shape)
        last, luck = self._last[places], self._luck[places]
        outcome = self._outcome[places] - luck
        targets = chances.copy()
        for _ in range(_LONGEST_TRACE):
            targets[:, :-1] = (1 - trace) * chances[:, 1:] + trace * targets[:, 1:] - luck[:, :-1]
            targets[last] = outcome[last]
        return targets
