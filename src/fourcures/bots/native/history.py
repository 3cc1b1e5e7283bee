"""What each move has brought so far in one search, so that it is not tried where it cannot matter.

A move that is no travel is known by its city too, and adds about the same to any state there. A
travel's worth lies in where it ends, so it replaces what the plan's earlier travels added.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.engine import cubes
from fourcures.engine.chance import mix
from fourcures.engine.layout import ACTIONS_LEFT, TURN
from fourcures.engine.packing import form_of
from fourcures.engine.state import State

_SLOTS: Final[i64] = 1 << 12
_UNKNOWN: Final = 1e9


def travels(slot: i64) -> bool:
    return slot & 1 != 0


@final
class History:
    def __init__(self) -> None:
        self._keys: Final = vec[i64]([0] * _SLOTS)
        self._gains: Final = vec[float]([0.0] * _SLOTS)
        self._waves: Final = vec[i64]([0] * _SLOTS)
        self._tries: Final = vec[i64]([0] * _SLOTS)  # in that wave
        self._visit: i64 = 0  # mixed into the keys, so that the table needs no clearing
        self._wave: i64 = 0
        self._most_tries: i64 = 0
        self._slack = 0.0  # in log-odds
        self._best = 0.0

    def start(self, visit: i64, beam: i64) -> None:
        """A wider search gives each move more chances."""
        self._visit = visit
        self._most_tries = 2 + beam // 5
        self._slack = 0.1 + float(beam) / 80
        self._best = -_UNKNOWN

    def start_wave(self, best: float) -> None:
        self._wave += 1
        self._best = max(self._best, best)

    def slot(self, s: State, move: i64) -> i64:
        travel = s.rules.kinds[form_of(move)].group == "travel"
        key = mix(move << 7 ^ (i64(0) if travel else s.city(s.at[TURN])))
        slot = key & (_SLOTS - 2) | i64(travel)
        if self._keys[slot] != key ^ self._visit:
            self._keys[slot] = key ^ self._visit
            self._gains[slot] = _UNKNOWN
            self._tries[slot] = 0
        elif self._waves[slot] != self._wave:
            self._tries[slot] = 0
        self._waves[slot] = self._wave
        return slot

    def is_futile(self, slot: i64, s: State, before: float) -> bool:
        """Better states have tried it, or as a last action it would fall short of a known plan."""
        if self._tries[slot] >= self._most_tries:
            return True
        # With every cure found, a move that gained little elsewhere may win here.
        short = before + self._gains[slot] < self._best - self._slack
        return short and s.at[ACTIONS_LEFT] == 1 and cubes.cures_to_go(s) > 0

    def count(self, slot: i64) -> None:
        self._tries[slot] += 1

    def note(self, slot: i64, before: float, after: float) -> None:
        gain = self._gains[slot]
        self._gains[slot] = after - before if gain == _UNKNOWN else max(gain, after - before)
        self._best = max(self._best, after)
