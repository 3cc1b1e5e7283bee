"""The Mutation challenge: a fifth disease, without cities of its own."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import bits, cubes, hands, infection, infection_deck
from fourcures.engine.flow import list_cards
from fourcures.engine.layout import CITIES, CURED, ERADICATED, IN_PLAY, NONE, PURPLE, TURN
from fourcures.engine.parts import Card, Choice, MoveKind, Step
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, first, pack, seat_of, second
from fourcures.rules.ruleset import Option


class _BottomCities(Step):
    """Purple cubes for the bottom cities of the Infection deck, one card at a time."""

    def run(self, s: State, step: i64) -> None:
        if first(step) > 1:
            s.push(pack(self.head(), first(step) - 1, second(step)))
        city = infection_deck.flip_bottom(s)
        if city != NONE:
            infection.push_card(s, city, PURPLE, second(step), infection.BY_SIDE_EFFECT)


_BOTTOM_CITIES: Final = _BottomCities("mutate cards:number cubes:number")


class _MutationCard(Card):
    def drawn(self, s: State) -> None:
        if not bits.has(s.at[ERADICATED], PURPLE):
            s.push(pack(_BOTTOM_CITIES.head(), 1, 1))


_MUTATION_CARD: Final = _MutationCard(
    "mutation", "Mutation", "mutation", "The bottom Infection card's city gets a purple cube."
)


class _MutationEvent(Card):
    def drawn(self, s: State) -> None:
        if not _waiting(s):
            s.push(_RESOLVE_EVENTS.head(s.at[TURN]))
        s.at[IN_PLAY] |= self.bit


class _Threatens(_MutationEvent):
    def take_effect(self, s: State) -> None:
        s.push(pack(_BOTTOM_CITIES.head(), 1, 3))


class _Spreads(_MutationEvent):
    def take_effect(self, s: State) -> None:
        s.push(pack(_BOTTOM_CITIES.head(), 3, 1))


class _Intensifies(_MutationEvent):
    def take_effect(self, s: State) -> None:
        for city in bits.members(cubes.with_exactly(s, PURPLE, 2)):
            infection.place_cube(s, city, PURPLE)


_EVENTS: Final[list[Card]] = [
    _Threatens(
        "mutation-threatens",
        "The Mutation Threatens",
        "mutation",
        "The bottom Infection card's city gets three purple cubes.",
    ),
    _Spreads(
        "mutation-spreads",
        "The Mutation Spreads",
        "mutation",
        "The three bottom Infection cards' cities get a purple cube each.",
    ),
    _Intensifies(
        "mutation-intensifies",
        "The Mutation Intensifies",
        "mutation",
        "Each city with exactly two purple cubes gets a third.",
    ),
]
_EVENT_BITS: Final[i64] = _EVENTS[0].bit | _EVENTS[1].bit | _EVENTS[2].bit
RESOLVE: Final = MoveKind("resolve card:card", "Resolve first", "Resolve(s) {card} first")


def _waiting(s: State) -> i64:
    return s.at[IN_PLAY] & _EVENT_BITS


class _ResolveEvents(Choice):
    def waits(self, s: State, step: i64) -> bool:
        return bits.count(_waiting(s)) > 1

    def run(self, s: State, step: i64) -> None:
        if _waiting(s):
            self._resolve(s, CITIES + bits.lowest(_waiting(s)))

    def list_answers(self, s: State, step: i64, out: MoveList) -> None:
        list_cards(RESOLVE.head(seat_of(step)), 0, _waiting(s), out)

    def answer(self, s: State, step: i64, move: i64) -> None:
        s.push(step)
        self._resolve(s, first(move))

    def _resolve(self, s: State, card: i64) -> None:
        s.at[IN_PLAY] &= ~s.rules.card(card).bit
        hands.put_on_discard_pile(s, card)
        if not bits.has(s.at[ERADICATED], PURPLE):
            s.rules.card(card).take_effect(s)


_RESOLVE_EVENTS: Final = _ResolveEvents("mutation-events", "Pick the Mutation to resolve first")


class _Mutation(Option):
    def install(self, rules: Rulebook) -> None:
        rules.colors = 5
        rules.curable |= 1 << PURPLE
        rules.extra_infection_cards = [_MUTATION_CARD, _MUTATION_CARD]
        rules.extra_player_cards = _EVENTS
        rules.victory = self

    def flipped(self, s: State, city: i64) -> None:
        if bits.has(cubes.with_at_least(s, PURPLE, 1), city):
            infection.push_card(s, city, PURPLE, 1, infection.BY_SIDE_EFFECT)

    def has_won(self, s: State) -> bool:
        purple_beaten = bits.has(s.at[CURED], PURPLE) or cubes.with_at_least(s, PURPLE, 1) == 0
        return super().has_won(s) and purple_beaten


MUTATION: Final = _Mutation(
    "mutation", "Mutation", "A fifth, purple disease appears anywhere. Cure it or clear it."
)
