"""A board's cities, links and regions as numbers and masks."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.engine.bits import count, has, lowest, mask_of, members
from fourcures.engine.layout import MOST_CITIES, NONE
from fourcures.language import Name

CITY_COLORS: Final = ["blue", "yellow", "black", "red", "green", "orange"]
SPARE_COLOR: Final = "purple"


@final
class Board:
    """Its colours are those of its cities, and then a spare one for a disease with no cities."""

    def __init__(self, board_id: str, data: dict[str, Any]) -> None:
        cities: list[dict[str, Any]] = sorted(data["cities"], key=lambda city: city["id"])
        regions: list[dict[str, Any]] = data.get("regions", [])
        if max(len(cities), len(regions)) > MOST_CITIES:
            raise OverflowError(f"a board has room for {MOST_CITIES} cities and as many regions")
        ids: list[str] = [city["id"] for city in cities]
        used = {city["color"] for city in cities}
        colors = [*[color for color in CITY_COLORS if color in used], SPARE_COLOR]
        self.id: Final = board_id
        self.data: Final = data
        self.size: Final[i64] = len(ids)
        self.everywhere: Final[i64] = (1 << len(ids)) - 1
        self.start: Final[i64] = ids.index(data["start"]) if "start" in data else NONE
        self.city_ids: Final = ids
        self.city_names: Final[list[str]] = [_name(data, city["name"]) for city in cities]
        self.region_ids: Final[list[str]] = [region["id"] for region in regions]
        self.diseases: Final[dict[str, str]] = {
            color: _name(data, name) for color, name in data.get("diseases", {}).items()
        }
        self.color_ids: Final = colors
        self.spare_color: Final[i64] = len(colors) - 1  # and so the number of the others
        self.color: Final = vec[i64]([colors.index(city["color"]) for city in cities])
        # The holder of the highest rank starts: the most populous or the oldest city.
        self.rank: Final = vec[i64]([_rank(city) for city in cities])
        self.ports: Final = _mask(ids, [city["id"] for city in cities if city.get("port")])
        self.color_cities: Final = vec[i64](
            [_mask(ids, [c["id"] for c in cities if c["color"] == color]) for color in colors]
        )
        self.links: Final = _neighbours(ids, data["links"])
        self.most_links: Final[i64] = max([count(linked) for linked in self.links])
        self.crossroads: Final = mask_of(
            [city for city in range(self.size) if count(self.links[city]) >= 6]
        )
        dashed = data.get("dashed", [])
        self.solid: Final = _neighbours(ids, [pair for pair in data["links"] if pair not in dashed])
        self.region_cities: Final = vec[i64]([_mask(ids, region["cities"]) for region in regions])
        self.city_regions: Final = vec[i64](
            [mask_of([n for n, r in enumerate(regions) if city in r["cities"]]) for city in ids]
        )
        self.link_ends: Final[list[tuple[i64, i64]]] = [
            (start, end)
            for start in range(self.size)
            for end in members(self.links[start])
            if start < end
        ]
        self.link_cities: Final = vec[i64]([mask_of(list(ends)) for ends in self.link_ends])
        self._link_numbers: Final = _link_numbers(self.size, self.link_ends)

    def link_number(self, start: i64, end: i64) -> i64:
        """-1 where no link joins them."""
        return self._link_numbers[start * self.size + end]

    def distance(self, start: i64, end: i64) -> i64:
        """In links, on a board whose cities are all connected."""
        reached: i64 = 1 << start
        steps: i64 = 0
        while not has(reached, end):
            reached |= self.around(reached)
            steps += 1
        return steps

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


def _name(data: dict[str, Any], text: str) -> str:
    return Name(text, data.get("translations", {}).get(text))


def _rank(city: dict[str, Any]) -> int:
    return int(10_000 - city["founded"] if "founded" in city else city.get("population", 0))


def _mask(ids: list[str], chosen: list[str]) -> i64:
    return mask_of([ids.index(city) for city in chosen])


def _neighbours(ids: list[str], pairs: list[list[str]]) -> vec[i64]:
    table = vec[i64]([0] * len(ids))
    for one, other in pairs:
        table[ids.index(one)] |= 1 << ids.index(other)
        table[ids.index(other)] |= 1 << ids.index(one)
    return table


def _link_numbers(size: i64, link_ends: list[tuple[i64, i64]]) -> vec[i64]:
    table = vec[i64]([-1] * (size * size))
    for number, (start, end) in enumerate(link_ends):
        table[start * size + end] = table[end * size + start] = number
    return table
