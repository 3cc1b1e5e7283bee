"""The best few plans for a position that really differ from each other."""

from collections.abc import Hashable, Iterable
from itertools import islice

from fourcures.advice.chances import chances
from fourcures.advice.lines import Line, trace
from fourcures.advice.plans import written
from fourcures.advice.reasons import REASON_SAMPLES
from fourcures.advice.risks import risks_of
from fourcures.advice.shapes import Plan
from fourcures.bots.native.search import WIN, Node
from fourcures.bots.planner import STRONG, Planner
from fourcures.engine import sampling
from fourcures.engine.layout import ACTIONS, PHASE, RESULT, WON
from fourcures.formats.values import whole_number
from fourcures.game import Game

_STATES = 20_000
_CANDIDATES = 400
_MOST_PLANS = 10
# The share of their deeds that two plans may have in common; the later limits fill up the list.
_OVERLAPS = (0.4, 0.7, 0.99)
_PLACES = ("remove", "station", "hospital", "quarantine", "lift")

Deeds = frozenset[Hashable]


def advise(game: Game, seat: str, count: int = 3) -> list[Plan]:
    """Up to `count` plans from the seat's view, best first. A win leaves out all other plans."""
    count = whole_number(count, "count", 1, _MOST_PLANS)
    s, player = game._state, game._seat(seat)
    if game.result:
        return []
    planner = Planner(s, player, 0, STRONG)
    team = (1 << s.rules.players) - 1
    nodes = planner.plans(team & ~sampling.hidden_seats(s, player))
    lines = _foreseeable(nodes, planner, player)
    wins = [line for line in lines if line.end.at[RESULT] == WON]
    # One more than is asked for, since looking further ahead may change the order.
    chosen = wins[:1] or _different(lines, count + 1)
    ranked = sorted(zip(chances(chosen, _STATES), chosen, strict=True), key=lambda pair: -pair[0])
    risks = risks_of(planner.start, REASON_SAMPLES)
    return [written(line, chance, risks) for chance, line in ranked[:count]]


def _foreseeable(nodes: Iterable[Node], planner: Planner, seat: int) -> list[Line]:
    """The best nodes as lines, each once, and without those that lose while others do not."""
    lines: dict[tuple[int, ...], Line] = {}
    for node in islice(nodes, _CANDIDATES):
        if lines and node.value <= -WIN:
            break
        line = trace(planner.start, seat, node.moves())
        lines.setdefault(tuple(line.moves), line)
    return list(lines.values())


def _different(lines: list[Line], count: int) -> list[Line]:
    best, *others = lines
    chosen = {_deeds(best): best}
    # Giving up actions is no other idea, so such lines come last.
    others.sort(key=lambda line: line.end.at[PHASE] == ACTIONS and not line.unfinished)
    candidates = [(_deeds(line), line) for line in others]
    for most in _OVERLAPS:
        for deeds, line in candidates:
            if len(chosen) < count and all(_overlap(deeds, other) <= most for other in chosen):
                chosen[deeds] = line
    return list(chosen.values())


def _overlap(one: Deeds, other: Deeds) -> float:
    return 1.0 if one == other else len(one & other) / len(one | other)


def _deeds(line: Line) -> Deeds:
    """What a line achieves, whatever its order and its routes."""
    deeds: set[Hashable] = {(entry["kind"], entry["city"]) for entry in line.entries(*_PLACES)}
    deeds |= {("cure", entry["color"]) for entry in line.entries("cure")}
    deeds |= {("water", entry["region"]) for entry in line.entries("water")}
    deeds |= {("rail", *sorted((entry["from"], entry["to"]))) for entry in line.entries("rail")}
    told = {*_PLACES, "cure", "water", "rail", "pawn"}
    for place, step in enumerate(line.steps):
        if step.kind.group == "event":
            deeds.add(step.kind.verb)
        if not any(entry["kind"] in told for entry in step.entries):
            deeds.add((step.move, place) if step.kind.verb == "top" else step.move)
    for pawn in range(line.start.rules.players):
        if line.end.city(pawn) != line.start.city(pawn):
            deeds.add(("pawn", pawn, line.end.city(pawn)))
    return frozenset(deeds)
