"""A set-up without its seed: what the games of one variant have in common."""

import itertools
import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any

from fourcures import assist
from fourcures.formats.names import slug
from fourcures.game import Game
from fourcures.lab import words

MAX_VARIANTS = 200
RANDOM_ROLE = "random"
_MOST_WORDS_IN_A_NAME = 4
_FIELDS = ("rules", "players", "epidemics", "roles", "options", "events", "settings")
_SINGULAR = {"role": "roles", "option": "options", "event": "events", "set": "settings"}


@dataclass(frozen=True)
class Setup:
    rules: str = "base"
    players: tuple[int, ...] = ()
    """Several counts take turns by seed. None at all means one for each role, and at least two."""
    epidemics: int = 4
    roles: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    events: tuple[str, ...] | None = None
    settings: tuple[tuple[str, int], ...] = ()

    @property
    def player_counts(self) -> tuple[int, ...]:
        return self.players or (max(2, len(self.roles)),)

    @property
    def key(self) -> str:
        """Equal for set-ups that deal the same games."""
        return json.dumps(self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"players": self.player_counts, "settings": dict(self.settings)}

    def deal(self, seed: int) -> Game:
        return Game.new(
            rules=self.rules,
            players=self.player_counts[seed % len(self.player_counts)],
            epidemics=self.epidemics,
            seed=seed,
            roles=self.roles,
            options=self.options,
            settings=dict(self.settings),
            events=self.events,
        )

    def check(self) -> list[str]:
        """Raise the engine's ValueError if it refuses this set-up; else return its warnings."""
        games = [self.deal(seed) for seed in range(len(self.player_counts))]
        return sorted({warning for game in games for warning in game.warnings})

    def number(self, dial: str) -> int:
        if dial == "epidemics":
            return self.epidemics
        return dict(self.settings).get(dial, catalog()["settings"][dial]["default"])

    def turned(self, dial: str, number: int) -> "Setup":
        """This set-up with another count of Epidemics, or another value of one setting."""
        if dial == "epidemics":
            return replace(self, epidemics=number)
        settings = dict(self.settings) | {dial: number}
        if number == catalog()["settings"][dial]["default"]:
            del settings[dial]
        return replace(self, settings=tuple(sorted(settings.items())))

    def traits(self) -> dict[str, str]:
        """Each way in which set-ups can differ, in words; empty where there is nothing to say."""
        counts = self.player_counts
        players = f"{counts[0]}-{counts[-1]}" if len(counts) > 1 else str(counts[0])
        return {
            "rules": self.rules,
            "options": ", ".join(self.options),
            "players": f"{players} players",
            "epidemics": dial_words("epidemics", self.epidemics),
            "roles": ", ".join(self.roles),
            "events": "" if self.events is None else f"events: {', '.join(self.events) or 'none'}",
            "settings": ", ".join(dial_words(*setting) for setting in self.settings),
        }

    def __str__(self) -> str:
        return ", ".join(filter(None, self.traits().values()))


@cache
def catalog() -> Any:
    return assist.catalog()


def ruleset(rules: str) -> Any:
    return next(entry for entry in catalog()["rulesets"] if entry["id"] == rules)


def board(rules: str) -> Any:
    return catalog()["boards"][ruleset(rules)["board"]]


def dials() -> list[str]:
    return ["epidemics", *catalog()["settings"]]


def dial_words(dial: str, number: int) -> str:
    if dial == "epidemics":
        return f"{number} Epidemic{'' if number == 1 else 's'}"
    return f"{dial}={number}"


def expand(fields: Mapping[str, Any], start: Setup | None = None) -> list[Setup]:
    """Change `start` by `fields`. A list of rulesets or of numbers gives one set-up for each.

    Options and settings add to those of `start`; everything else replaces.
    """
    tidy = _tidy(fields)
    setup = start or Setup()
    if "roles" in tidy:
        known = [*catalog()["roles"], RANDOM_ROLE]
        setup = replace(setup, roles=_names(tidy["roles"], known, "role"))
    if "events" in tidy:
        known = [card for card, about in catalog()["cards"].items() if about["kind"] == "event"]
        setup = replace(setup, events=_names(tidy["events"], known, "event"))
    if "options" in tidy:
        presets = {preset["id"]: preset["options"] for preset in catalog()["presets"]}
        named = _names(tidy["options"], [*catalog()["options"], *presets], "option")
        added = {option for name in named for option in presets.get(name, [name])}
        setup = replace(setup, options=tuple(sorted(added.union(setup.options))))

    rules = _names(tidy.get("rules", setup.rules), _ruleset_ids(), "ruleset")
    players = [tuple(words.span(item, "players")) for item in _items(tidy.get("players", []))]
    numbers = {
        dial: [number for item in _items(tidy[dial]) for number in words.span(item, dial)]
        for dial in dials()
        if _items(tidy.get(dial, []))
    }
    axes: list[Sequence[Any]] = [rules or [setup.rules], players or [setup.players]]
    axes += numbers.values()
    if math.prod(map(len, axes)) > MAX_VARIANTS:
        raise ValueError(f"that makes more than {MAX_VARIANTS} variants")
    setups = []
    for chosen_rules, chosen_players, *chosen_numbers in itertools.product(*axes):
        variant = replace(setup, rules=chosen_rules, players=chosen_players)
        for dial, number in zip(numbers, chosen_numbers, strict=True):
            variant = variant.turned(dial, number)
        setups.append(variant)
    return list(dict.fromkeys(setups))


def parse_phrase(text: str) -> dict[str, Any]:
    """The fields in a phrase such as `on-the-brink mutation medic epidemics=5`."""
    kinds = dict.fromkeys(_ruleset_ids(), "rules")
    kinds |= dict.fromkeys(catalog()["options"], "options")
    kinds |= dict.fromkeys((preset["id"] for preset in catalog()["presets"]), "options")
    kinds |= dict.fromkeys(catalog()["roles"], "roles")
    fields: dict[str, list[str]] = {}
    for word in _phrase_parts(text, {slug(name) for name in (*kinds, *dials())}):
        if "=" in word:
            key, value = words.assignment(word)
            fields.setdefault(_field(key), []).extend(_items(value))
        else:
            name = words.pick(word, kinds, "ruleset, option or role")
            fields.setdefault(kinds[name], []).append(name)
    return fields


def _phrase_parts(text: str, known: set[str]) -> Iterator[str]:
    """Its words, joined where they spell one name: `On the Brink`, `hand limit=8`."""
    found = re.findall(r"[^ ,=]+=[^ ]*|[^ ,]+", re.sub(" ?= ?", "=", " ".join(text.split())))
    start = 0
    while start < len(found):
        for length in range(_MOST_WORDS_IN_A_NAME, 0, -1):
            part = " ".join(found[start : start + length])
            name, _, value = part.partition("=")
            if slug(name) in known and " " not in value:
                break
        yield part
        start += length


def _ruleset_ids() -> list[str]:
    return [entry["id"] for entry in catalog()["rulesets"]]


def _field(key: str) -> str:
    return _SINGULAR.get(slug(str(key))) or words.pick(key, [*_FIELDS, *dials()[1:]], "key")


def _tidy(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields under their proper names, with each setting as a field of its own."""
    pairs = []
    for key, value in fields.items():
        if value is None:
            continue
        if (name := _field(key)) != "settings":
            pairs.append((name, value))
        elif isinstance(value, Mapping):
            pairs += [(words.pick(k, catalog()["settings"], "setting"), value[k]) for k in value]
        else:
            raise ValueError("settings: should be names with numbers, such as {hand_limit: 8}")
    tidy = dict(pairs)
    for name in tidy:
        if sum(name == other for other, _ in pairs) > 1:
            raise ValueError(f"the key {name!r} is given twice")
    return tidy


def _items(value: Any) -> list[Any]:
    """A list, one value or words between commas, as a list."""
    if isinstance(value, list | tuple):
        return [item for part in value for item in _items(part)]
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return [value]


def _names(value: Any, known: Sequence[str], kind: str) -> tuple[str, ...]:
    return tuple(words.pick(item, known, kind) for item in _items(value))
