"""Iberia's events that move cards."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import bits, hands
from fourcures.engine.flow import list_cards
from fourcures.engine.kinds import Event, Picks
from fourcures.engine.layout import (
    CITIES,
    DISCARDED,
    DISCARDED_EVENTS,
    GAINED,
    GAINED_EVENTS,
    HAND,
    NONE,
)
from fourcures.engine.parts import CARDS, MOVE_KINDS, Choice, MoveKind
from fourcures.engine.state import State
from fourcures.engine.words import (
    FOURTH,
    SIXTH,
    MoveList,
    first,
    form_of,
    fourth,
    pack,
    seat_of,
    second,
    third,
)
from fourcures.rules.base.sharing import OFFER


class _PostCard(Choice):
    """With closed hands each correspondent picks their own card, and not the one just received."""

    def _cards(self, s: State, seat: i64) -> tuple[i64, i64]:
        events = hands.events_in_hand(s, seat) & ~s.at[GAINED_EVENTS]
        return s.at[HAND + seat] & ~s.at[GAINED], events

    def waits(self, s: State, step: i64) -> bool:
        cities, events = self._cards(s, seat_of(step))
        return cities | events != 0

    def list_answers(self, s: State, step: i64, out: MoveList) -> None:
        cities, events = self._cards(s, seat_of(step))
        list_cards(OFFER.head(seat_of(step)), cities, events, out)

    def answer(self, s: State, step: i64, move: i64) -> None:
        hands.hand_over(s, seat_of(step), first(step), first(move))


_POST_CARD: Final = _PostCard("mail receiver:seat", "Pick the card to send to {receiver}")


class _MailCorrespondence(Event):
    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        spent = s.rules.kinds[form_of(head)].card
        for one in range(s.rules.players):
            for other in range(one + 1, s.rules.players):
                if not s.rules.closed_hands:
                    _list_exchanges(s, pack(head, one, 0, other), spent, out)
                elif _can_post(s, one, spent) and _can_post(s, other, spent):
                    out.add(pack(head, one, NONE, other, NONE))

    def resolve(self, s: State, move: i64) -> None:
        one, other = first(move), third(move)
        if s.rules.closed_hands:
            s.push(pack(_POST_CARD.head(other), one))
            s.push(pack(_POST_CARD.head(one), other))
        else:
            hands.hand_over(s, one, other, second(move))
            hands.hand_over(s, other, one, fourth(move))

    def encode(self, seat: i64, values: list[i64]) -> i64:
        return super().encode(seat, values if values[0] < values[2] else values[2:] + values[:2])

    def why_not(self, s: State, move: i64) -> str:
        if s.rules.closed_hands and (second(move) != NONE or fourth(move) != NONE):
            return "hands are closed, so name just the two seats, and each picks a card"
        return self.needs


def _other_events(s: State, seat: i64, spent: i64) -> i64:
    return hands.events_in_hand(s, seat) & ~(1 << (spent - CITIES))


def _can_post(s: State, seat: i64, spent: i64) -> bool:
    return s.at[HAND + seat] | _other_events(s, seat, spent) != 0


def _list_exchanges(s: State, move: i64, spent: i64, out: MoveList) -> None:
    cities = s.at[HAND + first(move)]
    events = _other_events(s, first(move), spent)
    while cities | events:
        if cities:
            card = bits.lowest(cities)
            cities &= cities - 1
        else:
            card = CITIES + bits.lowest(events)
            events &= events - 1
        replies = _other_events(s, third(move), spent)
        list_cards(pack(move, 0, card), s.at[HAND + third(move)], replies, out, FOURTH)


MAIL_CORRESPONDENCE: Final = _MailCorrespondence(
    "mail-correspondence player:seat [card:card] other:seat [reply:card]",
    "Mail Correspondence",
    "Two players, anywhere, exchange one card each.",
    " between {player}[ ({card})] and {other}[ ({reply})]",
    "it takes two players, and one other card from each hand",
)


class _SecondChance(Event):
    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        if bits.has(s.at[DISCARDED], s.city(seat_of(head))):
            out.add(head)

    def resolve(self, s: State, move: i64) -> None:
        hands.recover(s, seat_of(move), s.city(seat_of(move)))


SECOND_CHANCE: Final = _SecondChance(
    "second-chance",
    "Second Chance",
    "Take the card of your city from the Player discard pile.",
    "",
    "the card of your city is not in the Player discard pile",
)

SEND: Final = MoveKind("send card:card", "Send", "Send(s) {card}")
SEND.names_private_card = True
SEND.needs_agreement = False


class _SendCards(Picks):
    def can_pick(self, s: State, step: i64) -> bool:
        # Ending by itself would tell the table that a closed hand has no City card.
        return s.rules.closed_hands or s.at[HAND + seat_of(step)] != 0

    def list_picks(self, s: State, step: i64, out: MoveList) -> None:
        out.add_each(SEND.head(seat_of(step)), s.at[HAND + seat_of(step)])

    def pick(self, s: State, step: i64, move: i64) -> None:
        hands.hand_over(s, seat_of(step), second(step), first(move))


_SEND_CARDS: Final = _SendCards(
    "telegraph picked:number receiver:seat", "Send a City card to {receiver}", 2
)


class _TelegraphMessage(Event):
    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        for sender in range(s.rules.players):
            unseen = s.rules.closed_hands and sender != seat_of(head)
            if hands.hand_size(s, sender) if unseen else s.at[HAND + sender]:
                for receiver in range(s.rules.players):
                    if receiver != sender:
                        out.add(pack(head, sender, receiver))

    def resolve(self, s: State, move: i64) -> None:
        s.push(pack(_SEND_CARDS.head(first(move)), 0, second(move)))


TELEGRAPH_MESSAGE: Final = _TelegraphMessage(
    "telegraph-message sender:seat receiver:seat",
    "Telegraph Message",
    "One player sends up to two City cards to another, anywhere.",
    " from {sender} to {receiver}",
    "it takes a sender with a City card, and another player",
)


class _WhenThePlansWereGood(Event):
    """Its move is the other event's, under this card's number, with its own in a spare slot."""

    def _event(self, move: i64) -> Event:
        event = MOVE_KINDS[(move >> SIXTH) & 127]
        assert isinstance(event, Event)
        return event

    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        events = s.at[DISCARDED_EVENTS]
        while events:
            replay = head | s.rules.cards[bits.lowest(events)].move_kind << SIXTH
            events &= events - 1
            if self._event(replay).timely(s, seat_of(head)):
                self._event(replay).list_uses(s, replay, out)

    def resolve(self, s: State, move: i64) -> None:
        self._event(move).resolve(s, move)

    def inner(self, move: i64) -> i64:
        return (move & ((1 << SIXTH) - 1) & ~127) | self._event(move).number

    def values(self, move: i64) -> list[i64]:
        return [self.inner(move)]

    def encode(self, seat: i64, values: list[i64]) -> i64:
        return (values[0] & ~1023) | self.head(seat) | form_of(values[0]) << SIXTH

    def why_not(self, s: State, move: i64) -> str:
        event = self._event(move)
        if not bits.has(s.at[DISCARDED_EVENTS], event.card - CITIES):
            return f"{CARDS[event.card - CITIES].name} is not in the Player discard pile"
        if not event.timely(s, seat_of(move)):
            return f"{event.title} is played {event.moments}"
        return event.why_not(s, self.inner(move))


WHEN_THE_PLANS_WERE_GOOD: Final = _WhenThePlansWereGood(
    "when-the-plans-were-good event:event",
    "When the Plans Were Good",
    "Play an event that lies in the Player discard pile once more.",
    " as {event}",
    "no event in the Player discard pile can be played now",
)
