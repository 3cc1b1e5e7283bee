"""The layout of an observation: a name and a greatest value for each entry.

It depends on the ruleset, its options and the number of players, and holds nothing that such a
game cannot use. Trained agents depend on the order, so it goes by id, never by engine number.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fourcures.engine import layout as cell
from fourcures.engine.bits import members
from fourcures.engine.memory import CORE, Field
from fourcures.engine.parts import STEPS, Card
from fourcures.engine.rulebook import Rulebook
from fourcures.envs import actions, numbering
from fourcures.envs.native.encoder import (
    AS_CHOICE,
    AS_NUMBER,
    AS_SET,
    NOWHERE,
    SPAN,
    STEP_ARGUMENTS,
    Encoder,
    Probe,
)
from fourcures.formats.notation import kinds_in_game
from fourcures.formats.setups import MOST_EPIDEMICS

_MOST_CARDS = 80  # in a deck
_MOST_PICKS = 16
_CHOICE_NUMBERS = 3

# What the rules remember, by the field's name, with a verb or a card that shows it to be in play.
REMEMBERED = {
    "acted": "pass",
    "no_more_actions": "pass",
    "declined": "pass",
    "flipped": "pass",
    "second_epidemic": "pass",
    "quiet_night": "one-quiet-night",
    "flown": "fly",
    "travel_ban_until": "commercial-travel-ban",
    "mobile_hospital": "mobile-hospital",
    "extra_action_had": "new-assignment",
    "under_special_orders": "special-orders",
    "retrieved": "collect",
    "collected": "collect",
    "collect_declined": "collect",
    "sampled": "sample",
    **{f"{color}_samples": "sample" for color in numbering.COLORS},
    "epidemics_seen": "chronic-effect",
    "strain_cubes_lost": "unacceptable-loss",
    "strain_flipped": "rate-effect",
    **{f"treated_{color}": "government-interference" for color in numbering.COLORS[:4]},
    "chronic-effect": "chronic-effect",
    "complex-molecular-structure": "complex-molecular-structure",
    "government-interference": "government-interference",
    "rate-effect": "rate-effect",
    "slippery-slope": "slippery-slope",
    "double_rail_laid": "rail",
    "good_season_ahead": "good-season",
    "good_season": "good-season",
    "crowded": "influx-of-patients",
    "crowded_color": "influx-of-patients",
}


class Layout(NamedTuple):
    names: tuple[str, ...]
    highs: tuple[int, ...]
    encoder: Encoder


@lru_cache(maxsize=64)
def layout(rules: Rulebook) -> Layout:
    plan = _Plan(rules)
    for section in (_turn, _board, _players, _decks, _choice, _picks, _remembered):
        section(plan)
    encoder = Encoder(plan.highs, plan.probes, plan.tables)
    return Layout(tuple(plan.names), tuple(plan.highs), encoder)


def _ids(cards: list[Card]) -> list[str]:
    return numbering.in_order(numbering.CARDS, (card.id for card in cards))


class _Plan:
    """Hands out places in order, and collects what the encoder needs to fill them."""

    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self.names: list[str] = []
        self.highs: list[int] = []
        self.probes: list[Probe] = []
        self.tables: dict[str, list[int]] = {}
        self.fields = {field.name: field for field in CORE.fields + rules.memory.fields}
        self.cities = actions.public_ids(rules.board, "city")
        self.regions = actions.public_ids(rules.board, "region")
        self.colors = numbering.COLORS[: rules.colors]
        self.seats = numbering.SEATS[: rules.players]
        self.roles = numbering.in_order(numbering.ROLES, (role.id for role in rules.roles))
        self.events = _ids(rules.events)
        self.epidemics = ["epidemic", *_ids(rules.special_epidemics)]
        self.kinds = [kind for kind in kinds_in_game(rules) if kind.group != "choice"]
        self._in_play = {*(kind.verb for kind in self.kinds), *self.epidemics, *rules.options}

    def has(self, verb_card_or_option: str) -> bool:
        return verb_card_or_option in self._in_play

    def one(self, name: str, high: int = 1) -> int:
        self.names.append(name)
        self.highs.append(min(high, 127))
        return len(self.names) - 1

    def each(self, name: str, ids: Sequence[str], high: int = 1) -> dict[str, int]:
        return {member: self.one(f"{name}:{member}", high) for member in ids}

    def by_number(self, kind: str, places: dict[str, int]) -> list[int]:
        """The places as a table by the engine's number."""
        ids = cell.PHASE_IDS if kind == "phase" else actions.engine_ids(self.rules.board, kind)
        return [places.get(name, NOWHERE) for name in ids] + [NOWHERE] * (SPAN - len(ids))

    def table(self, name: str, kind: str, ids: Sequence[str], high: int = 1) -> list[int]:
        return self.by_number(kind, self.each(name, ids, high))

    def read(self, source: Field | int, mode: int, places: list[int]) -> None:
        """`source` is a field, or a whole cell."""
        field = source if isinstance(source, Field) else Field("", "raw", source, 0, 63)
        self.probes.append(Probe(field, mode, places))

    def number(self, name: str, source: Field | int, high: int) -> None:
        self.read(source, AS_NUMBER, [self.one(name, high)])


def _turn(plan: _Plan) -> None:
    rules, tables = plan.rules, plan.tables
    tables["seat"] = plan.table("seat", "seat", plan.seats)
    tables["deciding"] = [plan.one("deciding")]
    tables["to_move"] = plan.table("to_move", "seat", plan.seats)
    plan.read(cell.TURN, AS_CHOICE, plan.table("turn", "seat", plan.seats))
    plan.read(cell.PHASE, AS_CHOICE, plan.table("phase", "phase", numbering.PHASES))
    plan.read(cell.STAGE, AS_CHOICE, plan.table("resume", "phase", numbering.PHASES))
    plan.number("actions_left", cell.ACTIONS_LEFT, rules.turn_actions + 6)
    plan.number("outbreaks", cell.OUTBREAKS, rules.outbreak_limit)
    plan.number("epidemics_drawn", cell.EPIDEMICS_DRAWN, MOST_EPIDEMICS)
    tables["infection_rate"] = [plan.one("infection_rate", 5)]
    plan.read(cell.CURED, AS_SET, plan.table("cured", "color", plan.colors))
    plan.read(cell.ERADICATED, AS_SET, plan.table("eradicated", "color", plan.colors))
    plan.read(cell.JUST_CURED, AS_SET, plan.table("just_cured", "color", plan.colors))


def _board(plan: _Plan) -> None:
    board = plan.rules.board
    for name in plan.colors:
        color = cell.COLOR_IDS.index(name)
        plan.number(f"supply:{name}", cell.SUPPLY + color, plan.rules.cubes[color])
        places = plan.table(f"cubes:{name}", "city", plan.cities, 3)
        for level in range(3):
            plan.read(cell.CUBES + 3 * color + level, AS_SET, places)
    plan.read(cell.STATIONS, AS_SET, plan.table("station", "city", plan.cities))
    if plan.has("quarantine"):
        plan.read(
            plan.fields["quarantined"], AS_SET, plan.table("quarantined", "city", plan.cities)
        )
    if plan.rules.special_epidemics:
        strain = plan.table("strain", "color", numbering.COLORS[:4])
        plan.read(plan.fields["strain"], AS_CHOICE, [NOWHERE, *strain])
    if plan.has("rail"):
        links = {
            f"{board.city_ids[start]}:{board.city_ids[end]}": board.link_number(start, end)
            for start in range(cell.CITIES)
            for end in members(board.links[start])
            if board.city_ids[start] < board.city_ids[end]
        }
        rails = plan.each("rail", sorted(links))
        places = [rails[link] for link in sorted(links, key=links.__getitem__)]
        low, high = plan.fields["rails_low"], plan.fields["rails_high"]
        plan.read(low, AS_SET, places)
        plan.read(high, AS_SET, places[int(low.limit).bit_length() :])
    for region in plan.regions:
        plan.number(f"water:{region}", plan.fields[f"water_{region}"], 15)
    if plan.regions:
        prevention = plan.table("prevention", "region", plan.regions)
        plan.read(plan.fields["prevention"], AS_CHOICE, [NOWHERE, *prevention])


def _players(plan: _Plan) -> None:
    tables, cards = plan.tables, plan.cities + plan.events
    tables["own_city"] = plan.table("own_city", "city", plan.cities)
    tables["own_hand"] = plan.table("own_hand", "card", cards)
    tables |= {"hand": [], "hand_size": [], "hand_colors": []}
    for number, seat in enumerate(plan.seats):
        plan.read(cell.ROLE + number, AS_CHOICE, plan.table(f"role:{seat}", "role", plan.roles))
        plan.read(cell.CITY + number, AS_CHOICE, plan.table(f"city:{seat}", "city", plan.cities))
        tables["hand"] += plan.table(f"hand:{seat}", "card", cards)
        tables["hand_size"].append(plan.one(f"hand_size:{seat}", plan.rules.hand_limit + 5))
        held = plan.table(f"hand_colors:{seat}", "color", numbering.COLORS[:4], 12)
        tables["hand_colors"] += held[: cell.PURPLE]
    if plan.has("retrieve"):
        plan.read(cell.STORED, AS_SET, plan.table("stored", "card", plan.events)[cell.CITIES :])


def _decks(plan: _Plan) -> None:
    rules, tables = plan.rules, plan.tables
    extras = _ids(rules.extra_player_cards)
    plan.number("player_deck", Field("", "raw", cell.PLAYER_DECK, 0, 7), _MOST_CARDS)
    piles = [str(pile + 1) for pile in range(MOST_EPIDEMICS)]
    tables["pile_size"] = list(plan.each("pile_size", piles, _MOST_CARDS).values())
    tables["pile_epidemics"] = list(plan.each("pile_epidemics", piles, MOST_EPIDEMICS).values())
    shown = plan.cities + plan.events + plan.epidemics if plan.has("survey") else []
    tables["player_top"] = plan.table("player_top", "card", shown, 3)
    discards = plan.table("player_discard", "card", plan.cities + plan.events + extras)
    plan.read(cell.DISCARDED, AS_SET, discards)
    plan.read(cell.DISCARDED_EVENTS, AS_SET, discards[cell.CITIES :])
    plan.read(cell.IN_PLAY, AS_SET, plan.table("in_play", "card", extras)[cell.CITIES :])

    mutations = _ids(rules.extra_infection_cards)
    most = cell.CITIES + len(rules.extra_infection_cards)
    for name in ("infection_depth", "infection_layer"):
        tables[name] = plan.table(name, "card", plan.cities + mutations, most)
    discards = plan.table("infection_discard", "city", plan.cities)
    plan.read(cell.INFECTION_DISCARDED, AS_SET, discards)
    tables["mutations_discarded"] = [
        plan.one("infection_discard:mutation", most - cell.CITIES) if mutations else NOWHERE
    ]


def _choice(plan: _Plan) -> None:
    """The question that the game has stopped for, with its arguments."""
    asked = numbering.extended(numbering.CHOICES, (s.form.name for s in STEPS if s.prompt))
    questions = plan.each("choice", asked)
    # No question of the base game names a city, and only Iberia's break into an outbreak.
    cities = [] if plan.rules.ruleset == "base" else plan.cities
    values = {
        "city": plan.table("choice_city", "city", cities),
        "color": plan.table("choice_color", "color", plan.colors),
        "seat": plan.table("choice_seat", "seat", plan.seats),
        "region": plan.table("choice_region", "region", plan.regions),
    }
    numbers = [plan.one(f"choice_number:{n + 1}", 12) for n in range(_CHOICE_NUMBERS)]
    plan.read(cell.MARKED, AS_SET, plan.table("marked", "city", cities))
    chain = plan.cities if plan.regions else []
    plan.read(cell.BROKEN_OUT, AS_SET, plan.table("broken_out", "city", chain))
    tables = plan.tables
    tables["outbreak_queue"] = plan.table("outbreak_queue", "city", chain)
    tables["choice"] = [questions.get(step.form.name, NOWHERE) for step in STEPS]
    tables |= {"choice_numbers": [], "choice_values": []}
    for step in STEPS:
        kinds = [param.kind for param in step.form.params]
        spare = iter(numbers)
        for kind in kinds + [""] * (STEP_ARGUMENTS - len(kinds)):
            tables["choice_numbers"].append(next(spare, NOWHERE) if kind == "number" else NOWHERE)
            tables["choice_values"] += values.get(kind, [NOWHERE] * SPAN)


def _picks(plan: _Plan) -> None:
    """The move that is being put together."""
    compound = {kind.verb for kind in kinds_in_game(plan.rules) if kind.form.params}
    verbs = plan.each("picked_verb", numbering.in_order(numbering.WORDS, compound))
    plan.tables["picks"] = [plan.one("picks", _MOST_PICKS)]
    ids = {
        "city": plan.cities,
        "card": plan.events,
        "region": plan.regions,
        "role": plan.roles if plan.has("new-assignment") else [],
        "seat": plan.seats,
        "color": plan.colors,
    }
    values = {kind: plan.each(f"picked_{kind}", ids[kind], _MOST_PICKS) for kind in ids}
    meanings = actions.meanings(plan.rules.board)
    plan.tables["picked_verb"] = [verbs.get(meaning.verb, NOWHERE) for meaning in meanings]
    plan.tables["picked_value"] = [
        values.get(meaning.kind, {}).get(meaning.value, NOWHERE) for meaning in meanings
    ]


def _remembered(plan: _Plan) -> None:
    for name, sign in REMEMBERED.items():
        if not plan.has(sign):
            continue
        field = plan.fields[name]
        match field.kind:
            case "seats":
                plan.read(field, AS_SET, plan.table(name, "seat", plan.seats))
            case "cities":
                plan.read(field, AS_SET, plan.table(name, "city", plan.cities))
            case "cards":
                plan.read(field, AS_SET, plan.table(name, "card", plan.epidemics)[cell.CITIES :])
            case "card":
                plan.read(field, AS_CHOICE, plan.table(name, "card", plan.epidemics))
            case "seat" | "color":
                ids = plan.seats if field.kind == "seat" else plan.colors
                plan.read(field, AS_CHOICE, [NOWHERE, *plan.table(name, field.kind, ids)])
            case _:
                plan.number(name, field, min(field.limit, max(plan.rules.cubes)))
