"""The best few plans for a position that really differ from each other."""

from collections.abc import Hashable

from fourcures.advice import playing_out
from fourcures.advice.answers import AdvisedPlan, Unsaid, said
from fourcures.advice.chances import chances
from fourcures.advice.lines import Line, trace
from fourcures.advice.plans import written
from fourcures.advice.reasons import REASON_SAMPLES, risks_left
from fourcures.advice.risks import Risks, risks_of
from fourcures.bots import homemade
from fourcures.bots.native.search import WIN
from fourcures.bots.planner import STRONG, Planner
from fourcures.engine import flow, sampling
from fourcures.engine.layout import ACTIONS, HELD, OTHER_CARDS, PHASE, RESULT, ROLE, WON
from fourcures.engine.packing import first
from fourcures.engine.state import State
from fourcures.game import Game, seat_number, state_of
from fourcures.language import ENGLISH, Voice
from fourcures.plain.values import whole_number

_STATES = 20_000
_CANDIDATES = 300
_MOST_PLANS = 10
# The share of their deeds that two plans may have in common; the later limits fill up the list.
_OVERLAPS = (0.4, 0.7, 0.99)

Deeds = frozenset[Hashable]


def advise(game: Game, seat: str, count: int = 3, voice: Voice = ENGLISH) -> list[AdvisedPlan]:
    """Up to `count` plans from the seat's view, best first. A win leaves out all other plans."""
    plans: list[AdvisedPlan] = said(best_plans(game, seat, count), voice)
    return plans


def best_plans(game: Game, seat: str, count: int = 3) -> list[Unsaid]:
    count = whole_number(count, "count", 1, _MOST_PLANS)
    s, player = state_of(game), seat_number(game, seat)
    if game.result or game.chances():
        return []
    lines = _lines(s, player)
    wins = [line for line in lines if line.end.at[RESULT] == WON]
    # One more than is asked for, since looking further ahead may change the order.
    chosen = wins[:1] or _different(lines, count + 1)
    ranked = sorted(zip(chances(chosen, _STATES), chosen, strict=True), key=lambda pair: -pair[0])
    best, best_line = ranked[0]
    if homemade.is_unfamiliar(s.rules) and not s.rules.closed_hands and 0 < best < 1:
        shift = playing_out.shift(best_line.end, player, best)
        ranked = [(playing_out.shifted(chance, shift), line) for chance, line in ranked]
    before, plans = risks_of(s, REASON_SAMPLES), []
    for chance, line in ranked[:count]:
        after = risks_left(line, before)
        plans.append(written(line, min(chance, _at_best(line, after)), before, after))
    return sorted(plans, key=lambda plan: -plan["win_chance"])


def _at_best(line: Line, after: Risks) -> float:
    """The risks come from far more samples than the chance, and may show a loss that it missed."""
    s = line.end
    may_step_in = any(
        s.at[HELD + seat] or s.rules.menus[s.at[ROLE + seat]].free_moves
        for seat in range(s.rules.players)
    )
    return 1.0 if line.unfinished or line.hidden_seats or may_step_in else max(1 - after.defeat, 0)


def _lines(s: State, seat: int) -> list[Line]:
    """The best lines from the seat's view, each once, and none that loses while others do not."""
    planner = Planner(s, seat, 0, STRONG)
    team = (1 << s.rules.players) - 1
    lines: dict[tuple[int, ...], Line] = {}
    for node in planner.plans(team & ~sampling.hidden_seats(s, seat))[:_CANDIDATES]:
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
    deeds: set[Hashable] = {("remove", entry["city"]) for entry in line.entries("remove")}
    deeds |= {("cure", entry["color"]) for entry in line.entries("cure")}
    deeds |= {(placing.piece.key, placing.cities) for placing in line.placings()}
    for place, step in enumerate(line.steps):
        told = any(entry["kind"] in ("remove", "cure", "pawn") for entry in step.entries)
        if step.kind.group == "event":
            deeds.add(step.kind.verb)
        if step.kind is flow.DISCARD_CARD and first(step.move) < OTHER_CARDS:
            deeds.add(("discard", line.start.rules.board.color[first(step.move)]))
        elif not told and not step.placings:
            deeds.add((step.move, place) if step.kind.verb == "top" else step.move)
    deeds |= {("pawn", pawn, line.end.city(pawn)) for pawn in line.moved_pawns()}
    return frozenset(deeds)
