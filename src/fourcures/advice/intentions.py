"""One sentence in which a bot says what it is up to."""

from fourcures.advice.lines import Line, trace
from fourcures.advice.summaries import doings
from fourcures.bots import NAMES
from fourcures.bots.planner import QUICK, STRONG, Planner
from fourcures.engine import chance, flow
from fourcures.engine.layout import HAND, HELD, RESULT, WON
from fourcures.engine.words import MoveList
from fourcures.formats.names import look_up
from fourcures.formats.setups import read_seed
from fourcures.game import Game


def intent(game: Game, seat: str, bot_name: str, seed: int) -> str:
    """From the bot's own plan. It plans again for each move, and may yet change its mind."""
    name = look_up(bot_name, {known: known for known in NAMES}, "a bot", "bot")
    player = game._seat(seat)
    if game.result:
        return "The game is over."
    if name == "random":
        return "I'll do whatever comes to mind."
    budget = QUICK if name == "quick" else STRONG
    planner = Planner(game._state, player, chance.signed_seed(read_seed(seed)), budget)
    line = trace(planner.start, player, planner.best(1 << player).moves())
    if planner.start.rules.closed_hands:
        opening = doings(_without_cards(line))
        return f"First I'll {opening}." if opening else "I'll keep my plan to myself for now."
    if line.end.at[RESULT] == WON:
        return f"I can win this turn: I'll {doings(line)}."
    return f"I plan to {doings(line)}." if doings(line) else "I'm best placed where I am."


def _without_cards(line: Line) -> Line:
    """The first moves, as far as an empty hand could play them: they give no card away."""
    start = line.start.copy()
    start.at[HAND + line.seat] = start.at[HELD + line.seat] = 0
    s, legal, moves = start.copy(), MoveList(), []
    for step in line.steps:
        flow.list_moves(s, legal)
        if step.kind.names_private_card or not legal.holds(step.move):
            break
        flow.apply(s, step.move)
        moves.append(step.move)
    return trace(start, line.seat, moves)
