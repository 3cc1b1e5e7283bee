"""A game's chance of winning from move to move, split into luck and decisions.

The moves between two chance events are one decision. It costs the gap between the best line that
the search finds and the one played. Every other change of the chance is luck.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from fourcures.advice.answers import Cause, CurvePoint, Review, Unsaid, said
from fourcures.advice.chances import chances, first_impression, in_endgame, standing
from fourcures.advice.lines import Line, involves_chance, play, trace
from fourcures.advice.plans import label, written
from fourcures.advice.reasons import REASON_SAMPLES, risks_left
from fourcures.advice.risks import risks_of
from fourcures.advice.seeding import left_to_the_seed
from fourcures.bots.native.lookahead import worth_searching
from fourcures.bots.native.search import Effort
from fourcures.bots.planner import STRONG, search_with
from fourcures.engine import cardboard, cubes, flow, sampling
from fourcures.engine.layout import PHASE, SETUP, TURN
from fourcures.engine.moves import code_of
from fourcures.engine.packing import form_of, seat_of
from fourcures.engine.spelling import seat_id
from fourcures.engine.state import State
from fourcures.engine.turn import NEXT
from fourcures.game import Game, referee_of, state_of
from fourcures.language import ENGLISH, Message, Voice

_EFFORT = Effort(20, 40, 2)
_MISTAKES, _SUSPECTS = 3, 5
_STATES_FOR_A_SUSPECT, _STATES_FOR_A_CLOSE_LOOK = 6_000, 2_000
_LAST_MOVES, _RIVALS = 10, 3
_SMALLEST_MISTAKE = 0.005
_SMALLEST_OMISSION = 0.02  # holding an event is a decision too, but only where it matters


@dataclass(frozen=True)
class _Run:
    """The moves between two chance events."""

    number: int  # of the moves before it
    start: State
    moves: list[int]
    end: State
    finished: bool  # the team had done all that it meant to


@dataclass
class _Decision:
    number: int
    start: State
    moves: list[int]
    chance: float  # after the moves
    cost: float
    better: Line

    @property
    def seat(self) -> int:
        return self.better.seat


def review(game: Game, voice: Voice = ENGLISH) -> Review:
    """The curve, its sums by cause, and the three decisions that cost most."""
    found: Review = said(reviewed(game), voice)
    return found


def reviewed(game: Game) -> Unsaid:
    decisions = list(_decisions(game))
    suspects = sorted(decisions, key=lambda decision: -decision.cost)[:_SUSPECTS]
    checked = [_checked(suspect) for suspect in suspects if suspect.cost >= _SMALLEST_MISTAKE]
    checked.sort(key=lambda decision: -decision.cost)
    curve = _curve(game, decisions)
    sums = {"start": 0.0, "luck": 0.0, "decision": 0.0}
    for earlier, point in pairwise(curve):
        sums[point["cause"]] += point["chance"] - earlier["chance"]
    return {
        "curve": curve,
        "luck": round(sums["luck"], 4),
        "decisions": round(sums["decision"], 4),
        "mistakes": [_mistake(d) for d in checked[:_MISTAKES] if d.cost >= _SMALLEST_MISTAKE],
    }


def _decisions(game: Game) -> Iterator[_Decision]:
    played = [code_of(move) for move in game.moves]
    for run in _runs(referee_of(game).start, played):
        last_moves = game.result is not None and len(played) - run.number <= _LAST_MOVES
        run = replace(run, start=left_to_the_seed(run.start), end=left_to_the_seed(run.end))
        decision = _judged(run, closely=last_moves or in_endgame(run.start))
        if run.moves or decision.cost >= _SMALLEST_OMISSION:
            yield decision


def _runs(s: State, played: list[int]) -> Iterator[_Run]:
    """Starting cities are left out: the network knows only games that have begun."""
    start, moves = s, list[int]()
    for number, move in enumerate(played):
        after, entries = play(s, move)
        moves_on = form_of(move) == NEXT.number
        entered = cardboard.chances(s) or cardboard.chances(after)
        if moves_on or entered or involves_chance(entries) or s.at[PHASE] == SETUP:
            if moves or (moves_on and worth_searching(s)):
                yield _Run(number - len(moves), start, moves, s, finished=moves_on)
            start, moves = after, []
        else:
            moves.append(move)
            if after.at[TURN] != s.at[TURN]:
                yield _Run(number + 1 - len(moves), start, moves, after, finished=False)
                start, moves = after, []
        s = after
    if moves:
        yield _Run(len(played) - len(moves), start, moves, s, finished=False)


def _judged(run: _Run, closely: bool) -> _Decision:
    """`closely` plays on, as the network alone may not see that a win or a loss is certain."""
    start, mover = run.start, flow.to_move(run.start)
    closed = start.rules.closed_hands
    # Nobody is blamed for not knowing the other hands.
    rivals = _best(sampling.sample(start, mover, 0) if closed else start, _RIVALS if closely else 1)
    played = trace(start, mover, run.moves)
    if closely and run.finished:
        chance, *others = chances([played, *rivals], _STATES_FOR_A_CLOSE_LOOK)
        better, cost = rivals[others.index(max(others))], max(others) - chance
    else:
        better = rivals[0]
        chance = standing(run.end) if run.finished else _prospect(run.end)
        if closed:
            cost = first_impression(better) - first_impression(played)
        else:
            cost = standing(better.end) - chance
    cost = min(max(cost, 0), 1 - chance)
    return _Decision(run.number, start, run.moves, chance, cost, better)


def _prospect(s: State) -> float:
    if s.rules.cardboard:
        s = left_to_the_seed(s)
        flow.settle(s)
    return standing(_best(s, 1)[0].end)


def _best(s: State, count: int) -> list[Line]:
    """The best lines that do not peek at hidden cards; at least one."""
    mover, nodes = flow.to_move(s), []
    if s.at[PHASE] != SETUP and worth_searching(s):
        last_cure = cubes.cures_to_go(s) <= 1
        effort = STRONG.last_cure_effort if last_cure else _EFFORT
        seats = ((1 << s.rules.players) - 1) & ~sampling.hidden_seats(s, mover)
        nodes = search_with().plans(s, effort, seats, [])
    lines = (trace(s, mover, node.moves()) for node in nodes)
    return [*islice((line for line in lines if not line.reveals), count)] or [trace(s, mover, [])]


def _checked(decision: _Decision) -> _Decision:
    """Take a second look from the seat's own view, a turn further ahead, and correct the cost."""
    played = trace(decision.start, decision.seat, decision.moves)
    better, chosen = chances([decision.better, played], _STATES_FOR_A_SUSPECT)
    decision.cost = min(max(better - chosen, 0), 1 - decision.chance)
    return decision


def _mistake(decision: _Decision) -> Unsaid:
    start, better = decision.better.start, decision.better
    # An event that was held is its holder's decision.
    seat = decision.seat if decision.moves or not better.moves else seat_of(better.moves[0])
    labels = [label(start.rules.edition, move, seat) for move in decision.moves]
    line, risks = trace(start, seat, better.moves), risks_of(start, REASON_SAMPLES)
    return {
        "move": decision.number,
        "seat": seat_id(seat),
        "cost": round(decision.cost, 4),
        "played": labels or [Message("review-no-event")],
        "better": written(line, decision.chance + decision.cost, risks, risks_left(line, risks)),
    }


def _curve(game: Game, decisions: list[_Decision]) -> list[CurvePoint]:
    curve: list[CurvePoint] = []

    def add(move: int, chance: float, cause: Cause, seat: int | None = None) -> None:
        who = None if seat is None else seat_id(seat)
        if not curve:
            move, cause = 0, "start"
        curve.append({"move": move, "chance": round(chance, 4), "cause": cause, "seat": who})

    reached = -1
    for decision in decisions:
        add(decision.number, decision.chance + decision.cost, "luck")
        reached = decision.number + len(decision.moves)
        add(reached, decision.chance, "decision", decision.seat)
    if not curve:
        add(0, _prospect(referee_of(game).start), "start")
        reached = 0
    if reached < len(game.moves):
        add(len(game.moves), _prospect(state_of(game)), "luck")
    return curve
