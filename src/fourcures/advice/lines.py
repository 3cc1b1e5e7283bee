"""A run of moves as far as one seat can foresee it, with what each move does."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from fourcures.engine import bits, flow, sampling
from fourcures.engine.layout import ACTIONS, CHOICE, DISCARD, PHASE, SETUP, TURN
from fourcures.engine.parts import MOVE_KINDS, MoveKind
from fourcures.engine.spelling import seat_id
from fourcures.engine.state import State
from fourcures.engine.turn import NEXT, PASS
from fourcures.engine.words import form_of, seat_of
from fourcures.formats import log

WORKS_IN_A_CITY = ("remove", "station", "hospital", "quarantine", "lift")  # kinds of entry
_CHANCE = frozenset({"draw", "flip", "shown", "dice", "intensify"})


@dataclass(frozen=True)
class Step:
    move: int
    city: int  # where its seat's pawn stood
    entries: list[log.Entry]

    @property
    def kind(self) -> MoveKind:
        return MOVE_KINDS[form_of(self.move)]

    @property
    def seat(self) -> int:
        return seat_of(self.move)


@dataclass(frozen=True)
class Line:
    start: State
    seat: int  # the one who foresees it
    steps: list[Step]
    end: State  # before a last move that reveals cards
    reveals: bool  # its last move shows cards or rolls dice
    unfinished: bool  # more will be decided before the game moves on

    @property
    def moves(self) -> list[int]:
        return [step.move for step in self.steps]

    @property
    def hidden_seats(self) -> int:
        return sampling.hidden_seats(self.start, self.seat)

    def entries(self, *kinds: str) -> Iterator[log.Entry]:
        return (entry for step in self.steps for entry in step.entries if entry["kind"] in kinds)

    def closing_moves(self) -> list[int]:
        """A `pass` for unused actions, or the `next` that stands for doing nothing."""
        mover, phase = self.end.at[TURN], self.end.at[PHASE]
        if self.unfinished or bits.has(self.hidden_seats, mover):
            return []
        if phase == ACTIONS:
            return [PASS.head(mover)] if mover == self.start.at[TURN] else []
        return [] if self.steps else [NEXT.head(mover)]


def play(s: State, move: int) -> tuple[State, list[log.Entry]]:
    """The state after a move, and what happened."""
    after, words = s.copy(), list[int]()
    after.journal = words
    flow.apply(after, move)
    after.journal = None
    return after, log.entries(s.rules, words)


def involves_chance(entries: list[log.Entry]) -> bool:
    return any(entry["kind"] in _CHANCE for entry in entries)


def trace(start: State, seat: int, moves: Iterable[int]) -> Line:
    """Follow the moves until one reveals cards, or is up to a seat whose hand is closed."""
    hidden = sampling.hidden_seats(start, seat)
    strangers = {seat_id(other) for other in bits.members(hidden)}
    s, steps = start, list[Step]()
    for move in moves:
        if bits.has(hidden, seat_of(move)):
            return Line(start, seat, steps, s, reveals=False, unfinished=True)
        after, entries = play(s, move)
        city = s.city(seat_of(move))
        shows_a_hand = any(
            entry["kind"] in ("discard", "hand-over") and entry["seat"] in strangers
            for entry in entries
        )
        if shows_a_hand or involves_chance(entries):
            return Line(
                start, seat, [*steps, Step(move, city, [])], s, reveals=True, unfinished=True
            )
        steps.append(Step(move, city, entries))
        s = after
    phase = s.at[PHASE]
    others_act = phase == ACTIONS and (bits.has(hidden, s.at[TURN]) or s.at[TURN] != start.at[TURN])
    unfinished = others_act or start.at[PHASE] == SETUP or phase in (DISCARD, CHOICE)
    return Line(start, seat, steps, s, reveals=False, unfinished=unfinished)
