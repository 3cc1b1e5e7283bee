"""What the team has built for travel: stations, or railroads. Remembered between states."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.engine import bits
from fourcures.engine.chance import mix
from fourcures.engine.layout import ALL_CITIES, CITIES, STATIONS
from fourcures.engine.state import State
from fourcures.rules.iberia import railroads

_SLOTS: Final[i64] = 256
_RINGS: Final[i64] = 3


@final
class Roads:
    def __init__(self) -> None:
        self.key: i64 = 0
        self._slot: i64 = 0
        self._keys: Final = vec[i64]([-1] * _SLOTS)
        self._rings: Final = vec[i64]([0] * (_SLOTS * _RINGS))
        self._lines: Final = vec[i64]([0] * (_SLOTS * CITIES))

    def update(self, s: State, iberian: bool) -> None:
        self.key = mix(railroads.fingerprint(s) if iberian else s.at[STATIONS] | 1 << 60)
        self._slot = self.key & (_SLOTS - 1)
        if self._keys[self._slot] != self.key:
            self._keys[self._slot] = self.key
            reach = self._trace_lines(s) if iberian else s.at[STATIONS]
            for moves in range(_RINGS):
                self._rings[self._slot * _RINGS + moves] = reach
                reach |= s.rules.board.around(reach)

    def near_hubs(self, moves: i64) -> i64:
        """The cities up to two links from a station, or from the longest railway line."""
        return self._rings[self._slot * _RINGS + moves]

    def by_train(self, cities: i64) -> i64:
        reached: i64 = 0
        while cities:
            reached |= self._lines[self._slot * CITIES + bits.lowest(cities)]
            cities &= ~reached
        return reached

    def _trace_lines(self, s: State) -> i64:
        """Note each city's line, and return the longest."""
        longest: i64 = 0
        untraced = ALL_CITIES
        while untraced:
            line = railroads.network(s, bits.lowest(untraced))
            untraced &= ~line
            if bits.count(line) > max(bits.count(longest), i64(1)):
                longest = line
            stops = line
            while stops:
                self._lines[self._slot * CITIES + bits.lowest(stops)] = line
                stops &= stops - 1
        return longest
