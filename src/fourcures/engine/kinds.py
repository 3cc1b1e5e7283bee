"""The shapes that most rules take: an action, an event, and a run of picks."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import hands, journal, turn
from fourcures.engine.layout import INTENSIFY, PHASE, STORED
from fourcures.engine.parts import Card, Choice, MoveKind
from fourcures.engine.state import State
from fourcures.engine.words import FIRST, MoveList, first, seat_of


class Action(MoveKind):
    """A move of the current player that costs an action."""

    def __init__(self, pattern: str, title: str, phrase: str, needs: str) -> None:
        super().__init__(pattern, title, phrase, needs)
        self.group = "action"

    def apply(self, s: State, move: i64) -> None:
        turn.spend_actions(s, self.cost(s, move))
        self.perform(s, seat_of(move), move)

    def cost(self, s: State, move: i64) -> i64:
        return 1

    def perform(self, s: State, seat: i64, move: i64) -> None:
        raise NotImplementedError


class Event(MoveKind):
    """An event card and the move that plays it. The pattern's first word is the card's id."""

    def __init__(
        self, pattern: str, name: str, text: str, detail: str = "", needs: str = ""
    ) -> None:
        super().__init__(pattern, name, f"Play(s) {name}{detail}", needs)
        self.group = "event"
        self.face: Final = Card(self.verb, name, "event", text)
        self.face.move_kind = self.number
        self.card = self.face.number

    def timely(self, s: State, seat: i64) -> bool:
        return s.at[PHASE] != INTENSIFY

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        self.list_uses(s, self.head(seat), out)

    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        """Add the ways to play it. `head` names the seat and the card that is really spent."""
        out.add(head)

    def apply(self, s: State, move: i64) -> None:
        seat = seat_of(move)
        stored = s.at[STORED] & self.face.bit
        hands.lose(s, seat, self.card)
        journal.DISCARDED_CARD.note(s, seat, self.card)
        if not stored:
            self.put_away(s)
        self.resolve(s, move)

    def put_away(self, s: State) -> None:
        hands.put_on_discard_pile(s, self.card)

    def resolve(self, s: State, move: i64) -> None:
        raise NotImplementedError


DONE: Final = MoveKind("done", "Done", "Stop(s) there", "there is nothing to stop")


class Picks(Choice):
    """Up to `most` picks, which `done` ends after `fewest`. With nothing to pick it ends itself.

    The first argument of its word counts the picks made.
    """

    def __init__(self, pattern: str, prompt: str, most: i64, fewest: i64 = 1) -> None:
        super().__init__(pattern, prompt)
        self.most: Final = most
        self.fewest: Final = fewest

    def waits(self, s: State, step: i64) -> bool:
        return first(step) < self.most and self.can_pick(s, step)

    def list_answers(self, s: State, step: i64, out: MoveList) -> None:
        before = out.size
        self.list_picks(s, step, out)
        if first(step) >= self.fewest or out.size == before:
            out.add(DONE.head(seat_of(step)))

    def answer(self, s: State, step: i64, move: i64) -> None:
        if move != DONE.head(seat_of(step)):
            s.push(step + (1 << FIRST))
            self.pick(s, step, move)

    def can_pick(self, s: State, step: i64) -> bool:
        raise NotImplementedError

    def list_picks(self, s: State, step: i64, out: MoveList) -> None:
        raise NotImplementedError

    def pick(self, s: State, step: i64, move: i64) -> None:
        raise NotImplementedError


class PicksEvent(Event):
    """An event that just opens a run of picks, and so needs a first one."""

    def __init__(self, card_id: str, name: str, text: str, picks: Picks, needs: str) -> None:
        super().__init__(card_id, name, text, "", needs)
        self.picks: Final = picks

    def list_uses(self, s: State, head: i64, out: MoveList) -> None:
        if self.picks.can_pick(s, self.picks.head(seat_of(head))):
            out.add(head)

    def resolve(self, s: State, move: i64) -> None:
        s.push(self.picks.head(seat_of(move)))
