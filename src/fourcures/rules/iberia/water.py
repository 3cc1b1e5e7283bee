"""Purification tokens: placing them, and the cubes that they stop."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.engine import bits, hands
from fourcures.engine.hooks import Rule
from fourcures.engine.journal import Happening
from fourcures.engine.kinds import Action
from fourcures.engine.layout import CURED, HAND, PURPLE, STATIONS, TURN
from fourcures.engine.memory import Field
from fourcures.engine.parts import Choice, MoveKind
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State
from fourcures.engine.words import SECOND, MoveList, first, pack, seat_of, second, third
from fourcures.rules.boards import IBERIA, IBERIA_MEMORY

WATERED: Final = IBERIA_MEMORY.raw("watered_regions", 34)
_PLACED: Final = IBERIA_MEMORY.raw("water_placed", 4)
_TOKENS: Final = vec[Field]([IBERIA_MEMORY.raw(f"water_{r}", 4) for r in IBERIA.region_ids])
_PURIFIED: Final = Happening("water region:region count:number", "")
_STOPPED: Final = Happening(
    "stopped city:city color:color region:region",
    "Clean water keeps {cubes} out of {city}.",
    {"by": "water"},
)
REGION: Final = MoveKind("region region:region", "Pick a region", "Pick(s) {region}")
NO_TOKEN: Final = "no purification token is left"


def tokens_in(s: State, region: i64) -> i64:
    return _TOKENS[region].get(s)


def tokens_left(s: State) -> i64:
    in_game = s.rules.water_tokens + s.rules.water_per_hospital * bits.count(s.at[STATIONS])
    return in_game - _PLACED.get(s)


def add_tokens(s: State, region: i64, count: i64) -> None:
    _TOKENS[region].add(s, count)
    _PLACED.add(s, count)
    others = WATERED.get(s) & ~(1 << region)
    WATERED.set(s, others | 1 << region if tokens_in(s, region) else others)
    if count > 0:
        _PURIFIED.note(s, region, count)


def _spend_token(s: State, region: i64, city: i64, color: i64) -> None:
    add_tokens(s, region, -1)
    _STOPPED.note(s, city, color, region)


def _watered_beside(s: State, city: i64) -> i64:
    return WATERED.get(s) & s.rules.board.city_regions[city]


class _PickToken(Choice):
    def waits(self, s: State, step: i64) -> bool:
        return _watered_beside(s, first(step)) != 0

    def list_answers(self, s: State, step: i64, out: MoveList) -> None:
        out.add_each(REGION.head(seat_of(step)), _watered_beside(s, first(step)))

    def answer(self, s: State, step: i64, move: i64) -> None:
        _spend_token(s, first(move), first(step), second(step))


_PICK_TOKEN: Final = _PickToken(
    "spend-water city:city color:color", "Pick the region whose token protects {city}"
)


class Purification(Rule):
    def install(self, rules: Rulebook) -> None:
        rules.water_tokens = 14
        rules.position_keys.append("water")

    def stops_cube(self, s: State, city: i64, color: i64, source: i64) -> bool:
        regions = _watered_beside(s, city)
        if regions & (regions - 1):
            s.push(pack(_PICK_TOKEN.head(s.at[TURN]), city, color))
        elif regions:
            _spend_token(s, bits.lowest(regions), city, color)
        return regions != 0


class Purify(Action):
    def __init__(self, any_color: bool = False, extra: bool = False) -> None:
        super().__init__(
            "purify region:region with card:card [extra:flag]",
            "Purify water",
            "Purif(y|ies) {region} with {card}[, adding an {extra} token]",
            "purifying takes a City card in the colour of a city on the region, or of a "
            "researched disease",
        )
        self.any_color: Final = any_color
        self.extra: Final = extra

    def usable_cards(self, s: State, region: i64) -> i64:
        board = s.rules.board
        cards: i64 = 0
        for color in range(PURPLE):
            on_region = board.color_cities[color] & board.region_cities[region]
            if on_region or self.any_color or bits.has(s.at[CURED], color):
                cards |= board.color_cities[color]
        return cards

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        left = tokens_left(s) if s.at[HAND + seat] else i64(0)
        regions = s.rules.board.city_regions[s.city(seat)] if left else i64(0)
        while regions:
            region = bits.lowest(regions)
            regions &= regions - 1
            cards = s.at[HAND + seat] & self.usable_cards(s, region)
            out.add_each(pack(self.head(seat), region), cards, SECOND)
            if self.extra and left >= 3:
                out.add_each(pack(self.head(seat), region, 0, 1), cards, SECOND)

    def perform(self, s: State, seat: i64, move: i64) -> None:
        hands.discard(s, seat, second(move))
        add_tokens(s, first(move), min(2 + third(move), tokens_left(s)))

    def why_not(self, s: State, move: i64) -> str:
        if not bits.has(s.rules.board.city_regions[s.city(seat_of(move))], first(move)):
            return "that region is not adjacent to your city"
        if third(move) and (not self.extra or tokens_left(s) < 3):
            return "an extra token takes the Agronomist, and three tokens in the supply"
        if not hands.holds(s, seat_of(move), second(move)):
            return "you do not hold that card"
        return self.why_none(s, seat_of(move))

    def why_none(self, s: State, seat: i64) -> str:
        return self.needs if tokens_left(s) else NO_TOKEN


PURIFY: Final = Purify()
