"""The network's row for each colour: its dangers, and the race for its cure."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.bots.feature_names import COLOR_FEATURES
from fourcures.bots.native import ground
from fourcures.bots.native.counting import SURE, Outlook
from fourcures.bots.native.distances import Distances
from fourcures.bots.native.hazards import Roll
from fourcures.bots.native.race import NO_TRADE, Bid, Race
from fourcures.bots.native.routes import FAR
from fourcures.bots.native.sheets import Sheet, flag
from fourcures.bots.native.sweep import Sweep
from fourcures.bots.native.team import Team
from fourcures.bots.native.threats import Threats
from fourcures.bots.native.timetable import NEVER
from fourcures.engine import bits, cubes, hands
from fourcures.engine.layout import (
    CURED,
    DISCARDED,
    ERADICATED,
    MOST_COLORS,
    NONE,
    SEATS,
    STATIONS,
    SUPPLY,
)
from fourcures.engine.state import State

_SCATTER_MOVES: Final[i64] = 4


@final
class ColorRows:
    def __init__(
        self, states: i64, outlook: Outlook, distances: Distances, threats: Threats, team: Team
    ) -> None:
        self.sheet: Final = Sheet(len(COLOR_FEATURES), states * MOST_COLORS)
        self._outlook: Final = outlook
        self._distances: Final = distances
        self._threats: Final = threats
        self._team: Final = team
        self._races: Final = vec[Race](
            [Race(color, outlook, distances, team) for color in range(MOST_COLORS)]
        )
        self._sweep: Final = Sweep(outlook, distances, team)
        self._near_pawns: Final = vec[i64]([0] * _SCATTER_MOVES)  # by moves
        self._open: i64 = 0
        # The rest is for the other rows.
        self.collected: Final = vec[i64]([0] * SEATS)  # by seat: its cards in the races it leads
        self.wanted: Final = vec[i64]([0] * SEATS)  # by seat: cards that it could give or take
        self.work: i64 = 0
        self.hardest: i64 = 0
        self.all_lucky: i64 = 0
        self.shortage: i64 = 0
        self.sure_cures: i64 = 0  # those with a timetable
        self.last_sure_cure: i64 = 0  # its time
        self.swept: i64 = 0  # the time when all that a win needs gone could be
        self.clearing: i64 = 0  # about the actions that it takes to clear what a win needs gone

    def add(self, s: State, marked: i64, roll: Roll) -> None:
        self.work = self.hardest = self.shortage = self.clearing = 0
        self.sure_cures = self.last_sure_cure = self.swept = 0
        self.all_lucky = SURE
        for moves in range(_SCATTER_MOVES):
            near: i64 = 0
            for seat in range(s.rules.players):
                near |= self._distances.within(seat, moves)
            self._near_pawns[moves] = near
        for seat in range(s.rules.players):
            self.collected[seat] = self.wanted[seat] = 0
        self._open = s.rules.curable & ~s.at[CURED]
        for color in range(s.rules.colors):
            if bits.has(self._open, color):
                self._races[color].study(s)
                if bits.has(s.rules.needed, color):
                    self._sum_up(s, self._races[color])
        if bits.count(s.rules.needed & self._open) > cubes.cures_to_go(s):
            self.work -= self.hardest  # the goal spares a cure
        for color in range(s.rules.colors):
            self._add_disease(s, color, bits.has(marked, color), roll)
            self._add_clearing(s, color)
            if bits.has(self._open, color):
                self._add_race(s, color, self._races[color])

    def _sum_up(self, s: State, race: Race) -> None:
        bid = race.bids[race.leader]
        self.work += bid.work
        self.hardest = max(self.hardest, bid.work)
        self.all_lucky = self.all_lucky * race.lucky[1] // SURE
        self.collected[bid.seat] |= bid.cards
        if race.timetable.cure != NEVER:
            self.sure_cures += 1
            self.last_sure_cure = max(self.last_sure_cure, race.timetable.cure)
        if 0 < bid.missing < 3:
            for seat in range(s.rules.players):
                if seat != bid.seat:
                    cards = race.bids[seat].cards
                    self.wanted[seat] |= cards
                    # With closed hands, a pawn that stands on its own card is all that shows.
                    shown = 1 << self._distances.cities[seat] if s.rules.closed_hands else cards
                    self.wanted[bid.seat] |= cards & shown

    def _add_disease(self, s: State, color: i64, marked: bool, roll: Roll) -> None:
        threats = self._threats
        turns = self._outlook.turns_left
        own = s.rules.board.color_cities[color]
        cured = bits.has(s.at[CURED], color)
        total = cubes.total(s, color)
        supply = s.at[SUPPLY + color]
        shortage = max(10 - supply, i64(0))
        self.shortage = max(self.shortage, shortage)
        # Only a disease that might be wiped out makes the way to each last cube matter.
        clearing = own == 0 or (total < 5 and s.rules.eradication)
        actions: i64 = 1
        for rule in s.rules.hooks.treat_cost:
            actions = rule.treat_cost(s, bits.lowest(own or i64(1)), color, actions)
        row = self.sheet
        row.new_row()
        row.put(32, flag(own == 0), flag(marked), flag(cured))
        row.put(
            flag(bits.has(s.at[ERADICATED], color)),
            2 * turns,
            6 * (8 - turns),
            16 * (s.rules.players - 2),
        )
        row.put(
            4 * total,
            10 * (4 - total),
            shortage * shortage,
            24 * bits.count(cubes.with_at_least(s, color, 3)),
        )
        row.put(
            16 * bits.count(cubes.with_exactly(s, color, 2)),
            threats.color_outbreaks[color] // 12,
            threats.color_danger[color] // 32,
            6 * self._scatter(cubes.with_at_least(s, color, 1)) if clearing else i64(0),
        )
        row.put(
            flag(cured and self._team.clears_cured),
            8 * bits.count(self._outlook.seen & own),
            2 * min(supply, i64(24)),
            min(threats.color_drain[color] // (8 * supply + 8), i64(128)),
        )
        row.put(
            32 * (actions - 1),
            roll.cubes[color] // 28,
            roll.empties[color] // 3,
            roll.nearly_empties[color] // 3,
        )
        row.put(
            threats.color_spill[color] // 32,
            min(threats.color_drain_soon[color] // (12 * supply + 12), i64(128)),
            24 * bits.count(s.at[STATIONS] & own),
            14 * bits.count(cubes.with_exactly(s, color, 2) & self._outlook.seen & own),
        )

    def _scatter(self, cities: i64) -> i64:
        """The sum of the moves from each city to its nearest pawn."""
        total: i64 = 0
        for moves in range(_SCATTER_MOVES):
            total += bits.count(cities & ~self._near_pawns[moves])
        return total

    def _add_clearing(self, s: State, color: i64) -> None:
        if not bits.has(s.rules.must_clear & ~s.at[CURED], color):
            self.sheet.skip(8)
            return
        left = cubes.with_at_least(s, color, 1)
        work = cubes.total(s, color) + bits.count(left)
        clusters: i64 = 0
        while left:
            cluster = ground.cluster(s, left & -left, left)
            left &= ~cluster
            clusters += 1
            work -= 1
            for moves in range(_SCATTER_MOVES):
                work += i64(cluster & self._near_pawns[moves] == 0)
        self.clearing += work
        late = 48 * work // (s.rules.turn_actions * max(self._outlook.turns_left, i64(1)))
        self.sheet.put(32, 12 * clusters, 3 * work, min(late, i64(128)))
        sweep = self._sweep
        sweep.study(s, color)
        self.swept = max(self.swept, sweep.time)
        self.sheet.put(
            16 * sweep.removed_next,
            flag(sweep.time == 0),
            10 * min(self._outlook.turns_left - sweep.time, i64(6)),
            3 * flag(sweep.too_late),
        )

    def _add_race(self, s: State, color: i64, race: Race) -> None:
        bid = race.bids[race.leader]
        own = s.rules.board.color_cities[color]
        in_deck = self._outlook.in_deck[color] if own else i64(12)
        slack = in_deck + bits.count(race.held & ~bid.cards) - bid.missing
        discards = s.at[DISCARDED] & own
        recoverer = self._team.recoverer
        way = FAR
        if discards and recoverer != NONE:
            way = self._distances.to_nearest(recoverer, discards)
        row = self.sheet
        row.put(32, 12 * (bits.count(self._open) - 1), 8 * bits.count(race.held & own), 4 * in_deck)
        row.put(12 * (5 - slack), flag(slack < 0), race.lucky[0] // 24, race.lucky[1] // 24)
        row.put(
            race.lucky[2] // 24,
            race.lucky_next // 12,
            flag(race.sites == 0),
            6 * (FAR - race.builder_way) if race.sites == 0 else i64(0),
        )
        row.put(
            flag(self._team.moves_others),
            6 * (FAR - way),
            flag(s.rules.closed_hands),
            flag(own != 0 and not bits.has(s.rules.needed, color)),
        )
        cure, trade = race.timetable.cure, race.timetable.trade
        row.put(flag(cure != NEVER), flag(cure == 0), flag(cure <= 1), flag(cure < s.rules.players))
        row.put(6 * (8 - cure), 5 * race.timetable.actions, flag(trade == 0), 8 * (6 - trade))
        self._add_bid(s, color, bid)
        if race.rival != NONE:
            self._add_bid(s, color, race.bids[race.rival])

    def _add_bid(self, s: State, color: i64, bid: Bid) -> None:
        outlook = self._outlook
        missing = bid.missing
        drawable = color != s.rules.board.spare_color and missing > 0
        in_time = min(s.rules.players, outlook.turns_left)
        soon = bid.first_trade < in_time
        row = self.sheet
        row.put(32, bid.work // 2, flag(missing == 0), flag(missing == 1))
        row.put(
            flag(missing == 2),
            flag(missing == 3),
            outlook.draw_chance(color, bid.seat, missing) // 24 if drawable else i64(0),
            outlook.draw_chance(color, bid.seat, missing - 1) // 24 if drawable else i64(0),
        )
        row.put(
            12 * bid.offered,
            flag(bid.offered >= missing),
            NO_TRADE - bid.trades[0],
            NO_TRADE - bid.trades[1] if missing > 1 else i64(0),
        )
        row.put(
            NO_TRADE - bid.trades[2] if missing > 2 else i64(0),
            32 - 12 * bid.nearer,
            6 * (FAR - bid.farther),
            flag(bid.first_trade == 0),
        )
        row.put(
            flag(soon),
            6 * (8 - bid.first_trade),
            flag(soon and missing == 1),
            6 * (8 - bid.second_trade) if missing > 1 else i64(0),
        )
        row.put(
            16 * min(bid.offered_anywhere, missing),
            8 * (FAR - bid.to_offer),
            flag(bid.to_offer < s.rules.turn_actions and bid.to_offer < FAR),
            16 * (missing - 4),
        )
        self._add_timing(s, bid)
        if s.rules.closed_hands and 0 < missing < 4:
            elsewhere = s.rules.board.color_cities[color] & ~bid.cards & ~s.at[DISCARDED]
            near = bits.count(elsewhere & self._distances.within(bid.seat, 2))
            near += bits.count(elsewhere & self._distances.within(bid.seat, 3))
            row.put(
                24 * near // max(bits.count(elsewhere), i64(1)),
                14 * bid.unshown,
                6 * (FAR - bid.unshown_way),
                10 * (5 - bid.awaited_way),
            )
        else:
            row.skip(4)

    def _add_timing(self, s: State, bid: Bid) -> None:
        outlook = self._outlook
        seat = bid.seat
        own_turns = outlook.own_turns[seat]
        finish = self._finish(s, bid)
        spare = outlook.turns_left - finish
        limit = hands.hand_limit(s, seat)
        row = self.sheet
        row.put(
            8 * min(spare, i64(6)),
            flag(0 < spare <= s.rules.players),
            12 * bid.to_site >> min(bid.missing, i64(3)),
            flag(bid.missing == 0 and finish == 0 and spare > 0),
        )
        row.put(
            flag(finish < s.rules.players and spare > 0),
            12 * outlook.waits[seat] if bid.missing < 2 else i64(0),
            flag(outlook.before_draw and seat == outlook.mover),
            16 * (4 - own_turns),
        )
        row.put(
            flag(own_turns == 0),
            12 * (hands.hand_size(s, seat) + bid.missing - limit + 1),
            10 * bits.count(self.collected[seat] & ~bid.cards),
            flag(bid.size > limit),
        )

    def _finish(self, s: State, bid: Bid) -> i64:
        """About when the seat could cure by trades alone."""
        if bid.offered < bid.missing:
            return NEVER
        players = s.rules.players
        actions = self._team.actions[bid.seat]
        time = self._outlook.waits[bid.seat]
        if bid.missing == 0:
            return time + players * (i64(bid.to_site >= actions) + i64(bid.to_site >= 2 * actions))
        # The turn in which it takes the last card leaves no time to cure, as a rule.
        last_trade = bid.first_trade + players * max(bid.missing - 1 - bid.offered_anywhere, i64(0))
        if bid.missing > 1:
            last_trade = max(last_trade, bid.second_trade)
        if bid.farther + bid.missing + bid.to_site < actions:
            last_trade -= 1
        while time <= last_trade:
            time += players
        return time
