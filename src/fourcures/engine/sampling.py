"""What a seat cannot know, and games in which all of that is dealt afresh."""

from mypy_extensions import i64

from fourcures.engine import bits, chance, hands, infection_deck, piles
from fourcures.engine.card_odds import pile_cards
from fourcures.engine.deal_piles import stack_piles, unseen_epidemics
from fourcures.engine.layout import (
    DEPTH,
    DISCARDED_EVENTS,
    EVENTS,
    GAINED,
    GAINED_EVENTS,
    HAND,
    HELD,
    IN_PLAY,
    INFECTION_DECK,
    MEMORY,
    OTHER_CARDS,
    PLAYER_DECK,
    PUBLIC_END,
    SEED,
    STORED,
    STREAMS,
)
from fourcures.engine.memory import BY_SEED, EVENTS_SECRET, KNOWN_TOP
from fourcures.engine.player_deck import known_piles
from fourcures.engine.state import State


def hidden_seats(s: State, seat: i64) -> i64:
    """The seats whose hand `seat` cannot see. A spectator's seat is NONE."""
    if not s.rules.closed_hands:
        return 0
    everyone: i64 = (1 << s.rules.players) - 1
    return everyone & ~(1 << seat) if seat < s.rules.players else everyone


def unseen_cards(s: State, seat: i64) -> tuple[i64, i64]:
    """Masks of the City cards, and of the other cards but Epidemics, that `seat` cannot see."""
    return _unseen(s, hidden_seats(s, seat))


def _unseen(s: State, hidden: i64) -> tuple[i64, i64]:
    cities: i64 = 0
    others: i64 = 0
    for index in range(piles.size(s, PLAYER_DECK) - KNOWN_TOP.get(s)):
        card = piles.get(s, PLAYER_DECK, index)
        if card < OTHER_CARDS:
            cities |= 1 << card
        elif not s.rules.is_epidemic(card):
            others |= 1 << (card - OTHER_CARDS)
    for other in bits.members(hidden):
        cities |= s.at[HAND + other]
        others |= hands.events_in_hand(s, other)
    return cities, others


def gained_count(s: State, seat: i64) -> i64:
    events = s.at[HELD + seat] & s.at[GAINED_EVENTS]
    return bits.count(s.at[HAND + seat] & s.at[GAINED]) + bits.count(events)


def sample(original: State, seat: i64, seed: i64, keeps_hands: bool = False) -> State:
    """A state with the same view for `seat`, which depends on that view and the seed alone.

    With `keeps_hands` the view is a referee's, who sees closed hands too.
    """
    s = original.copy()
    stream = chance.Stream(seed, chance.SAMPLE)
    s.at[SEED] = stream.bits()
    s.at[STREAMS] = 0
    if s.rules.cardboard:
        BY_SEED.set(s, 1)
    _redeal_infection_deck(s, stream)
    _redeal_player_cards(s, i64(0) if keeps_hands else hidden_seats(s, seat), stream)
    return s


def _redeal_infection_deck(s: State, stream: chance.Stream) -> None:
    layers = infection_deck.layers(s)
    piles.fill(s, INFECTION_DECK, [])
    infection_deck.forget_layers(s)
    while layers:
        infection_deck.add_layer(s, stream.shuffled(sorted(layers.pop())))


def _redeal_player_cards(s: State, hidden: i64, stream: chance.Stream) -> None:
    cities, others = _unseen(s, hidden)
    events = others & s.at[EVENTS]
    specials = others & pile_cards(s)
    others &= ~events & ~specials
    if EVENTS_SECRET.get(s):
        events = _repick_events(s, events, stream)
    pool = stream.shuffled(hands.card_list(cities, events))
    redeal_hands(s, hidden, pool)
    for card in hands.card_list(0, others):
        pool.insert(stream.below(len(pool) + 1), card)
    deck = piles.cards(s, PLAYER_DECK)
    known_top = deck[len(deck) - KNOWN_TOP.get(s) :]
    known = known_piles(s)
    due: i64 = 0
    for _, epidemics in known:
        due += epidemics
    coming = unseen_epidemics(s, due, 0, stream)
    deck = stack_piles(
        pool, coming, _repick_specials(s, specials, known_top, stream), known, stream
    )
    piles.fill(s, PLAYER_DECK, deck + known_top)


def _repick_specials(s: State, unseen: i64, shown: list[i64], stream: chance.Stream) -> list[i64]:
    possible = hands.card_list(0, pile_cards(s) & ~s.at[DISCARDED_EVENTS] & ~s.at[IN_PLAY])
    return stream.shuffled([card for card in possible if card not in shown])[: bits.count(unseen)]


def _repick_events(s: State, unseen: i64, stream: chance.Stream) -> i64:
    sure = unseen & s.rules.sure_events
    unseen &= ~sure
    seen = s.at[EVENTS] & ~unseen
    pool = [event.face.bit for event in s.rules.events if not seen & event.face.bit]
    picked: i64 = 0
    for bit in stream.shuffled(pool)[: bits.count(unseen)]:
        picked |= bit
    s.at[EVENTS] = seen | picked
    return picked | sure


def redeal_hands(s: State, seats: i64, pool: list[i64]) -> None:
    counts = [
        (seat, hands.hand_size(s, seat), gained_count(s, seat)) for seat in bits.members(seats)
    ]
    for seat in bits.members(seats):
        s.at[GAINED] &= ~s.at[HAND + seat]
        s.at[GAINED_EVENTS] &= ~s.at[HELD + seat]
        s.at[HAND + seat] = 0
        s.at[HELD + seat] &= s.at[STORED]
    for seat, size, gained in counts:
        for dealt in range(size):
            card = pool.pop()
            hands.put_in_hand(s, seat, card)
            if dealt < gained:
                hands.mark_gained(s, card)


def position_key(s: State) -> i64:
    key: i64 = 0
    for cell in range(s.rules.stack + s.at[DEPTH]):
        key = chance.combine(key, s.at[cell])
    return key


def view_key(s: State, seat: i64) -> i64:
    """A hash of part of what `seat` knows: equal views have equal keys."""
    key: i64 = piles.size(s, PLAYER_DECK)
    for cell in range(PUBLIC_END):
        key = chance.mix(key ^ s.at[cell])
    for cell in range(MEMORY, s.rules.stack + s.at[DEPTH]):
        key = chance.mix(key ^ s.at[cell])
    hidden = hidden_seats(s, seat)
    for other in range(s.rules.players):
        if not bits.has(hidden, other):
            key = chance.mix(chance.mix(key ^ s.at[HAND + other]) ^ s.at[HELD + other])
    return key
