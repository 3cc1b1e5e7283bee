"""A state as the network sees it: a row for each colour, one for each seat, and one for the table.

Values are whole numbers, with 32 as a typical size. feature_names.py gives each row's order.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from fourcures.bots.feature_names import (
    COLOR_FEATURES,
    EVENT_FEATURES,
    ROLE_FEATURES,
    SEAT_FEATURES,
    TABLE_FEATURES,
)
from fourcures.bots.native.counting import SURE, Outlook
from fourcures.bots.native.distances import FAR, Distances
from fourcures.bots.native.race import NO_MEETING, NO_TRADE, Race, waits
from fourcures.engine import bits, cubes, hands, turn
from fourcures.engine.board import union
from fourcures.engine.layout import (
    ALL_CITIES,
    CITIES,
    CURED,
    ERADICATED,
    HAND,
    HELD,
    NONE,
    OUTBREAKS,
    PURPLE,
    ROLE,
    ROLL,
    STATIONS,
    SUPPLY,
    TURN,
)
from fourcures.engine.parts import CARDS, ROLES
from fourcures.engine.state import State
from fourcures.rules.brink.mutation import MUTATION
from fourcures.rules.brink.roles import SAMPLES
from fourcures.rules.brink.virulent_strain import strain
from fourcures.rules.iberia import railroads, water
from fourcures.rules.purple.quarantine import SEALED

_EVENTS_AT: Final[i64] = len(TABLE_FEATURES) - len(EVENT_FEATURES)
_ROLES_AT: Final[i64] = len(SEAT_FEATURES) - len(ROLE_FEATURES)
_LARGEST: Final[i64] = 255
_CLOSENESS: Final = vec[i64]([16, 14, 11, 8, 4, 2, 1, 0, 0])


def _columns(ids: list[str], known: list[str]) -> vec[i64]:
    """A card or role that the weights have not met is left out."""
    return vec[i64]([known.index(name) if name in known else i64(-1) for name in ids])


@final
class Sheet:
    """Rows of one kind, for a batch of states."""

    def __init__(self, width: i64, most_rows: i64) -> None:
        self.width: Final = width
        self._zeros: Final = vec[i16]([0] * (width * most_rows))
        self.cells = self._zeros[:0]
        self.start: i64 = 0
        self.at: i64 = 0

    def clear(self, rows: i64) -> None:
        self.cells = self._zeros[: rows * self.width]
        self.start = -self.width

    def new_row(self) -> None:
        self.start += self.width
        self.at = self.start

    def put(self, value: i64) -> None:
        if value > 0:
            self.cells[self.at] = i16(value if value < _LARGEST else _LARGEST)
        self.at += 1

    def flag(self, on: bool) -> None:
        self.put(32 if on else 0)

    def mark(self, column: i64) -> None:
        self.cells[self.start + column] = 32


BATCH: Final[i64] = 256


@final
class Features:
    def __init__(self) -> None:
        self.colors: Final = Sheet(len(COLOR_FEATURES), BATCH * 5)
        self.seats: Final = Sheet(len(SEAT_FEATURES), BATCH * 5)
        self.table: Final = Sheet(len(TABLE_FEATURES), BATCH)
        self.outlook: Final = Outlook()
        self._distances: Final = Distances()
        self._cities: Final = vec[i64]([0] * 5)
        self._race: Final = Race(self.outlook, self._distances, self._cities)
        self._role_columns: Final = _columns([role.id for role in ROLES], ROLE_FEATURES)
        self._event_columns: Final = _columns([card.id for card in CARDS], EVENT_FEATURES)
        self._pull: Final = vec[i64]([0] * 5)
        self._best_pull: Final = vec[i64]([0] * 5)
        self._collected: Final = vec[i64]([0] * 5)
        self._now: Final = vec[i64]([0] * 4)  # by cubes in the city: cubes expected there
        self._soon: Final = vec[i64]([0] * 4)
        self._seen: Final = vec[i64]([0] * 4)
        self._levels: Final = vec[i64]([0] * 4)  # by cubes: the cities with that many of a colour
        self._iberian = False
        self._watered: i64 = 0
        self._sealed: i64 = 0
        self._chain_now: i64 = 0
        self._epidemic_hit: i64 = 0
        self._unattended: i64 = 0
        self._unattended_next: i64 = 0
        self._work: i64 = 0
        self._hardest: i64 = 0
        self._low_supply: i64 = 0

    def clear(self, s: State, states: i64) -> None:
        """Make room for up to BATCH states of one game."""
        self._iberian = len(s.rules.board.region_cities) > 0
        self.colors.clear(states * s.rules.colors)
        self.seats.clear(states * s.rules.players)
        self.table.clear(states)

    def add(self, s: State) -> None:
        self.outlook.update(s, self._iberian)
        for seat in range(s.rules.players):
            city = s.city(seat)
            self._cities[seat] = city if city != NONE else s.city(0) % CITIES
            self._race.hands[seat] = s.at[HAND + seat] | self.outlook.coming[seat]
            self._pull[seat] = self._best_pull[seat] = self._collected[seat] = 0
        self._distances.update(s, self._iberian, self._cities)
        self._watered = 0
        self._sealed = 0
        if self._iberian:
            self._watered = union(s.rules.board.region_cities, water.WATERED.get(s))
        else:
            self._sealed = SEALED.get(s)
        for level in range(i64(4)):
            self._now[level] = self._soon[level] = self._seen[level] = self._levels[level] = 0
        self._chain_now = self._epidemic_hit = self._unattended = self._unattended_next = 0
        self._work = self._hardest = self._low_supply = 0
        for color in range(s.rules.colors):
            self._add_disease(s, color)
            self._add_race(s, color)
        for seat in range(s.rules.players):
            self._add_seat(s, seat)
        self._add_table(s)

    def _add_disease(self, s: State, color: i64) -> None:
        row = self.colors
        row.new_row()
        row.flag(True)
        row.flag(color == PURPLE)
        row.flag(not self._iberian and strain(s) == color)
        row.flag(bits.has(s.at[CURED], color))
        row.flag(bits.has(s.at[ERADICATED], color))
        row.put(2 * self.outlook.turns_left)
        row.put(16 * (s.rules.players - 2))
        row.put(4 * cubes.total(s, color))
        shortage = max(10 - s.at[SUPPLY + color], 0)
        self._low_supply = max(self._low_supply, shortage)
        row.put(shortage * shortage)
        row.put(24 * bits.count(cubes.with_at_least(s, color, 3)))
        row.put(16 * bits.count(cubes.with_exactly(s, color, 2)))
        before = self._now[3]
        danger = self._weigh_cities(s, color)
        row.put((self._now[3] - before) // 12)
        row.put(danger // 32)

    def _weigh_cities(self, s: State, color: i64) -> i64:
        outlook = self.outlook
        shielded = self._sealed
        for seat in range(s.rules.players):
            shielded |= s.role(seat).shields(s, seat, color)
        flippable = s.rules.board.color_cities[color] or ALL_CITIES
        threes = cubes.with_at_least(s, color, 3)
        cities = cubes.with_at_least(s, color, 1)
        total: i64 = 0
        while cities:
            city = bits.lowest(cities)
            cities &= cities - 1
            count = cubes.count(s, city, color)
            self._levels[count] |= 1 << city
            at_home = (flippable >> city) & 1
            now = outlook.now[city] * at_home
            soon = outlook.soon[city] * at_home
            seen = SURE * (at_home & (outlook.seen >> city))
            if bits.has(shielded, city):
                now = 0
                soon = i64(0) if bits.has(self._sealed, city) else soon * 2 // 3
            elif bits.has(self._watered, city):
                now //= 6
                soon //= 2
            elif color != PURPLE and bits.has(flippable & outlook.bottom, city):
                self._epidemic_hit += outlook.bottom_now
            self._now[count] += now
            self._soon[count] += soon
            self._seen[count] += seen
            danger = now + soon + seen // 4 + SURE // 16
            if count == 3:
                chained = bits.count(s.rules.board.links[city] & threes & ~shielded)
                self._chain_now += now * chained
                danger += danger * chained // 2
            else:
                danger = danger // 3 if count == 2 else danger // 10
            total += danger
            if count > 1:
                self._attend(s, city, danger, soon if count == 3 else i64(0))
        return total

    def _attend(self, s: State, city: i64, danger: i64, due: i64) -> None:
        """Note how near each pawn is to a city that needs treating."""
        nearest: i64 = 0
        for seat in range(s.rules.players):
            moves = self._distances.to_city(seat, city)
            pull = danger * _CLOSENESS[moves]
            self._pull[seat] += pull
            self._best_pull[seat] = max(self._best_pull[seat], pull)
            wait = waits(s, seat)
            nearest = max(nearest, _CLOSENESS[moves] * (8 - wait))
            if wait == 0 and moves >= s.rules.turn_actions:
                self._unattended_next += due
        self._unattended += danger * (128 - nearest) // 128

    def _add_race(self, s: State, color: i64) -> None:
        if not bits.has(s.rules.curable & ~s.at[CURED], color):
            return
        race = self._race
        race.study(s, color, self._iberian)
        seat = race.collector
        missing = race.missing[seat]
        if color != PURPLE:
            self._work += race.work
            self._hardest = max(self._hardest, race.work)
            self._collected[seat] |= s.rules.board.color_cities[color]
        row = self.colors
        row.flag(True)
        row.put(race.work // 2)
        row.put(16 * race.fewest)
        row.flag(race.fewest == 0)
        row.flag(race.fewest == 1)
        row.flag(race.fewest == 2)
        row.put(10 * race.runner_up)
        row.put(8 * race.held)
        in_deck = self.outlook.in_deck[color] if color != PURPLE else i64(12)
        row.put(4 * in_deck)
        own = bits.count(race.hands[seat] & s.rules.board.color_cities[color])
        slack = in_deck + race.held - own - missing
        row.put(12 * (5 - slack))
        row.flag(slack < 0)
        row.put(race.lucky // 24)
        row.put(NO_TRADE - race.trades[0])
        row.put(max(32 - 12 * race.trade_nearer, 0))
        row.put(6 * (FAR - race.trade_farther))
        row.put(NO_TRADE - race.trades[1] if missing > 1 else i64(0))
        to_site = self._distances.to_nearest(seat, race.sites)
        row.put(12 * to_site // (1 + 2 * missing))
        in_time = waits(s, seat) < self.outlook.turns_left
        row.flag(missing == 0 and to_site < turn.full_actions(s, seat) and in_time)
        row.put(12 * waits(s, seat) if missing < 2 else i64(0))
        row.put(12 * (hands.hand_size(s, seat) + missing - hands.hand_limit(s, seat) + 1))
        row.flag(race.sites == 0)
        self._add_timing(s, color, to_site)

    def _add_timing(self, s: State, color: i64, to_site: i64) -> None:
        race = self._race
        seat = race.collector
        missing = race.missing[seat]
        row = self.colors
        row.flag(race.meeting != NO_MEETING)
        row.flag(race.meeting == 0)
        row.flag(race.meeting != NO_MEETING and missing == 1)
        row.put(race.lucky_next // 12)
        ahead = self.outlook.turns_left - waits(s, seat)
        own_turns = (max(ahead, 0) + s.rules.players - 1) // s.rules.players
        row.put(16 * (4 - own_turns))
        row.flag(own_turns == 0)
        row.put(16 * (missing + 2 - own_turns) if missing else i64(0))
        # A spare card of a city nearby builds a site there, or flies to one.
        own = s.rules.board.color_cities[color]
        spare = race.hands[seat] & ~own
        if self._iberian:
            extra = bits.count(race.hands[seat] & own) > s.rules.cure_cards
            spare = race.hands[seat] & own if extra else i64(0)
        moves = min(to_site, self._distances.to_nearest(seat, spare) + 1)
        if spare and not self._iberian:
            moves = min(moves, 2)
        row.flag(missing == 0 and own_turns > 0 and moves < turn.full_actions(s, seat))

    def _add_seat(self, s: State, seat: i64) -> None:
        distances = self._distances
        hand = s.at[HAND + seat]
        city = self._cities[seat]
        spare = hand & ~self._collected[seat]
        cards = hands.hand_size(s, seat)
        drawing = seat == s.at[TURN] and self.outlook.before_draw
        row = self.seats
        row.new_row()
        row.flag(True)
        row.flag(waits(s, seat) == 0)
        row.flag(seat == s.at[TURN])
        row.put(12 * waits(s, seat))
        row.put(6 * bits.count(hand))
        row.put((24 if drawing else 12) * (cards + 2 - hands.hand_limit(s, seat)))
        row.put(10 * bits.count(spare))
        row.put(24 * bits.count(s.at[HELD + seat]))
        row.flag(bits.has(spare, city))
        row.put(8 * distances.to_nearest(seat, s.at[STATIONS]))
        row.put(self._pull[seat] // 512)
        row.put(self._best_pull[seat] // 320)
        row.put(12 * self._cubes_in(1 << city))
        row.put(5 * self._cubes_in(distances.within(seat, 1)))
        row.put(3 * self._cubes_in(distances.within(seat, 3)))
        row.put(2 * bits.count(distances.within(seat, 2)))
        others: i64 = 0
        for other in range(s.rules.players):
            others |= 1 << self._cities[other] if other != seat else i64(0)
        row.put(8 * distances.to_nearest(seat, others))
        shielded = s.role(seat).shields(s, seat, s.rules.board.color[city])
        row.put(self._flips_in(shielded) // 24)
        samples: i64 = 0
        if s.role(seat).position_key == "samples":
            for color in bits.members(s.rules.curable & ~s.at[CURED]):
                samples += min(SAMPLES[color].get(s), 3)
        row.put(12 * samples)
        row.put(2 * bits.count(self._collected[seat]))
        column = self._role_columns[s.at[ROLE + seat]]
        if column >= 0:
            row.mark(_ROLES_AT + column)

    def _cubes_in(self, cities: i64) -> i64:
        levels = self._levels
        ones = bits.count(levels[1] & cities)
        return ones + 2 * bits.count(levels[2] & cities) + 3 * bits.count(levels[3] & cities)

    def _flips_in(self, cities: i64) -> i64:
        flips: i64 = 0
        while cities:
            city = bits.lowest(cities)
            cities &= cities - 1
            flips += self.outlook.now[city] + self.outlook.soon[city] // 2
        return flips

    def _add_table(self, s: State) -> None:
        outlook = self.outlook
        turns = outlook.turns_left
        margin = s.rules.outbreak_limit - s.at[OUTBREAKS]
        row = self.table
        row.new_row()
        row.flag(True)
        row.flag(outlook.before_draw)
        row.put(16 * (s.rules.players - 2))
        row.flag(s.rules.players == 2)
        row.put(3 * turns)
        row.put(8 * (9 - turns))
        row.put(20 * (4 - turns))
        row.put(24 * bits.count(s.at[CURED]))
        row.put(self._work // 5)
        row.put(self._hardest // 2)
        row.put(24 * self._work // (4 * s.rules.turn_actions * max(turns, 1)))
        row.put(10 * min(margin, 10))
        row.flag(margin <= 3)
        row.flag(margin <= 2)
        row.flag(margin <= 1)
        self._add_dangers(margin)
        row.put(outlook.epidemic_now // 24)
        row.put(outlook.epidemic_soon // 24)
        row.put(12 * outlook.epidemics_left)
        row.put(16 * (turn.infection_rate(s) - 1))
        row.put(12 * outlook.flips)
        row.put(3 * bits.count(outlook.seen))
        row.put(16 * bits.count(s.at[STATIONS]))
        reach = s.at[STATIONS] | s.rules.board.around(s.at[STATIONS])
        row.put(2 * bits.count(reach | s.rules.board.around(reach)))
        self._add_events(s)
        self._add_variants(s)

    def _add_dangers(self, margin: i64) -> None:
        row = self.table
        outbreaks = self._now[3] + self._epidemic_hit
        row.put(self._now[3] // 12)
        row.put(self._chain_now // 12)
        row.put((outbreaks if margin == 1 else self._chain_now // (margin - 1)) // 8)
        row.put(self._epidemic_hit // 4)
        row.put(self._now[2] // 16)
        row.put(self._soon[3] // 16)
        row.put(self._soon[2] // 24)
        row.put((self._now[1] + self._soon[1]) // 48)
        row.put(self._seen[3] // 48)
        row.put(self._seen[2] // 64)
        row.put(self._unattended // 32)
        row.put(self._unattended_next // 12)
        row.put(self._low_supply * self._low_supply)

    def _add_events(self, s: State) -> None:
        held: i64 = 0
        for seat in range(s.rules.players):
            held |= s.at[HELD + seat]
        self.table.put(24 * bits.count(held))
        self.table.put(8 * self.outlook.events_left)
        while held:
            column = self._event_columns[bits.lowest(held)]
            held &= held - 1
            if column >= 0:
                self.table.mark(_EVENTS_AT + column)

    def _add_variants(self, s: State) -> None:
        row = self.table
        row.put(32 + 16 * (s.rules.turn_actions - 4))
        row.flag(not self._iberian and strain(s) >= 0)
        row.flag(s.rules.after_infect == ROLL)
        purple = i64(0) if bits.has(s.at[CURED], PURPLE) else cubes.with_at_least(s, PURPLE, 1)
        blocks = purple != 0 and s.rules.victory is MUTATION
        row.put(bits.count(s.at[CURED]) * (8 + 2 * cubes.total(s, PURPLE)) if blocks else i64(0))
        row.put(12 * bits.count(purple))
        row.put(24 * bits.count(self._sealed))
        self._add_dice(s)
        if self._iberian:
            row.put(4 * (railroads.RAIL_COUNT - railroads.rails_left(s)))
            row.put(6 * (s.rules.water_tokens - water.tokens_left(s)))
            row.put(self._flips_in(self._watered) // 32)
            row.put(6 * bits.count(self._watered & self.outlook.seen))

    def _add_dice(self, s: State) -> None:
        """What a bad roll would do where the current player stands."""
        here = self._cities[s.at[TURN]]
        exposed: i64 = 0
        if s.rules.after_infect == ROLL and not bits.has(self._sealed, here):
            exposed = bits.count(s.rules.board.links[here] & ~self._sealed)
            for seat in range(s.rules.players):
                shielded = s.role(seat).shields(s, seat, PURPLE)
                exposed -= bits.count(s.rules.board.links[here] & ~self._sealed & shielded)
        supply = s.at[SUPPLY + PURPLE]
        self.table.put(8 * exposed)
        self.table.put(32 * i64(2 * exposed > supply) + 24 * i64(exposed > supply))
