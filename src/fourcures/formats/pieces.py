"""The position keys that only some rulesets or roles have, each with its reader and writer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from fourcures.engine import bits
from fourcures.engine.layout import COLOR_IDS, PURPLE, STATIONS, STORED, SUPPLY
from fourcures.engine.memory import EPIDEMICS_SEEN, FIXED_ROLLS_LEFT
from fourcures.engine.state import State
from fourcures.formats.names import look_up
from fourcures.formats.values import listed, named, named_keys, named_set, whole_number
from fourcures.rules.base.stations import STATION_COUNT
from fourcures.rules.brink import virulent_strain as virulent
from fourcures.rules.brink.roles import SAMPLES
from fourcures.rules.iberia import railroads, water
from fourcures.rules.iberia.hospitals import hospital_of
from fourcures.rules.iberia.roles import PREVENTION
from fourcures.rules.purple.quarantine import QUARANTINE, SEALED

MOST_FIXED_ROLLS = 1000


class Key(NamedTuple):
    """`read` gets None for a missing key."""

    read: Callable[[State, Any], None]
    write: Callable[[State], Any]


def city_ids(s: State, cities: int) -> list[str]:
    return [s.rules.board.city_ids[city] for city in bits.members(cities)]


def _read_stations(s: State, value: Any) -> None:
    cities = (
        [s.rules.start_city] if value is None else named_set(s.rules, "city", value, "stations")
    )
    if len(cities) > STATION_COUNT:
        raise ValueError(f"stations: there are only {STATION_COUNT} research stations")
    s.at[STATIONS] = bits.mask_of(cities)


def _read_hospitals(s: State, value: Any) -> None:
    for color, name in named_keys(s.rules, "color", value, "hospitals").items():
        city = named(s.rules, "city", name, "hospitals")
        if s.rules.board.color[city] != color:
            raise ValueError(
                f"hospitals: the {COLOR_IDS[color]} hospital cannot stand in "
                f"{s.rules.board.city_ids[city]}, a city of another colour"
            )
        s.at[STATIONS] |= 1 << city


def _write_hospitals(s: State) -> dict[str, str]:
    built = [(color, hospital_of(s, color)) for color in range(PURPLE)]
    return {COLOR_IDS[color]: city_ids(s, city)[0] for color, city in built if city}


def _read_rails(s: State, value: Any) -> None:
    for pair in listed(value, "rails"):
        ends = named_set(s.rules, "city", pair, "rails")
        if len(ends) != 2:
            raise ValueError("rails: each railroad is a list of two cities")
        if why := railroads.why_no_rail(s, ends[0], ends[1]):
            raise ValueError(f"rails: {why}")
        railroads.lay(s, ends[0], ends[1])


def _write_rails(s: State) -> list[list[str]]:
    return [city_ids(s, 1 << start | 1 << end) for start, end in railroads.all_rails(s)]


def _read_water(s: State, value: Any) -> None:
    for region, typed in named_keys(s.rules, "region", value, "water").items():
        count = whole_number(typed, f"water: {s.rules.board.region_ids[region]}", 0, 99)
        if count > water.tokens_left(s):
            raise ValueError("water: there are more tokens on the board than in the game")
        water.add_tokens(s, region, count)


def _write_water(s: State) -> dict[str, int]:
    regions = bits.members(water.WATERED.get(s))
    return {s.rules.board.region_ids[region]: water.tokens_in(s, region) for region in regions}


def _read_quarantined(s: State, value: Any) -> None:
    SEALED.set(s, bits.mask_of(named_set(s.rules, "city", value, "quarantined")))
    if SEALED.get(s) and QUARANTINE not in s.rules.actions:
        raise ValueError("quarantined: this game has no quarantines")


def read_fixed_rolls(value: Any) -> tuple[int, ...]:
    totals = listed(value, "dice")
    if len(totals) > MOST_FIXED_ROLLS:
        raise ValueError(f"dice: at most {MOST_FIXED_ROLLS} rolls can be fixed")
    return tuple(whole_number(total, "dice", 2, 12) for total in totals)


def _write_dice(s: State) -> list[int]:
    return s.rules.fixed_rolls[len(s.rules.fixed_rolls) - FIXED_ROLLS_LEFT.get(s) :]


def _read_strain(s: State, value: Any) -> None:
    if value is not None:
        color = named(s.rules, "color", value, "strain")
        if color == PURPLE:
            raise ValueError("strain: purple is never the strain")
        virulent.STRAIN.set(s, color + 1)


def _read_effects(s: State, value: Any) -> None:
    cards = {card.id: card for card in virulent.LASTING_CARDS}
    for name in listed(value, "effects"):
        card = look_up(name, cards, "a lasting strain card", "effects")
        if not virulent.STRAIN.get(s):
            raise ValueError("effects: a lasting effect needs a `strain`")
        if card.in_force.get(s):
            raise ValueError(f"effects: {card.id} is listed twice")
        card.take_effect(s)
        EPIDEMICS_SEEN.include(s, card.bit)


def _read_cubes_lost(s: State, value: Any) -> None:
    lost = whole_number(value or 0, "strain_cubes_lost", 0, s.rules.cubes[0])
    if lost:
        if not virulent.STRAIN.get(s):
            raise ValueError("strain_cubes_lost: lost cubes need a `strain`")
        virulent.CUBES_LOST.set(s, lost)
        s.at[SUPPLY + virulent.strain(s)] -= lost


KEYS = {
    "stations": Key(_read_stations, lambda s: city_ids(s, s.at[STATIONS])),
    "hospitals": Key(_read_hospitals, _write_hospitals),
    "rails": Key(_read_rails, _write_rails),
    "water": Key(_read_water, _write_water),
    "quarantined": Key(_read_quarantined, lambda s: city_ids(s, SEALED.get(s))),
    "dice": Key(lambda s, _: FIXED_ROLLS_LEFT.set(s, len(s.rules.fixed_rolls)), _write_dice),
    "strain": Key(
        _read_strain, lambda s: COLOR_IDS[virulent.strain(s)] if virulent.STRAIN.get(s) else None
    ),
    "effects": Key(
        _read_effects, lambda s: [card.id for card in virulent.LASTING_CARDS if card.lasting(s)]
    ),
    "strain_cubes_lost": Key(_read_cubes_lost, virulent.CUBES_LOST.get),
}


def read_samples(s: State, value: Any, field: str) -> None:
    for color, typed in named_keys(s.rules, "color", value, field).items():
        count = whole_number(typed, f"{field}: {COLOR_IDS[color]}", 0, s.rules.cubes[color])
        SAMPLES[color].set(s, count)
        s.at[SUPPLY + color] -= count


def read_prevention(s: State, seat: int, value: Any, field: str) -> None:
    region = named(s.rules, "region", value, field)
    regions = s.rules.board.city_regions
    if s.city(seat) >= len(regions) or not bits.has(regions[s.city(seat)], region):
        name = s.rules.board.region_ids[region]
        raise ValueError(f"{field}: {name} is not adjacent to the Nurse's city")
    PREVENTION.set(s, region + 1)


def _write_stored(s: State) -> str | None:
    return s.rules.cards[bits.lowest(s.at[STORED])].id if s.at[STORED] else None


def _write_samples(s: State) -> dict[str, int]:
    return {
        color: field.get(s) for color, field in zip(COLOR_IDS, SAMPLES, strict=True) if field.get(s)
    }


def _write_prevention(s: State) -> str | None:
    return s.rules.board.region_ids[PREVENTION.get(s) - 1] if PREVENTION.get(s) else None


ROLE_KEYS: dict[str, Callable[[State], Any]] = {
    "stored": _write_stored,
    "samples": _write_samples,
    "prevention": _write_prevention,
}
