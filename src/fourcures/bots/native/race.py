"""The race for one cure: who should collect its cards, and how much work that is."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.bots.native.counting import SURE, Outlook
from fourcures.bots.native.distances import FAR, Distances
from fourcures.engine import bits, cubes
from fourcures.engine.layout import ALL_CITIES, PURPLE, ROLE, STATIONS, TURN
from fourcures.engine.state import State
from fourcures.rules.base.treating import cure_size
from fourcures.rules.brink.roles import EPIDEMIOLOGIST, FIELD_OPERATIVE, SAMPLES
from fourcures.rules.iberia.roles import POLITICIAN

# Work is counted in quarters of an action.
NO_TRADE: Final[i64] = 60
NO_MEETING: Final[i64] = 5
_DRAW_WORK: Final[i64] = 30
_HOPELESS_WORK: Final[i64] = 80


def waits(s: State, seat: i64) -> i64:
    """The turns that come between this one and the seat's next."""
    turns = seat - s.at[TURN] - 1
    return turns if turns >= 0 else turns + s.rules.players


@final
class Race:
    """`study` fills it in for one colour."""

    def __init__(self, outlook: Outlook, distances: Distances, cities: vec[i64]) -> None:
        self.outlook: Final = outlook
        self.distances: Final = distances
        self.cities: Final = cities
        self.hands: Final = vec[i64]([0] * 5)
        self.missing: Final = vec[i64]([0] * 5)
        self.collector: i64 = 0
        self.work: i64 = 0
        self.fewest: i64 = 0  # cards that the best hand lacks
        self.runner_up: i64 = 0
        self.held: i64 = 0
        self.lucky: i64 = 0  # the chance that some hand fills by draws alone
        self.sites: i64 = 0
        self.trades: Final = vec[i64]([0] * 3)  # the collector's cheapest
        self.trade_nearer: i64 = 0  # the two pawns' ways to the cheapest
        self.trade_farther: i64 = 0
        self.meeting: i64 = NO_MEETING  # turns until a trade for which nobody has to wait
        self.lucky_next: i64 = 0  # the chance that a hand fills at its next draw
        self._meeting: i64 = NO_MEETING
        self._found: Final = vec[i64]([0] * 5)

    def study(self, s: State, color: i64, iberian: bool) -> None:
        own = s.rules.board.color_cities[color]
        self.sites = s.at[STATIONS] & own if iberian else s.at[STATIONS]
        self.fewest = self.runner_up = 9
        self.held = self.lucky_next = 0
        unlucky = SURE
        for seat in range(s.rules.players):
            cards = bits.count(self.hands[seat] & own if own else self.hands[seat])
            missing = cure_size(s, seat, color) - cards
            if s.at[ROLE + seat] == FIELD_OPERATIVE.number:
                samples = SAMPLES[color].get(s)
                missing -= i64(2) if samples >= 3 else (1 if samples == 2 and missing > 1 else 0)
            if color == PURPLE and not self.hands[seat] & cubes.with_at_least(s, PURPLE, 1):
                missing = max(missing, 2)
            missing = max(missing, 0)
            self.missing[seat] = missing
            self.held += cards
            self.runner_up = min(self.runner_up, max(missing, self.fewest))
            self.fewest = min(self.fewest, missing)
            if color != PURPLE and missing == 1:
                drawing = self.outlook.before_draw and seat == s.at[TURN]
                chance = self.outlook.next_draw_chance(color)
                self.lucky_next += chance if drawing else chance * (6 - waits(s, seat)) // 8
            if color != PURPLE:
                unlucky = unlucky * (SURE - self.outlook.draw_chance(color, seat, missing)) // SURE
        self.lucky = SURE - unlucky
        self.work = 10_000
        for seat in range(s.rules.players):
            if self.missing[seat] <= self.fewest + 1:
                self._try_collector(s, seat, color, own)

    def _try_collector(self, s: State, seat: i64, color: i64, own: i64) -> None:
        missing = self.missing[seat]
        found = self._found
        found[0] = found[1] = found[2] = NO_TRADE
        found[3] = found[4] = FAR
        self._meeting = NO_MEETING
        if missing:
            self._find_trades(s, seat, own)
        to_site = self.distances.to_nearest(seat, self.sites) if self.sites else i64(5)
        work = 4 + 3 * to_site if missing == 0 else 14 + to_site // missing
        traded: i64 = 0
        drawn: i64 = 0
        for _ in range(missing):
            by_draw = self._draw_work(color, seat, drawn + 1)
            if traded < 3 and found[traded] < min(by_draw, NO_TRADE):
                work += found[traded]
                traded += 1
            else:
                work += by_draw
                drawn += 1
        if work < self.work:
            self.work = work
            self.collector = seat
            self.meeting = self._meeting
            for index in range(i64(3)):
                self.trades[index] = found[index]
            self.trade_nearer = found[3]
            self.trade_farther = found[4]

    def _draw_work(self, color: i64, seat: i64, nth: i64) -> i64:
        if color == PURPLE:
            return _DRAW_WORK // 2
        unlikely = SURE - self.outlook.draw_chance(color, seat, nth)
        return _DRAW_WORK - 6 + (_HOPELESS_WORK - _DRAW_WORK) * unlikely * unlikely // (SURE * SURE)

    def _find_trades(self, s: State, seat: i64, own: i64) -> None:
        takes_any = s.at[ROLE + seat] == EPIDEMIOLOGIST.number
        for giver in range(s.rules.players):
            cards = self.hands[giver] & own if giver != seat else i64(0)
            if not cards:
                continue
            anywhere = takes_any or s.role(giver).shareable(s, giver) == ALL_CITIES
            by_post = s.at[ROLE + giver] == POLITICIAN.number
            apart = self.distances.to_city(seat, self.cities[giver])
            while cards:
                card = bits.lowest(cards)
                cards &= cards - 1
                if anywhere:
                    self._note_meeting(s, seat, apart, giver, 0)
                    self._note_meeting(s, seat, 0, giver, apart)
                    self._note_trade(0, apart, 6 + 2 * apart)
                    apart = min(apart, 1)
                else:
                    mine = i64(0) if by_post else self.distances.to_city(seat, card)
                    theirs = self.distances.to_city(giver, card)
                    if mine == 0 or theirs == 0:
                        self._note_meeting(s, seat, mine, giver, theirs)
                    work = 9 + 3 * (mine + theirs) + (3 if mine and theirs else 0)
                    self._note_trade(min(mine, theirs), max(mine, theirs), work)

    def _note_meeting(self, s: State, one: i64, one_way: i64, other: i64, other_way: i64) -> None:
        """The first of the two to play can walk over and trade, if the other is in place."""
        if waits(s, other) < waits(s, one):
            one, one_way, other_way = other, other_way, one_way
        if other_way == 0 and one_way < s.rules.turn_actions:
            self._meeting = min(self._meeting, waits(s, one))

    def _note_trade(self, nearer: i64, farther: i64, work: i64) -> None:
        found = self._found
        if work < found[2]:
            found[2] = max(work, found[1])
            found[1] = max(min(work, found[1]), found[0])
            if work < found[0]:
                found[0] = work
                found[3] = nearer
                found[4] = farther
