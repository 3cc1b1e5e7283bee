"""About how many moves a pawn is from each city, without spending a card that a cure could use."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fourcures.bots.native.roads import Roads
from fourcures.engine import bits
from fourcures.engine.chance import mix
from fourcures.engine.layout import ALL_CITIES, CITIES, CURED, HAND, ROLE, STATIONS
from fourcures.engine.state import State
from fourcures.rules.base.roles import MEDIC, OPERATIONS_EXPERT
from fourcures.rules.iberia.roles import SAILOR
from fourcures.rules.purple.quarantine import SEALED

FAR: Final[i64] = 8


@final
class Distances:
    """Remembered between states, since a move changes them for one pawn at most, as a rule."""

    def __init__(self) -> None:
        self.roads: Final = Roads()
        self.cities: Final = vec[i64]([0] * 5)  # by seat
        self.unneeded: i64 = 0  # the cards of cured colours
        self._keys: Final = vec[i64]([-1] * 1024)
        self._rings: Final = vec[i64]([0] * (1024 * 8))
        self._steps: Final = vec[u8]([0] * (1024 * 48))
        self._slots: Final = vec[i64]([0] * 5)

    def update(self, s: State, iberian: bool) -> None:
        self.roads.update(s, iberian)
        self.unneeded = 0
        for color in range(i64(4)):
            if bits.has(s.at[CURED], color):
                self.unneeded |= s.rules.board.color_cities[color]
        for seat in range(s.rules.players):
            role = s.at[ROLE + seat]
            # A pawn that has yet to pick its city is counted with the first.
            city = s.city(seat) if s.city(seat) < CITIES else s.city(0) % CITIES
            closed = i64(0) if iberian or role == MEDIC.number else SEALED.get(s)
            fares = s.at[HAND + seat] & self.unneeded
            key = mix(mix(self.roads.key ^ fares) ^ (closed | city << 48 | role << 55))
            # Each seat has slots of its own, so that one cannot push out another's.
            slot = (key & 127) * 8 + seat
            self.cities[seat] = city
            self._slots[seat] = slot
            if self._keys[slot] != key:
                self._keys[slot] = key
                self._measure(s, seat, closed, fares, iberian)

    def to_city(self, seat: i64, city: i64) -> i64:
        return i64(self._steps[self._slots[seat] * CITIES + city])

    def within(self, seat: i64, moves: i64) -> i64:
        return self._rings[self._slots[seat] * FAR + moves]

    def to_nearest(self, seat: i64, cities: i64) -> i64:
        start = self._slots[seat] * FAR
        for moves in range(FAR):
            if self._rings[start + moves] & cities:
                return moves
        return FAR

    def _measure(self, s: State, seat: i64, closed: i64, fares: i64, iberian: bool) -> None:
        slot = self._slots[seat]
        reached: i64 = 0
        ring: i64 = 1 << self.cities[seat]
        for moves in range(FAR):
            reached |= ring
            self._rings[slot * FAR + moves] = reached
            self._fill(slot, ring, moves)
            beyond = s.rules.board.around(ring)
            if iberian:
                beyond |= self.roads.by_train(ring) | _by_ship(s, seat, ring, fares)
            else:
                beyond |= _by_air(s, seat, ring, fares)
            ring = i64(0) if ring & closed else beyond & ~reached & ~closed
        self._fill(slot, ALL_CITIES & ~reached, FAR)

    def _fill(self, slot: i64, cities: i64, moves: i64) -> None:
        while cities:
            self._steps[slot * CITIES + bits.lowest(cities)] = u8(moves)
            cities &= cities - 1


def _by_air(s: State, seat: i64, cities: i64, fares: i64) -> i64:
    at_station = cities & s.at[STATIONS] != 0
    if cities & fares or (at_station and fares and s.at[ROLE + seat] == OPERATIONS_EXPERT.number):
        return ALL_CITIES
    return fares | s.at[STATIONS] if at_station else fares


def _by_ship(s: State, seat: i64, cities: i64, fares: i64) -> i64:
    board = s.rules.board
    ports: i64 = 0
    if cities & board.ports:
        for color in range(i64(4)):
            if fares & board.color_cities[color] or s.at[ROLE + seat] == SAILOR.number:
                ports |= board.ports & board.color_cities[color]
    return ports
