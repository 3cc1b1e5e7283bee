"""Everything that a set-up can choose from, with its name and text."""

from typing import Any

from fourcures.engine.layout import PURPLE
from fourcures.engine.parts import CARDS, ROLES
from fourcures.engine.referee import BOARDS
from fourcures.formats.setups import MOST_EPIDEMICS
from fourcures.rules.brink.virulent_strain import LASTING_CARDS
from fourcures.rules.house import CASUAL, HOUSE_OPTIONS, SETTINGS
from fourcures.rules.ruleset import Ruleset
from fourcures.rules.rulesets import RULESETS, options_of, rulebook


def _ruleset(ruleset: Ruleset) -> dict[str, Any]:
    # An option may bring roles, events or a colour of its own.
    mixes = [frozenset(), *(frozenset({option.id}) for option in options_of(ruleset))]
    books = [rulebook(ruleset.id, min(ruleset.deals), 4, mix, ()) for mix in mixes]
    has_purple = any(rules.colors > PURPLE for rules in books)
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
        "roles": list(dict.fromkeys(role.id for rules in books for role in rules.roles)),
        "events": list(dict.fromkeys(card.id for rules in books for card in rules.events)),
        "options": [option.id for option in options_of(ruleset)],
        "settings": [key for key in SETTINGS if has_purple or key != "purple_cubes"],
    }


def catalog() -> dict[str, Any]:
    options = [option for ruleset in RULESETS.values() for option in options_of(ruleset)]
    return {
        "rulesets": [_ruleset(ruleset) for ruleset in RULESETS.values()],
        "roles": {role.id: {"name": role.name, "text": role.text} for role in ROLES},
        "cards": {
            card.id: {
                "name": card.name,
                "text": card.text,
                "kind": card.kind,
                "lasting_strain": card in LASTING_CARDS,
            }
            for card in CARDS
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
