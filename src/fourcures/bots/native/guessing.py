"""Closed hands: guessing the others', and trying a plan on each guess.

The bots trade by a convention that people use too. A player with a card to spare ends the turn in
its city, and hands it to whoever comes and asks, unless they collect that colour themselves.
"""

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.bots.native.counting import SURE
from fourcures.bots.native.futures import spread
from fourcures.bots.native.search import Search, unsettled
from fourcures.bots.native.signs import EVEN, Signs
from fourcures.engine import bits, chance, flow, piles, sampling
from fourcures.engine.layout import (
    CURED,
    GAINED,
    HAND,
    MOST_COLORS,
    OTHER_CARDS,
    PLAYER_DECK,
    SEATS,
    TURN,
)
from fourcures.engine.memory import DECLINED
from fourcures.engine.packing import MoveList, seat_of
from fourcures.engine.state import State


def deal(s: State, signs: Signs, seed: i64, nth: i64, hopeful: bool = False) -> State:
    """A sample in which the closed hands follow the signs.

    In a `hopeful` one each pawn stands on a card of its own, so that a search thinks of asking.
    """
    key = chance.combine(seed, nth)
    guess = sampling.sample(s, signs.watcher, key)
    hidden = bits.members(sampling.hidden_seats(s, signs.watcher))
    if not hidden:
        return guess
    left = sampling.unseen_cards(guess, signs.watcher)[0]
    unseen = bits.count(left)
    hands = vec[i64]([0] * SEATS)
    for seat in hidden:
        size = bits.count(guess.at[HAND + seat])
        if hopeful and size:
            hands[seat] = _to_ask_for(s, seat) & left
        for card in bits.members(signs.singled_out(seat) & left & ~hands[seat]):
            odds = signs.odds(seat, card) * size
            likely = SURE * odds // max(odds + EVEN * (unseen - size), i64(1))
            drawn = spread(seed ^ (card << 3 | seat), nth, SURE) < likely
            hands[seat] |= i64(drawn and bits.count(hands[seat]) < size) << card
        left &= ~hands[seat]
    stream = chance.Stream(key, chance.BOT)
    for seat in hidden:
        missing = bits.count(guess.at[HAND + seat]) - bits.count(hands[seat])
        others = left & ~signs.singled_out(seat)
        pool = others if bits.count(others) >= missing else left
        hands[seat] |= _by_color(s, signs, seat, pool, missing, stream)
        left &= ~hands[seat]
    _exchange(guess, hidden, hands, stream)
    return guess


def _to_ask_for(s: State, seat: i64) -> i64:
    city = s.city(seat)
    if city >= s.rules.board.size or seat == s.at[TURN] or bits.has(DECLINED.get(s), seat):
        return 0
    return i64(not bits.has(s.at[CURED], s.rules.board.color[city])) << city


def _by_color(
    s: State, signs: Signs, seat: i64, pool: i64, count: i64, stream: chance.Stream
) -> i64:
    """So many cards of the pool, with more of the colours that the seat seems to collect."""
    board = s.rules.board
    odds = vec[i64]([0] * MOST_COLORS)
    total: i64 = 0
    for color in range(board.spare_color):
        odds[color] = signs.odds(seat, bits.lowest(board.color_cities[color]), True)
        total += odds[color] * bits.count(pool & board.color_cities[color])
    drawn: i64 = 0
    while bits.count(drawn) < count:
        cards = pool & ~drawn
        place = stream.below(total) - odds[board.color[bits.lowest(cards)]]
        while place >= 0:
            cards &= cards - 1
            place -= odds[board.color[bits.lowest(cards)]]
        drawn |= cards & -cards
        total -= odds[board.color[bits.lowest(cards)]]
    return drawn


def _exchange(s: State, seats: list[i64], hands: vec[i64], stream: chance.Stream) -> None:
    """Give the seats these City cards. Those that they had take the others' places in the deck."""
    old: i64 = 0
    new: i64 = 0
    gained = s.at[GAINED]
    for seat in seats:
        old |= s.at[HAND + seat]
        new |= hands[seat]
    s.at[GAINED] &= ~old
    for seat in seats:
        for card in bits.members(hands[seat])[: bits.count(gained & s.at[HAND + seat])]:
            s.at[GAINED] |= 1 << card
        s.at[HAND + seat] = hands[seat]
    returned = stream.shuffled(bits.members(old & ~new))
    for index in range(piles.size(s, PLAYER_DECK)):
        card = piles.get(s, PLAYER_DECK, index)
        if card < OTHER_CARDS and bits.has(new, card):
            piles.put(s, PLAYER_DECK, index, returned.pop())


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
