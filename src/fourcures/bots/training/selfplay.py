"""Games for training, with a narrow search and a little exploration."""

import random
from typing import Any

from fourcures.bots.feature_names import TABLE_FEATURES
from fourcures.bots.native.features import BATCH, Features
from fourcures.bots.native.lookahead import play_to_chance
from fourcures.bots.native.search import Effort, Search
from fourcures.bots.network import Network, Rows, rows_of
from fourcures.bots.training.luck import luck_ahead
from fourcures.bots.training.start import by_name
from fourcures.engine import flow, turn
from fourcures.engine.layout import DRAW, INFECT, PHASE, RESULT, TURN, WON
from fourcures.engine.memory import FLIPPED
from fourcures.game import Game

FIRST_REPORTING_SEED = 1_000_000
_EFFORT = Effort(7, 10, 1)
# Each game gets a taste of its own for these, so that what they are worth is seen.
_EXPLORED = {"stations": 0.1, "events": 0.08, "sealed": 0.2, "rails": 0.15, "tokens": 0.08}
_EPIDEMICS = {"base": [4, 5, 5, 6, 6], "contagious-purple": [1, 2, 3, 4]}
_MIXES: dict[str, list[tuple[float, str, list[str]]]] = {
    "world": [
        (0.58, "base", []),
        (0.05, "on-the-brink", []),
        (0.17, "on-the-brink", ["mutation"]),
        (0.03, "on-the-brink", ["virulent-strain"]),
        (0.13, "contagious-purple", []),
        (0.04, "contagious-purple", ["purple-may-remain"]),
    ],
    "iberia": [
        (0.85, "iberia", []),
        (0.08, "iberia", ["malaria", "cholera"]),
        (0.07, "iberia", ["influx-of-patients"]),
    ],
}


def training_setup(board: str, rng: random.Random) -> dict[str, Any]:
    mix = _MIXES[board]
    _, rules, options = rng.choices(mix, [share for share, _, _ in mix])[0]
    five = rules != "base" and rng.random() < 0.08
    return {
        "rules": rules,
        "options": options,
        "players": 5 if five else rng.randint(2, 4),
        "epidemics": rng.choice(_EPIDEMICS.get(rules, [3, 4, 4, 4, 5, 6])),
        # A team that never wins learns nothing, so most dice games get more purple cubes.
        "settings": {
            "purple_cubes": rng.choice([12, 16, 24]) if rules == "contagious-purple" else 12
        },
        "seed": rng.randrange(FIRST_REPORTING_SEED),
    }


class SelfPlay:
    def __init__(self, network: Network, rng: random.Random) -> None:
        self.network = network
        self._rng = rng
        self._taste = by_name(TABLE_FEATURES, {})
        self._search = Search(self._judge)

    def _judge(self, features: Features) -> list[float]:
        rows = rows_of(features)
        values: list[float] = (self.network.log_odds(rows) + rows.table @ self._taste).tolist()
        return values

    def play(self, setup: dict[str, Any]) -> tuple[Rows, list[float], bool]:
        """The states before each draw and Infect step, the luck after each, and the outcome."""
        taste = {name: self._rng.gauss(0, spread) / 32 for name, spread in _EXPLORED.items()}
        self._taste = by_name(TABLE_FEATURES, taste)
        s = Game.new(**setup)._state
        states = []
        while not (s := play_to_chance(self._search, s, _EFFORT)).at[RESULT]:
            if s.at[PHASE] == DRAW or (s.at[PHASE] == INFECT and not FLIPPED.get(s)):
                states.append(s.copy())
            flow.apply(s, turn.NEXT.head(s.at[TURN]))
        features = self._search.features
        states = states[-BATCH:]
        luck = [luck_ahead(self._search, state, self._rng) for state in states]
        features.clear(s, len(states))
        for state in states:
            features.add(state)
        return rows_of(features), luck, s.at[RESULT] == WON
