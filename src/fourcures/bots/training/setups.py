"""The games that the network trains on."""

import random
from collections.abc import Callable
from typing import Any

from fourcures.game import Game
from fourcures.packs.generating import random_pack
from fourcures.packs.random_boards import random_board
from fourcures.packs.sources import shipped_data

FIRST_REPORTING_SEED = 1_000_000
Setup = dict[str, Any]

# The lab varies these, so the network should have met them.
_UNUSUAL_SHARE = 0.15
_UNUSUAL_SETTINGS = {
    "actions": [2, 3, 3, 5, 6],
    "hand_limit": [5, 6, 8, 10],
    "cure_cards": [3, 4, 4, 6],
    "outbreak_limit": [3, 4, 6, 11, 16],
    "cubes": [18, 20, 32],
}
_HOUSE_RULES = {
    "closed-hands": 0.04,
    "four-card-hands": 0.02,
    "light-start": 0.02,
    "loose-epidemics": 0.03,
    "discard-whole-hand": 0.02,
}


def _base(rng: random.Random) -> Setup:
    return {"epidemics": rng.choice([4, 5, 6, 6, 6, 7])}


def _closed_hands(rng: random.Random) -> Setup:
    return {"epidemics": rng.choice([4, 5, 6, 6]), "options": ["closed-hands"]}


def _no_events(rng: random.Random) -> Setup:
    return {"epidemics": rng.choice([4, 5, 6, 6]), "events": []}


def _on_the_brink(rng: random.Random) -> Setup:
    options = rng.choice([[], ["mutation"], ["mutation"], ["mutation"], ["virulent-strain"]])
    return {"rules": "on-the-brink", "epidemics": rng.choice([4, 5, 6]), "options": options}


def _purple(rng: random.Random) -> Setup:
    return {
        "rules": "contagious-purple",
        "epidemics": rng.choice([2, 3, 4, 4, 5, 5]),
        "options": ["purple-may-remain"] if rng.random() < 0.12 else [],
        "settings": {"purple_cubes": rng.choice([12] * 8 + [16, 24])},
    }


def _iberia(rng: random.Random) -> Setup:
    diseases = rng.sample(["malaria", "cholera", "typhus", "yellow-fever"], 2)
    options = rng.choice([[], [], [], [], diseases, ["influx-of-patients"]])
    return {"rules": "iberia", "epidemics": rng.choice([4, 5, 6]), "options": options}


def _new_board(rng: random.Random) -> Setup:
    colors = rng.choice([2, 3, 3, 4, 4, 5, 6])
    cards = rng.randint(7, min(63 // colors, 15))
    rules = rng.choice(["base", "base", "on-the-brink"])
    board = random_board(rng, colors * cards, colors)
    return {
        "rules": rules,
        "packs": [{"pack": 1, "name": "Generated", "rules": rules, "board": board}],
        "epidemics": max(round(colors * cards / rng.uniform(6, 11)), 1),
        "settings": {
            "cure_cards": min(round(cards * rng.uniform(0.4, 0.55)), 5),
            "outbreak_limit": rng.choice([4, 6, 8, 8, 8]),
        },
    }


def _new_pack(rng: random.Random) -> Setup:
    pack = random_pack(rng.randrange(FIRST_REPORTING_SEED))
    cities = len(pack["board"]["cities"]) if "board" in pack else 48
    return {
        "rules": pack["rules"],
        "packs": [pack],
        "epidemics": round(cities / rng.uniform(7, 11)),
    }


def _expansion(rng: random.Random) -> Setup:
    pack = rng.choice(["in-the-lab", "state-of-emergency"])
    return {"rules": "on-the-brink", "packs": [pack], "epidemics": rng.choice([5, 6])}


# The share of each kind of game.
MIXES: dict[str, dict[Callable[[random.Random], Setup], float]] = {
    "all": {
        _base: 7,
        _closed_hands: 12,
        _no_events: 13,
        _on_the_brink: 4,
        _purple: 30,
        _iberia: 7,
        _new_board: 3,
        _new_pack: 22,
        _expansion: 2,
    },
    "world": {_base: 60, _on_the_brink: 40},
    "purple": {_purple: 1},
    "iberia": {_iberia: 1},
}


def pack_setups(pack: Any, count: int, rng: random.Random) -> tuple[str, list[Setup]]:
    """Deals of one pack, with about as many Epidemics for its cities as the base game has."""
    data = shipped_data(pack) if isinstance(pack, str) else pack
    setup = {"rules": data.get("rules", "base"), "packs": [pack], "players": rng.choice([2, 3, 4])}
    cities = len(Game.new(seed=0, **setup).board()["cities"])
    setup["epidemics"] = max(round(cities / rng.uniform(7, 11)), 1)
    return "pack", [setup | {"seed": rng.randrange(FIRST_REPORTING_SEED)} for _ in range(count)]


def training_setups(mix: str, count: int, rng: random.Random) -> tuple[str, list[Setup]]:
    """A kind of game, and some deals of one set-up of it: trying out a rulebook takes time too."""
    [kind] = rng.choices(list(MIXES[mix]), list(MIXES[mix].values()))
    setup: Setup = {"options": [], "settings": {}, **kind(rng)}
    usual = dict(setup)
    five = "rules" in setup and "packs" not in setup and rng.random() < 0.05
    chosen = [rule for rule, share in _HOUSE_RULES.items() if rng.random() < share]
    setup["options"] = sorted({*setup["options"], *chosen})
    while rng.random() < _UNUSUAL_SHARE:
        name = rng.choice([*_UNUSUAL_SETTINGS, "actions"])  # it changes the most
        setup["settings"] = setup["settings"] | {name: rng.choice(_UNUSUAL_SETTINGS[name])}
    name = kind.__name__.strip("_").replace("_", " ")
    plain = setup["settings"] == usual["settings"] and not chosen
    setup["players"] = 5 if five else rng.choice([2, 3, 4])
    seeds = [rng.randrange(FIRST_REPORTING_SEED) for _ in range(count)]
    return name if plain else "unusual", [setup | {"seed": seed} for seed in seeds]
