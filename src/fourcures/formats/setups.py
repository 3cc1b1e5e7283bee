"""Checking a set-up: the arguments of `Game.new`, and the same keys in a position."""

import secrets
from dataclasses import dataclass
from typing import Any

from fourcures.engine import chance, deal
from fourcures.engine.layout import NONE, ROLE
from fourcures.engine.parts import ROLES
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State
from fourcures.formats.names import is_word, look_up
from fourcures.formats.values import keyed, listed, whole_number
from fourcures.rules.house import CASUAL, SETTINGS
from fourcures.rules.ruleset import Ruleset
from fourcures.rules.rulesets import RULESETS, options_of, rulebook

MOST_EPIDEMICS = 10
_LARGEST_SEED = 2**64 - 1
_LARGEST_SAFE_IN_JAVASCRIPT = 2**53 - 1


def read_ruleset(value: object) -> Ruleset:
    return look_up(value, RULESETS, "a ruleset", "rules")


def read_seed(value: object) -> int:
    return whole_number(value, "seed", 0, _LARGEST_SEED)


def written_seed(seed: int) -> int | str:
    return seed if seed <= _LARGEST_SAFE_IN_JAVASCRIPT else str(seed)


def read_rulebook(
    ruleset: Ruleset,
    players: object,
    epidemics: object,
    options: object,
    settings: object,
    fixed_rolls: tuple[int, ...] = (),
) -> Rulebook:
    numbers = {
        key: whole_number(value, f"settings: {key}", 1, SETTINGS[key].most)
        for key, value in keyed(settings, "settings", SETTINGS).items()
    }
    rules = rulebook(
        ruleset.id,
        whole_number(players, f"players ({ruleset.id})", min(ruleset.deals), max(ruleset.deals)),
        whole_number(epidemics, "epidemics", 1, MOST_EPIDEMICS),
        _read_options(ruleset, options),
        tuple(sorted(numbers.items())),
        fixed_rolls,
    )
    if rules.special_epidemics:
        whole_number(epidemics, "epidemics (with Virulent Strain)", 1, len(rules.special_epidemics))
    return rules


def _read_options(ruleset: Ruleset, options: object) -> frozenset[str]:
    offered = {option.id: option.id for option in options_of(ruleset)}
    always_on = {getattr(part, "id", "") for part in ruleset.parts} - {""}
    named = [
        option
        for word in listed(options, "options")
        for option in (CASUAL if is_word(word, "casual") else [word])
    ]
    return frozenset(
        look_up(option, offered, f"an option of {ruleset.id}", "options")
        for option in named
        if not any(is_word(option, word) for word in always_on)
    )


def read_roles(rules: Rulebook, names: list[Any], field: str, dealt: bool) -> list[int]:
    """Each seat's role; where `dealt` allows it, NONE for `random`."""
    offered = {role.id: role.number for role in rules.roles} | ({"random": NONE} if dealt else {})
    roles = [look_up(name, offered, "a role in this game", field) for name in names]
    for role in roles:
        if role != NONE and roles.count(role) > 1:
            raise ValueError(f"{field}: two players cannot both be the {ROLES[role].name}")
    if rules.required_role != NONE and rules.required_role not in roles and NONE not in roles:
        needed = ROLES[rules.required_role].name
        raise ValueError(f"{field}: in {rules.ruleset} one player must be the {needed}")
    return roles


def read_events(rules: Rulebook, names: object) -> list[int]:
    offered = {card.id: card.number for card in rules.events}
    what = f"an event of {rules.ruleset}"
    events = [look_up(name, offered, what, "events") for name in listed(names, "events")]
    for event in events:
        if events.count(event) > 1:
            raise ValueError(f"events: {rules.card(event).id} is listed twice")
    return [event for event in offered.values() if event in events]


def fewest_cubes(rules: Rulebook) -> int:
    """What set-up may need of one colour."""
    return sum(rules.first_cubes)


@dataclass(frozen=True)
class Setup:
    rules: Rulebook
    seed: int
    roles: list[int]
    events: list[int] | None

    def deal(self, record: list[int] | None = None) -> State:
        seed = chance.signed_seed(self.seed)
        return deal.new_game(self.rules, seed, self.roles, self.events, record)

    def written(self) -> dict[str, Any]:
        rules = self.rules
        events = None if self.events is None else [rules.card(event).id for event in self.events]
        return {
            "rules": rules.ruleset,
            "players": rules.players,
            "epidemics": rules.epidemics,
            "seed": written_seed(self.seed),
            "roles": ["random" if role == NONE else ROLES[role].id for role in self.roles],
            "options": list(rules.options),
            "settings": dict(rules.settings),
        } | ({} if events is None else {"events": events})


SETUP_KEYS = ("rules", "players", "epidemics", "seed", "roles", "options", "settings", "events")


def read_setup(arguments: object) -> Setup:
    given = keyed(arguments, "setup", SETUP_KEYS)
    names = listed(given.get("roles"), "roles")
    rules = read_rulebook(
        read_ruleset(given.get("rules", "base")),
        given.get("players", len(names) or 2),
        given.get("epidemics", 4),
        given.get("options"),
        given.get("settings"),
    )
    if len(names) > rules.players:
        raise ValueError(f"roles: {len(names)} roles are given for {rules.players} players")
    if rules.cubes[0] < fewest_cubes(rules):
        raise ValueError(
            f"settings: cubes: set-up may need {fewest_cubes(rules)} cubes of one colour, so it "
            f"must be from {fewest_cubes(rules)} to {SETTINGS['cubes'].most}, not {rules.cubes[0]}"
        )
    names += ["random"] * (rules.players - len(names))
    return Setup(
        rules,
        read_seed(given["seed"]) if "seed" in given else secrets.randbits(64),
        read_roles(rules, names, "roles", dealt=True),
        read_events(rules, given["events"]) if "events" in given else None,
    )


def team_warnings(s: State) -> list[str]:
    team = {s.at[ROLE + seat] for seat in range(s.rules.players)}
    if s.rules.unwanted_warning and not any(role.number in team for role in s.rules.wanted_roles):
        return [s.rules.unwanted_warning]
    return []
