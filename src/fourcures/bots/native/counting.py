"""Counting cards: what the layers and piles say about the next draws.

These are quick estimates for the search, in 1024ths. They read the decks' make-up, and their order
only where everyone knows it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.engine import bits, piles, turn
from fourcures.engine.chance import mix
from fourcures.engine.layout import (
    CITIES,
    DRAW,
    EPIDEMIC_PILES,
    EPIDEMICS_DRAWN,
    INFECT,
    INFECTION_DECK,
    INFECTION_DISCARD,
    INFECTION_DISCARDED,
    INTENSIFY,
    LAYERS,
    PLAYER_DECK,
    PLAYER_DISCARD,
    SEATS,
    STAGE,
    TURN,
)
from fourcures.engine.memory import FLIPPED, KNOWN_TOP
from fourcures.engine.state import State
from fourcures.rules.base.events import QUIET_NIGHT
from fourcures.rules.iberia.board_events import SEASON_AHEAD

SURE: Final[i64] = 1024
MOST_MISSING: Final[i64] = 5


def expected_epidemics(s: State, cards: i64) -> i64:
    """How many Epidemics the top `cards` of the Player deck hold, on average."""
    found: i64 = 0
    size = piles.size(s, PLAYER_DECK)
    known = min(KNOWN_TOP.get(s), cards)
    for depth in range(known):
        if s.rules.is_epidemic(piles.get(s, PLAYER_DECK, size - 1 - depth)):
            found += SURE
    cards -= known
    slot = piles.size(s, EPIDEMIC_PILES) - 2
    while cards > 0 and slot >= 0:
        pile = piles.get(s, EPIDEMIC_PILES, slot)
        found += SURE * piles.get(s, EPIDEMIC_PILES, slot + 1) * min(cards, pile) // pile
        cards -= pile
        slot -= 2
    return found


def _share(start: i64, size: i64, first: i64, last: i64) -> i64:
    """The chance that a card of a layer lies between two depths."""
    return SURE * max(min(start + size, last) - max(start, first), 0) // size


@final
class Outlook:
    """The counts for one state's decks. Most states of a search share them."""

    def __init__(self) -> None:
        self.key: i64 = -1
        self.before_draw = True
        self.flips: i64 = 0  # left in this turn's Infect step
        self.epidemic_now: i64 = 0
        self.epidemic_soon: i64 = 0  # in the two draws after this turn's
        self.epidemics_left: i64 = 0
        self.events_left: i64 = 0
        self.turns_left: i64 = 0
        self.seen: i64 = 0  # cities that Epidemics bring back
        self.bottom: i64 = 0
        self.bottom_now: i64 = 0  # for each of those cities: struck by an Epidemic in this turn
        self.now: Final = vec[i64]([0] * 48)  # by city: flipped in this turn
        self.soon: Final = vec[i64]([0] * 48)  # by city: flipped in the next two turns
        self.in_deck: Final = vec[i64]([0] * 5)  # by colour: cards that nobody has seen yet
        self.coming: Final = vec[i64]([0] * 5)  # by seat: City cards it is known to draw next
        self._per_card: i64 = 0
        self.draws: Final = vec[i64]([0] * 120)

    def draw_chance(self, color: i64, seat: i64, missing: i64) -> i64:
        """The chance that the seat draws that many more cards of the colour before the end."""
        if missing > MOST_MISSING:
            return 0
        return self.draws[(color * SEATS + seat) * (MOST_MISSING + 1) + missing]

    def next_draw_chance(self, color: i64) -> i64:
        """About the chance that two cards hold one of the colour."""
        return min(self.in_deck[color] * self._per_card, SURE)

    def update(self, s: State, iberian: bool) -> None:
        before_draw = s.at[STAGE] <= DRAW
        calm = SEASON_AHEAD.get(s) if iberian else QUIET_NIGHT.get(s)
        flips = turn.infect_step_size(s) - FLIPPED.get(s)
        if s.at[STAGE] > INFECT or (calm != 0 and FLIPPED.get(s) == 0):
            flips = 0
        key = flips | turn.infection_rate(s) << 8 | s.at[TURN] << 16 | KNOWN_TOP.get(s) << 20
        key |= (i64(0) if before_draw else s.at[STAGE]) << 28 | s.rules.players << 32
        key = mix(mix(key) ^ s.at[LAYERS]) ^ s.at[INFECTION_DISCARDED]
        for cell in range(EPIDEMIC_PILES, PLAYER_DISCARD):
            key = (key * 0x2545F4914F6CDD1D + (key >> 40) + s.at[cell]) & 0x7FFFFFFFFFFFFFFF
        for cell in range(INFECTION_DECK, INFECTION_DISCARD):
            key = (key * 0x2545F4914F6CDD1D + (key >> 40) + s.at[cell]) & 0x7FFFFFFFFFFFFFFF
        if key != self.key:
            self.key = key
            self.before_draw = before_draw
            self.flips = max(flips, 0)
            self._count_player_cards(s)
            self._count_infection_cards(s)

    def _count_player_cards(self, s: State) -> None:
        size = piles.size(s, PLAYER_DECK)
        players = s.rules.players
        self._per_card = 7 * SURE // (4 * max(size, 1))
        first_drawer = s.at[TURN] + (0 if self.before_draw else 1)
        self.turns_left = size // 2 + (0 if self.before_draw else 1)
        self.epidemic_now = min(expected_epidemics(s, 2), SURE) if self.before_draw else i64(0)
        ahead = expected_epidemics(s, 6 if self.before_draw else 4) - self.epidemic_now
        self.epidemic_soon = min(ahead, SURE)
        self.epidemics_left = expected_epidemics(s, size + 1) // SURE
        self.events_left = 0
        for index in range(SEATS):
            self.in_deck[index] = 0
            self.coming[index] = 0
        known = KNOWN_TOP.get(s)
        for depth in range(size):
            card = piles.get(s, PLAYER_DECK, size - 1 - depth)
            if card >= CITIES:
                self.events_left += 1 if s.rules.card(card).is_event else 0
            elif depth < known:
                self.coming[(first_drawer + depth // 2) % players] |= 1 << card
            else:
                self.in_deck[s.rules.board.color[card]] += 1
        for order in range(players):
            # A seat's last draw comes after its last actions, too late to use.
            turns = max((size // 2 - order) // players, 0)
            for color in range(i64(4)):
                slot = (color * SEATS + (first_drawer + order) % players) * (MOST_MISSING + 1)
                self._tabulate_draws(slot, size - known, self.in_deck[color], 2 * turns)

    def _tabulate_draws(self, slot: i64, deck: i64, wanted: i64, draws: i64) -> None:
        """The hypergeometric chances of at least 0, 1, 2, ... wanted cards."""
        exactly = vec[i64]([1 << 30, 0, 0, 0, 0])
        for drawn in range(min(draws, deck)):
            for found in range(MOST_MISSING - 1, -1, -1):
                hit = exactly[found] * max(wanted - found, 0) // (deck - drawn)
                exactly[found] -= hit
                if found + 1 < MOST_MISSING:
                    exactly[found + 1] += hit
        at_least: i64 = 1 << 30
        for missing in range(MOST_MISSING + 1):
            self.draws[slot + missing] = at_least >> 20
            if missing < MOST_MISSING:
                at_least -= exactly[missing]

    def _count_infection_cards(self, s: State) -> None:
        rate = turn.infection_rate(s)
        raised = turn.track_rate(s.at[EPIDEMICS_DRAWN] + 1)
        discards = s.at[INFECTION_DISCARDED]
        returning = piles.size(s, INFECTION_DISCARD)
        for city in range(CITIES):
            self.now[city] = 0
            self.soon[city] = 0
        self.seen = discards
        depth: i64 = 0
        if s.at[STAGE] == INTENSIFY and returning:
            self._count_layer(discards, 0, returning, rate, raised, 0)
            depth = returning
            returning = 0
            discards = 0
        layer: i64 = 0
        size: i64 = 0
        for index in range(piles.size(s, INFECTION_DECK) - 1, -1, -1):
            card = piles.get(s, INFECTION_DECK, index)
            layer |= 1 << card if card < CITIES else i64(0)
            size += 1
            if bits.has(s.at[LAYERS], index):
                self._count_layer(layer, depth, size, rate, raised, returning)
                self.bottom = layer
                self.bottom_now = self.epidemic_now // size
                self.seen |= layer if index else i64(0)
                depth += size
                layer = size = 0
        now = min(SURE * raised // (returning + 1), SURE) if self.flips else i64(0)
        later = min(SURE * 2 * raised // (returning + 1), SURE)
        soon = self.epidemic_now * min(later, SURE - now // 2) + self.epidemic_soon * self._back(
            raised, returning
        )
        while discards:
            city = bits.lowest(discards)
            discards &= discards - 1
            self.now[city] = self.epidemic_now * now // SURE
            self.soon[city] = min(soon // SURE, SURE)

    def _back(self, rate: i64, returning: i64) -> i64:
        """The chance that a discard is flipped soon, given an Epidemic in the next two turns."""
        return min(SURE * 3 * rate // (2 * (returning + self.flips + 2)), SURE)

    def _count_layer(
        self, cities: i64, depth: i64, size: i64, rate: i64, raised: i64, returning: i64
    ) -> None:
        calm = SURE - self.epidemic_now
        now = _share(depth, size, 0, self.flips) * calm // SURE
        buried = min(self.epidemic_now + self.epidemic_soon * 3 // 4, SURE)
        soon = _share(depth, size, self.flips, self.flips + 2 * rate) * (SURE - buried) // SURE
        soon += now * self.epidemic_soon // SURE * self._back(raised, returning) // SURE
        while cities:
            city = bits.lowest(cities)
            cities &= cities - 1
            self.now[city] = now
            self.soon[city] = soon
