"""The games that each network trains on."""

import random
from typing import Any

FIRST_REPORTING_SEED = 1_000_000
_EPIDEMICS = {"base": [4, 5, 5, 6, 6], "contagious-purple": [1, 2, 3, 4, 4, 5]}
# The lab varies these, so the networks should have met them.
_UNUSUAL_SHARE = 0.05
_UNUSUAL_SETTINGS = {
    "actions": [3, 5],
    "hand_limit": [6, 8],
    "cure_cards": [4, 6],
    "outbreak_limit": [5, 11],
    "cubes": [18, 32],
}
# By network: the share, rules and options of each kind of game.
MIXES: dict[str, list[tuple[float, str, list[str]]]] = {
    "world": [
        (0.58, "base", []),
        (0.04, "on-the-brink", []),
        (0.34, "on-the-brink", ["mutation"]),
        (0.04, "on-the-brink", ["virulent-strain"]),
    ],
    "purple": [
        (0.85, "contagious-purple", []),
        (0.15, "contagious-purple", ["purple-may-remain"]),
    ],
    "iberia": [
        (0.9, "iberia", []),
        (0.05, "iberia", ["malaria", "cholera"]),
        (0.05, "iberia", ["influx-of-patients"]),
    ],
}


def training_setup(network: str, rng: random.Random) -> dict[str, Any]:
    mix = MIXES[network]
    _, rules, options = rng.choices(mix, [share for share, _, _ in mix])[0]
    five = rules != "base" and rng.random() < 0.05
    epidemics = rng.choice(_EPIDEMICS.get(rules, [4, 4, 4, 4, 5, 6]))
    # A team that never wins learns nothing, so some dice games get more purple cubes.
    settings = {"purple_cubes": rng.choice([12, 12, 12, 16, 24]) if network == "purple" else 12}
    if rng.random() < _UNUSUAL_SHARE:
        name = rng.choice(list(_UNUSUAL_SETTINGS))
        settings[name] = rng.choice(_UNUSUAL_SETTINGS[name])
        epidemics = rng.randint(2, 7)
    return {
        "rules": rules,
        "options": options,
        "players": 5 if five else rng.choice([2, 2, 3, 3, 3, 4, 4, 4]),
        "epidemics": epidemics,
        "settings": settings,
        "seed": rng.randrange(FIRST_REPORTING_SEED),
    }
