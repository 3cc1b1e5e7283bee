"""Closed hands: guessing the others', and trying a plan on each guess.

The bots trade by a convention that people use too. A player with a card to spare ends the turn in
its city, and hands it to whoever comes and asks, unless they collect that colour themselves.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.bots.native.search import Search, unsettled
from fourcures.bots.native.signs import Signs
from fourcures.bots.native.stories import Stories
from fourcures.engine import bits, chance, flow, hands, piles, sampling
from fourcures.engine.layout import CURED, EVENTS, PLAYER_DECK, SEED, TURN
from fourcures.engine.memory import DECLINED
from fourcures.engine.packing import MoveList, seat_of
from fourcures.engine.state import State

# Exchanges of two cards that are tried for each closed hand: at first, and between two guesses.
_SETTLING: Final[i64] = 300
_BETWEEN: Final[i64] = 60
_FOR_ITS_CITY: Final[i64] = 5
_CARD_NUMBERS: Final[i64] = 128


@final
class Guesser:
    """It keeps the hands that it has guessed while the signs stay the same."""

    def __init__(self, seed: i64) -> None:
        self._seed: Final = seed
        self._key: i64 = -1
        self._stories: Stories | None = None
        self._hands: list[list[i64]] = []

    def deal(self, s: State, signs: Signs, nth: i64, hopeful: bool = False) -> State:
        """A sample in which the closed hands follow the signs.

        In a `hopeful` one each pawn stands on a card of its own, so that a search thinks of asking.
        """
        key = chance.combine(self._seed, nth)
        guess = sampling.sample(s, signs.watcher, key)
        seats = bits.members(sampling.hidden_seats(s, signs.watcher))
        if seats:
            cities = self._guessed(s, signs, seats, nth)
            _hand_out(guess, signs, seats, _hopeful(s, signs, seats, cities) if hopeful else cities)
        return guess

    def _guessed(self, s: State, signs: Signs, seats: list[i64], nth: i64) -> list[i64]:
        cities, others = sampling.unseen_cards(s, signs.watcher)
        key = chance.combine(signs.key() ^ cities, bits.count(others & s.at[EVENTS]))
        stories = self._stories
        if stories is None or key != self._key:
            stories = self._stories = stories_of(s, signs, self._seed)
            self._key, self._hands = key, []
            stories.vary(_SETTLING * len(seats))
        while len(self._hands) <= nth:
            stories.vary(_BETWEEN * len(seats))
            for seat in seats:
                stories.move_about(signs.trails[seat].stop, _FOR_ITS_CITY)
            self._hands.append([stories.hand(place) for place in range(len(seats))])
        return self._hands[nth]


def stories_of(s: State, signs: Signs, seed: i64) -> Stories:
    cities, others = sampling.unseen_cards(s, signs.watcher)
    trails = []
    for seat in bits.members(sampling.hidden_seats(s, signs.watcher)):
        trails.append(signs.trails[seat])
    return Stories(trails, cities, bits.count(others & s.at[EVENTS]), seed)


def _hopeful(s: State, signs: Signs, seats: list[i64], cities: list[i64]) -> list[i64]:
    cities, unseen = cities.copy(), sampling.unseen_cards(s, signs.watcher)[0]
    for place, seat in enumerate(seats):
        wanted = _to_ask_for(s, seat) & unseen & ~cities[place]
        if wanted and cities[place]:
            both = wanted | cities[place] & -cities[place]
            for other in range(len(seats)):
                if other == place or cities[other] & wanted:
                    cities[other] ^= both
    return cities


def _to_ask_for(s: State, seat: i64) -> i64:
    city = s.city(seat)
    if city >= s.rules.board.size or seat == s.at[TURN] or bits.has(DECLINED.get(s), seat):
        return 0
    return i64(not bits.has(s.at[CURED], s.rules.board.color[city])) << city


def _hand_out(s: State, signs: Signs, seats: list[i64], cities: list[i64]) -> None:
    """Give the seats these City cards, and events for the rest. The deck gets what they had."""
    stream = chance.Stream(s.at[SEED], chance.BOT)
    unseen = sampling.unseen_cards(s, signs.watcher)[1] & s.at[EVENTS]
    events = stream.shuffled(hands.card_list(0, unseen))
    old: list[i64] = []
    new: list[i64] = []
    for place, seat in enumerate(seats):
        old += hands.hand_cards(s, seat)
        hand = bits.members(cities[place])
        while len(hand) < hands.hand_size(s, seat):
            hand.append(events.pop())
        new = stream.shuffled(hand) + new
    taken = vec[i64]([0] * _CARD_NUMBERS)
    for card in new:
        taken[card] = 1
    returned = stream.shuffled([card for card in old if not taken[card]])
    for index in range(piles.size(s, PLAYER_DECK)):
        if taken[piles.get(s, PLAYER_DECK, index)]:
            piles.put(s, PLAYER_DECK, index, returned.pop())
    sampling.redeal_hands(s, bits.mask_of(seats), new)


def follow(search: Search, guess: State, seat: i64, moves: list[i64]) -> State:
    """Where the seat's moves of a plan lead, leaving out those that this guess does not allow."""
    s = guess.copy()
    legal = MoveList()
    for move in moves:
        if seat_of(move) != seat:
            continue
        allowed = flow.allows(s, move, legal)
        if not allowed and unsettled(s):
            s = search.answered(s)
            allowed = flow.allows(s, move, legal)
        if allowed:
            flow.apply(s, move)
    return search.answered(s)
