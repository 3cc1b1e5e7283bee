"""Passing City cards between players."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import hands, pawns, turn
from fourcures.engine.bits import has, lowest
from fourcures.engine.kinds import Action
from fourcures.engine.layout import CITIES, DISCARDED, HAND, NONE, TURN
from fourcures.engine.memory import DECLINED, Field
from fourcures.engine.parts import Choice, MoveKind
from fourcures.engine.spelling import card_name, seat_id
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, first, pack, seat_of, second

OFFER: Final = MoveKind("offer card:card", "Hand over", "Hand(s) over {card}")
OFFER.names_private_card = True
OFFER.needs_agreement = False
DECLINE: Final = MoveKind("decline", "Decline", "Decline(s)")
_ALONE: Final = "no other pawn is in your city"


class Give(Action):
    def __init__(self) -> None:
        super().__init__(
            "give card:card player:seat",
            "Give",
            "Give(s) {card} to {player}",
            "you can give only the card of the city you are in",
        )
        self.names_private_card = True

    def receivers(self, s: State, seat: i64) -> i64:
        return pawns.companions(s, seat)

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        cards = s.at[HAND + seat] & s.role(seat).shareable(s, seat)
        receivers = self.receivers(s, seat) if cards else i64(0)
        while receivers:
            out.add_each(pack(self.head(seat), 0, lowest(receivers)), cards)
            receivers &= receivers - 1

    def perform(self, s: State, seat: i64, move: i64) -> None:
        hands.hand_over(s, seat, second(move), first(move))

    def why_not(self, s: State, move: i64) -> str:
        if not has(self.receivers(s, seat_of(move)), second(move)):
            return f"{seat_id(second(move))} is not another player in your city"
        return _why_kept(s, seat_of(move), first(move)) or self.needs

    def why_none(self, s: State, seat: i64) -> str:
        return self.needs if self.receivers(s, seat) else _ALONE


def _why_kept(s: State, holder: i64, card: i64) -> str:
    if card >= CITIES:
        return "only City cards are passed"
    if not hands.holds(s, holder, card):
        return f"{seat_id(holder)} does not hold {card_name(s.rules.board, card)}"
    return ""


class Take(MoveKind):
    """With closed hands the move names no card: it asks the holder, who offers one or declines."""

    def __init__(self, verb: str, title: str, needs: str) -> None:
        phrase = title + "(s) {card} from {player}"
        super().__init__(f"{verb} [card:card] player:seat", title, phrase, needs)
        self.group = "action"
        self.names_private_card = True
        self.request: Final = _Request(f"{verb}-request", self)

    def takeable(self, s: State, holder: i64) -> i64:
        return s.role(holder).shareable(s, holder)

    def declined(self) -> Field:
        """The seats that may not be asked again for now."""
        return DECLINED

    def pay(self, s: State) -> None:
        turn.spend_actions(s, 1)

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        holders = pawns.companions(s, seat)
        while holders:
            holder = lowest(holders)
            holders &= holders - 1
            if not s.rules.closed_hands:
                cards = s.at[HAND + holder] & self.takeable(s, holder)
                out.add_each(pack(self.head(seat), 0, holder), cards)
            elif self._worth_asking(s, seat, holder):
                out.add(pack(self.head(seat), NONE, holder))

    def _worth_asking(self, s: State, seat: i64, holder: i64) -> bool:
        possible = self.takeable(s, holder) & ~s.at[HAND + seat] & ~s.at[DISCARDED]
        may_ask = not has(self.declined().get(s), holder)
        return may_ask and possible != 0 and hands.hand_size(s, holder) > 0

    def apply(self, s: State, move: i64) -> None:
        if first(move) == NONE:
            s.push(self.request.head(second(move)))
        else:
            self.receive(s, second(move), first(move))

    def receive(self, s: State, holder: i64, card: i64) -> None:
        self.pay(s)
        hands.hand_over(s, holder, s.at[TURN], card)

    def why_not(self, s: State, move: i64) -> str:
        holder = seat_id(second(move))
        if not has(pawns.companions(s, seat_of(move)), second(move)):
            return f"{holder} is not another player in your city"
        if not s.rules.closed_hands:
            if first(move) == NONE:
                return f"name the card: `{self.verb} CARD {holder}`"
            return _why_kept(s, second(move), first(move)) or self.needs
        if first(move) != NONE:
            return f"hands are closed, so ask with `{self.verb} {holder}`, and they name the card"
        if has(self.declined().get(s), second(move)):
            return f"{holder} has already declined"
        return self.needs

    def why_none(self, s: State, seat: i64) -> str:
        return self.needs if pawns.companions(s, seat) else _ALONE


class _Request(Choice):
    def __init__(self, name: str, take: Take) -> None:
        super().__init__(name, "Hand over a card, or decline")
        self.take: Final = take

    def list_answers(self, s: State, step: i64, out: MoveList) -> None:
        holder = seat_of(step)
        out.add_each(OFFER.head(holder), s.at[HAND + holder] & self.take.takeable(s, holder))
        out.add(DECLINE.head(holder))

    def answer(self, s: State, step: i64, move: i64) -> None:
        if move == DECLINE.head(seat_of(step)):
            self.take.declined().include(s, 1 << seat_of(step))
        else:
            self.take.receive(s, seat_of(step), first(move))


GIVE: Final = Give()
TAKE: Final = Take("take", "Take", "you can take only the card of the city you are both in")
