"""The chance of winning after each of a few lines, on the same samples of what is hidden."""

from statistics import fmean

from fourcures.advice.lines import Line
from fourcures.advice.lost_causes import why_lost
from fourcures.bots.native.guessing import Guesser
from fourcures.bots.native.lookahead import play_to_chance, value_after
from fourcures.bots.native.search import WIN, Effort, Node
from fourcures.bots.native.signs import Signs
from fourcures.bots.network import win_chance
from fourcures.bots.planner import search_with
from fourcures.engine import flow, piles
from fourcures.engine.layout import ACTIONS, DRAW, LOST_CARDS, PHASE, PLAYER_DECK, RESULT, TURN
from fourcures.engine.state import State
from fourcures.engine.turn import NEXT, PASS

_FINISHING_EFFORT = Effort(10, 16, 1)
_NEXT_TURN_EFFORT = Effort(6, 8, 1)
_NEXT_TURN_WEIGHT = 0.5
_ENDGAME_TURNS = 3
_FEWEST_SAMPLES, _MOST_SAMPLES = 6, 200
# The slope and the shift from the network's log-odds to `quick`'s results, fitted on tuning seeds.
# With new weights, check them by benchmarks/calibration.py.
_OPEN_HANDS = 1.03, -0.24  # the best of many scores flatters
_CLOSED_HANDS = 0.70, 0.82  # real hands have been collected, and guessed ones have not


def standing(s: State) -> float:
    """The network's chance of winning if the team does no more before the game moves on."""
    if _out_of_time(s.copy()) or why_lost(s):
        return 0.0
    node = Node(s, None, 0)
    search_with().score([node])
    return win_chance(_corrected(node.value, s))


def _corrected(log_odds: float, s: State) -> float:
    slope, shift = _CLOSED_HANDS if s.rules.closed_hands else _OPEN_HANDS
    return log_odds if abs(log_odds) >= WIN else slope * log_odds + shift


def in_endgame(s: State) -> bool:
    """So few turns are left that a look ahead can reach the end of the game."""
    return piles.size(s, PLAYER_DECK) // s.rules.draw_cards <= _ENDGAME_TURNS


def _out_of_time(s: State) -> bool:
    for phase, kind in ((ACTIONS, PASS), (DRAW, NEXT)):
        if s.at[PHASE] == phase:
            flow.apply(s, kind.head(s.at[TURN]))
    return s.at[RESULT] == LOST_CARDS


def _sampled_end(line: Line, guesser: Guesser, sample: int) -> State:
    """Where the line leads in one deal of what its seat cannot see."""
    s = guesser.deal(line.start, Signs(line.start, line.seat), sample)
    for move in line.moves:
        flow.apply(s, move)
    return play_to_chance(search_with(), s, _FINISHING_EFFORT) if line.unfinished else s


def first_impression(line: Line) -> float:
    """The network's word on a line, over a few deals of the closed hands."""
    guesser = Guesser(1)
    return fmean(standing(_sampled_end(line, guesser, nth)) for nth in range(_FEWEST_SAMPLES))


def chances(lines: list[Line], states: int) -> list[float]:
    """The network's word on each line, blended with its word a turn later.

    The lines start from one seat's view. About `states` states are searched in all.
    """
    search, guesser = search_with(), Guesser(1)
    limit = search.nodes + states
    effort, turns = _NEXT_TURN_EFFORT, 1
    if in_endgame(lines[0].start):
        effort, turns = _FINISHING_EFFORT, _ENDGAME_TURNS + 1
    outcomes: list[list[tuple[float, float]]] = [[] for _ in lines]
    for sample in range(_MOST_SAMPLES):
        if sample >= _FEWEST_SAMPLES and search.nodes >= limit:
            break
        for line, found in zip(lines, outcomes, strict=True):
            end = _sampled_end(line, guesser, sample)
            found.append((standing(end), _corrected(value_after(search, end, effort, turns), end)))
    hopeless = [why_lost(line.end) is not None for line in lines]
    return [
        0.0 if lost else _blended(found) for lost, found in zip(hopeless, outcomes, strict=True)
    ]


def _blended(outcomes: list[tuple[float, float]]) -> float:
    """The more samples reach the end of the game, the less the first guess counts."""
    now = fmean(guess for guess, _ in outcomes)
    later = fmean(win_chance(log_odds) for _, log_odds in outcomes)
    ended = fmean(abs(log_odds) >= WIN for _, log_odds in outcomes)
    return later + (1 - _NEXT_TURN_WEIGHT) * (1 - ended) * (now - later)
