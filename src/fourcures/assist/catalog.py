"""Everything that a set-up can choose from, with its name and text."""

from typing import Any

from fourcures.engine.parts import CARDS, ROLES
from fourcures.engine.referee import BOARDS
from fourcures.formats.setups import MOST_EPIDEMICS
from fourcures.rules.brink.mutation import MUTATION
from fourcures.rules.house import CASUAL, HOUSE_OPTIONS, SETTINGS
from fourcures.rules.ruleset import Ruleset
from fourcures.rules.rulesets import RULESETS, options_of


def _ruleset(ruleset: Ruleset) -> dict[str, Any]:
    has_purple = MUTATION in [*ruleset.options, *ruleset.parts]
    return {
        "id": ruleset.id,
        "name": ruleset.name,
        "summary": ruleset.summary,
        "board": ruleset.board.id,
        "players": [min(ruleset.deals), max(ruleset.deals)],
        "epidemics": [1, MOST_EPIDEMICS],
        "difficulties": [
            {"epidemics": n, "name": name} for n, name in ruleset.difficulties.items()
        ],
        "roles": [role.id for role in ruleset.roles],
        "events": [event.verb for event in ruleset.events],
        "options": [option.id for option in options_of(ruleset)],
        "settings": [key for key in SETTINGS if has_purple or key != "purple_cubes"],
    }


def catalog() -> dict[str, Any]:
    options = [option for ruleset in RULESETS.values() for option in options_of(ruleset)]
    return {
        "rulesets": [_ruleset(ruleset) for ruleset in RULESETS.values()],
        "roles": {role.id: {"name": role.name, "text": role.text} for role in ROLES},
        "cards": {
            card.id: {"name": card.name, "text": card.text, "kind": card.kind} for card in CARDS
        },
        "options": {
            option.id: {"name": option.name, "text": option.text, "house": option in HOUSE_OPTIONS}
            for option in options
        },
        "settings": {
            key: {"name": setting.name, "default": setting.default, "min": 1, "max": setting.most}
            for key, setting in SETTINGS.items()
        },
        "presets": [{"id": "casual", "name": "Casual", "options": list(CASUAL)}],
        "boards": {board.id: board.data for board in BOARDS.values()},
    }
