"""Positions with one right answer, and moments from games, for the bots and the advisor."""

from support.games import RULESETS, stops

BLUES = ["paris", "london", "essen", "milan", "madrid"]
# The next draw loses, so that only a win in this turn will do.
_LAST_TURN = {
    "cured": ["yellow", "black", "red"],
    "cubes": {"madrid": {"blue": 1}},
    "player_deck": ["lima"],
}

# By name: the position, and a move that every win needs.
WINS = {
    "a trade": (
        {
            "players": [
                {"role": "scientist", "hand": BLUES[:3]},
                {"role": "medic", "city": "chicago", "hand": ["chicago"]},
            ],
            **_LAST_TURN,
        },
        "take chicago p2",
    ),
    "the Researcher's cards": (
        {
            "players": [
                {"role": "medic", "hand": BLUES[:3]},
                {"role": "researcher", "hand": BLUES[3:]},
            ],
            **_LAST_TURN,
        },
        "take milan p2",
    ),
    "an Airlift": (
        {
            "players": [
                {"role": "medic", "city": "johannesburg", "hand": [*BLUES, "airlift"]},
                {"role": "scientist"},
            ],
            "actions_left": 1,
            **_LAST_TURN,
        },
        "airlift p1 atlanta",
    ),
    "a partner's Government Grant": (
        {
            "players": [
                {"role": "medic", "city": "johannesburg", "hand": BLUES},
                {"role": "scientist", "hand": ["government-grant"]},
            ],
            "actions_left": 1,
            **_LAST_TURN,
        },
        "government-grant johannesburg",
    ),
    "the Dispatcher": (
        {
            "players": [
                {"role": "dispatcher", "hand": BLUES[:4]},
                {"role": "researcher", "city": "johannesburg", "hand": BLUES[4:]},
            ],
            "actions_left": 3,
            **_LAST_TURN,
        },
        "summon p2 atlanta",
    ),
    "a hospital": (
        {
            "rules": "iberia",
            "players": [
                {
                    "role": "sailor",
                    "city": "lisboa",
                    "hand": ["lisboa", "porto", "braga", "coimbra", "evora", "vigo"],
                },
                {"role": "rural-doctor", "city": "madrid"},
            ],
            "actions_left": 2,
            "cured": ["yellow", "black", "red"],
            "player_deck": ["madrid"],
        },
        "hospital",
    ),
}


def eighth_outbreak(players, **keys):
    """Lagos is the next Infection card, and its outbreak would end a game that is nearly won."""
    return {
        "players": [*players, {"role": "scientist", "hand": BLUES[:4]}],
        "cured": ["black", "red", "yellow"],
        "cubes": {"lagos": {"yellow": 3}, "santiago": {"yellow": 1}, "chicago": {"blue": 2}},
        "outbreaks": 7,
        "epidemics_drawn": 4,
        "infection_deck": ["lagos", "tokyo", "osaka", "rest"],
        **keys,
    }


RESCUES = {
    "on foot": eighth_outbreak([{"role": "researcher", "city": "miami"}]),
    "by air": eighth_outbreak([{"role": "researcher", "hand": ["lagos"]}], actions_left=2),
    "by standing guard": eighth_outbreak([{"role": "quarantine-specialist"}], actions_left=3),
    "with an event": eighth_outbreak(
        [{"role": "researcher", "hand": ["one-quiet-night"]}], actions_left=1
    ),
}

TABLES = [(rules, options) for rules in RULESETS for options in ([], ["closed-hands"])]


def moments(rules, options, seed=1):
    """From a random game: the first stop of each phase that offers a choice."""
    found = {}
    for game in stops({"rules": rules, "options": options, "players": 3, "seed": seed}):
        if len(game.legal_moves()) > 1 and (game.phase != "actions" or len(game.moves) > 12):
            found.setdefault(game.phase, game.copy())
    return list(found.values())
