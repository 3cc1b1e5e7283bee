"""The four rulesets, and the rulebook for a game of one."""

from functools import lru_cache
from typing import Final

from fourcures.engine.rulebook import Rulebook
from fourcures.rules.base import events as base_events
from fourcures.rules.base import roles as base_roles
from fourcures.rules.base.sharing import GIVE, TAKE
from fourcures.rules.base.stations import BUILD, StartInAtlanta
from fourcures.rules.base.travel import CHARTER, DIRECT, DRIVE, SHUTTLE
from fourcures.rules.base.treating import CURE, TREAT
from fourcures.rules.boards import IBERIA, IBERIA_MEMORY, WORLD, WORLD_MEMORY
from fourcures.rules.brink import events as brink_events
from fourcures.rules.brink import roles as brink_roles
from fourcures.rules.brink.mutation import MUTATION
from fourcures.rules.brink.virulent_strain import VIRULENT_STRAIN
from fourcures.rules.house import HOUSE_OPTIONS, apply_settings
from fourcures.rules.iberia import board_events, card_events
from fourcures.rules.iberia import roles as iberia_roles
from fourcures.rules.iberia.diseases import HISTORICAL_DISEASES
from fourcures.rules.iberia.hospitals import HOSPITAL, RESEARCH, TREAT_ONE, Hospitals
from fourcures.rules.iberia.patients import INFLUX_OF_PATIENTS
from fourcures.rules.iberia.railroads import RAIL
from fourcures.rules.iberia.travel import CARRIAGE, SHIP, TRAIN, StartingCities
from fourcures.rules.iberia.water import PURIFY, Purification
from fourcures.rules.purple.dice import PURPLE_MAY_REMAIN, PurpleDice
from fourcures.rules.purple.quarantine import NO_QUARANTINES, Quarantines
from fourcures.rules.ruleset import Option, Ruleset

_BASE: Final = Ruleset(
    "base",
    "Base game",
    "Travel the world as a team, hold four diseases back and find their cures in time.",
    WORLD,
    WORLD_MEMORY,
    deals={2: (4, 5), 3: (3, 5), 4: (2, 5)},
    actions=[DRIVE, DIRECT, CHARTER, SHUTTLE, BUILD, TREAT, GIVE, TAKE, CURE],
    roles=base_roles.ROLES,
    events=base_events.EVENTS,
    options=[],
    parts=[StartInAtlanta()],
    difficulties={4: "Introductory", 5: "Standard", 6: "Heroic"},
)
_ON_THE_BRINK: Final = Ruleset(
    "on-the-brink",
    "On the Brink",
    "More roles and events, a fifth seat, and two challenges: a mutation and a virulent strain.",
    WORLD,
    WORLD_MEMORY,
    deals={2: (4, 4), 3: (3, 6), 4: (2, 8), 5: (2, 10)},
    actions=_BASE.actions,
    roles=base_roles.ROLES + brink_roles.ROLES,
    events=base_events.EVENTS + brink_events.EVENTS,
    options=[MUTATION, VIRULENT_STRAIN],
    parts=_BASE.parts,
    difficulties=_BASE.difficulties | {7: "Legendary"},
)
_CONTAGIOUS_PURPLE: Final = Ruleset(
    "contagious-purple",
    "Contagious Purple",
    "A fan variant: an incurable purple disease spreads by dice, and you may seal cities off.",
    WORLD,
    WORLD_MEMORY,
    deals=_ON_THE_BRINK.deals,
    actions=_BASE.actions,
    roles=_ON_THE_BRINK.roles,
    events=_ON_THE_BRINK.events,
    options=[VIRULENT_STRAIN, PURPLE_MAY_REMAIN, NO_QUARANTINES],
    parts=[*_BASE.parts, MUTATION, PurpleDice(), Quarantines()],
    difficulties=_ON_THE_BRINK.difficulties,
)
_IBERIA: Final = Ruleset(
    "iberia",
    "Iberia",
    "Spain and Portugal in 1848: lay railroads, purify water and research four diseases.",
    IBERIA,
    IBERIA_MEMORY,
    deals={2: (4, 4), 3: (3, 5), 4: (2, 6), 5: (2, 8)},
    actions=[CARRIAGE, TRAIN, SHIP, RAIL, HOSPITAL, TREAT_ONE, GIVE, TAKE, RESEARCH, PURIFY],
    roles=iberia_roles.ROLES,
    events=[
        board_events.GOOD_SEASON,
        board_events.GOVERNMENT_MOBILIZATION,
        board_events.HOSPITAL_FOUNDING,
        card_events.MAIL_CORRESPONDENCE,
        board_events.NEW_RAILS,
        board_events.ONE_MORE_DAY,
        board_events.OVERSEAS_MIGRATION,
        board_events.PURIFY_WATER,
        board_events.RING_RAILROADS,
        board_events.SCIENCE_TRIUMPH,
        card_events.SECOND_CHANCE,
        board_events.SHIPS_ARRIVE,
        card_events.TELEGRAPH_MESSAGE,
        board_events.TRAVEL_DAY_AND_NIGHT,
        card_events.WHEN_THE_PLANS_WERE_GOOD,
    ],
    options=[
        *HISTORICAL_DISEASES,
        INFLUX_OF_PATIENTS,
        iberia_roles.NO_SHIPS,
    ],
    parts=[StartingCities(), Hospitals(), Purification()],
    difficulties=_BASE.difficulties,
)
RULESETS: Final = {
    ruleset.id: ruleset for ruleset in (_BASE, _ON_THE_BRINK, _CONTAGIOUS_PURPLE, _IBERIA)
}


def options_of(ruleset: Ruleset) -> list[Option]:
    return ruleset.options + HOUSE_OPTIONS


@lru_cache(maxsize=256)
def rulebook(
    ruleset_id: str,
    players: int,
    epidemics: int,
    options: frozenset[str],
    settings: tuple[tuple[str, int], ...],
    fixed_rolls: tuple[int, ...] = (),
) -> Rulebook:
    """The rulebook for arguments that are already checked."""
    ruleset = RULESETS[ruleset_id]
    rules = Rulebook(ruleset.id, ruleset.board, ruleset.memory, players)
    rules.epidemics = epidemics
    rules.options = sorted(options)
    rules.fixed_rolls = list(fixed_rolls)
    apply_settings(rules, dict(settings))
    rules.add(ruleset)
    for option in options_of(ruleset):
        if option.id in options:
            rules.add(option)
    rules.bind()
    return rules
