"""A board's cities, links and regions as numbers and masks."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.engine.bits import count, lowest, mask_of, members
from fourcures.engine.layout import CITIES, COLOR_IDS


@final
class Board:
    def __init__(self, board_id: str, data: dict[str, Any]) -> None:
        cities: list[dict[str, Any]] = sorted(data["cities"], key=lambda city: city["id"])
        regions: list[dict[str, Any]] = data.get("regions", [])
        self.id: Final = board_id
        self.data: Final = data
        self.city_ids: Final[list[str]] = [city["id"] for city in cities]
        self.city_names: Final[list[str]] = [city["name"] for city in cities]
        self.region_ids: Final[list[str]] = [region["id"] for region in regions]
        self.diseases: Final[dict[str, str]] = data.get("diseases", {})
        self.color: Final = vec[i64]([COLOR_IDS.index(city["color"]) for city in cities])
        # The holder of the highest rank starts: the most populous or the oldest city.
        self.rank: Final = vec[i64]([_rank(city) for city in cities])
        ids = self.city_ids
        self.ports: Final = _mask(ids, [city["id"] for city in cities if city.get("port")])
        self.color_cities: Final = vec[i64](
            [_mask(ids, [c["id"] for c in cities if c["color"] == color]) for color in COLOR_IDS]
        )
        self.links: Final = _neighbours(ids, data["links"])
        self.crossroads: Final = mask_of(
            [city for city in range(CITIES) if count(self.links[city]) >= 6]
        )
        dashed = data.get("dashed", [])
        self.solid: Final = _neighbours(ids, [pair for pair in data["links"] if pair not in dashed])
        self.region_cities: Final = vec[i64]([_mask(ids, region["cities"]) for region in regions])
        self.city_regions: Final = vec[i64](
            [mask_of([n for n, r in enumerate(regions) if city in r["cities"]]) for city in ids]
        )
        self.link_numbers: Final = _link_numbers(self.links)
        self.distances: Final = _distances(self.links)

    def distance(self, start: i64, end: i64) -> i64:
        return self.distances[start * CITIES + end]

    def link_number(self, start: i64, end: i64) -> i64:
        return self.link_numbers[start * CITIES + end]

    def around(self, cities: i64) -> i64:
        """The cities linked to any of these."""
        return union(self.links, cities)


def union(table: vec[i64], indices: i64) -> i64:
    """The union of a table's masks, over a mask of its indices."""
    found: i64 = 0
    while indices:
        found |= table[lowest(indices)]
        indices &= indices - 1
    return found


def _rank(city: dict[str, Any]) -> int:
    return int(city["population"] if "population" in city else 10_000 - city["founded"])


def _mask(ids: list[str], chosen: list[str]) -> i64:
    return mask_of([ids.index(city) for city in chosen])


def _neighbours(ids: list[str], pairs: list[list[str]]) -> vec[i64]:
    table = vec[i64]([0] * CITIES)
    for one, other in pairs:
        table[ids.index(one)] |= 1 << ids.index(other)
        table[ids.index(other)] |= 1 << ids.index(one)
    return table


def _link_numbers(links: vec[i64]) -> vec[i64]:
    table = vec[i64]([0] * (CITIES * CITIES))
    number: i64 = 0
    for start in range(CITIES):
        for end in members(links[start]):
            if start < end:
                table[start * CITIES + end] = table[end * CITIES + start] = number
                number += 1
    return table


def _distances(links: vec[i64]) -> vec[i64]:
    table = vec[i64]([0] * (CITIES * CITIES))
    for start in range(CITIES):
        seen: i64 = 1 << start
        ring = seen
        steps: i64 = 0
        while ring:
            for city in members(ring):
                table[start * CITIES + city] = steps
            ring = union(links, ring) & ~seen
            seen |= ring
            steps += 1
    return table
