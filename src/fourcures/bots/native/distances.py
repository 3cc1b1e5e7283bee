"""About how many card-free moves a pawn is from each city, remembered between states."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fourcures.engine import bits
from fourcures.engine.chance import mix
from fourcures.engine.layout import ALL_CITIES, CITIES, ROLE, STATIONS
from fourcures.engine.state import State
from fourcures.rules.base.roles import MEDIC
from fourcures.rules.iberia import railroads
from fourcures.rules.iberia.roles import SAILOR
from fourcures.rules.purple.quarantine import SEALED

FAR: Final[i64] = 8


@final
class Distances:
    def __init__(self) -> None:
        self._keys: Final = vec[i64]([-1] * 1024)
        self._rings: Final = vec[i64]([0] * (1024 * 8))
        self._steps: Final = vec[u8]([0] * (1024 * 48))
        self._slots: Final = vec[i64]([0] * 5)

    def update(self, s: State, iberian: bool, cities: vec[i64]) -> None:
        roads = s.at[STATIONS] | 1 << 60
        if iberian:
            roads = railroads.fingerprint(s)
        for seat in range(s.rules.players):
            role = s.at[ROLE + seat]
            closed = i64(0) if iberian or role == MEDIC.number else SEALED.get(s)
            sails = role == SAILOR.number
            key = mix(mix(roads) ^ (closed | cities[seat] << 48 | (1 << 55 if sails else 0)))
            # Each seat has slots of its own, so that one cannot push out another's.
            slot = (key & 127) * 8 + seat
            if self._keys[slot] != key:
                self._keys[slot] = key
                self._measure(s, slot, cities[seat], closed, iberian, sails)
            self._slots[seat] = slot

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

    def _measure(
        self, s: State, slot: i64, start: i64, closed: i64, iberian: bool, sails: bool
    ) -> None:
        hubs = (s.rules.board.ports if sails else i64(0)) if iberian else s.at[STATIONS]
        reached: i64 = 0
        ring: i64 = 1 << start
        for moves in range(FAR):
            reached |= ring
            self._rings[slot * FAR + moves] = reached
            beyond = hubs if ring & hubs else i64(0)
            unridden = ring if iberian else i64(0)
            while unridden:
                line = railroads.network(s, bits.lowest(unridden))
                beyond |= line
                unridden &= ~line
            beyond |= s.rules.board.around(ring)
            self._fill(slot, ring, moves)
            ring = i64(0) if ring & closed else beyond & ~reached & ~closed
        self._fill(slot, ALL_CITIES & ~reached, FAR)

    def _fill(self, slot: i64, cities: i64, moves: i64) -> None:
        while cities:
            self._steps[slot * CITIES + bits.lowest(cities)] = u8(moves)
            cities &= cities - 1
