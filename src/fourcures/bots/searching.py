"""The `quick` and `strong` bots, which differ only in their budget."""

from collections.abc import Collection

from fourcures.bots.base import Bot
from fourcures.bots.native.lookahead import worth_searching
from fourcures.bots.planner import Budget, Planner
from fourcures.engine import flow, turn
from fourcures.engine.layout import ACTIONS, NONE, PHASE, TURN
from fourcures.engine.referee import Move
from fourcures.engine.words import seat_of
from fourcures.game import Game


class SearchBot(Bot):
    """It searches again for every move, as a kept plan would depend on more than the view."""

    def __init__(self, seed: int, budget: Budget) -> None:
        super().__init__(seed)
        self._budget = budget

    def _choose(self, game: Game, seat: int, avoid: Collection[str]) -> Move | None:
        s = game._state
        legal = game._referee.legal_moves(seat)
        must_act = seat in (NONE, flow.to_move(s))
        if not legal or (must_act and len(legal) == 1):
            return legal[0] if legal else None
        planner = Planner(s, seat, self._seed, self._budget)
        plan: list[int] = []
        if worth_searching(planner.start):
            declined = [move._code for move in legal if str(move) in avoid] if avoid else []
            # Out of turn a seat looks for its part in the team's plan; in turn it counts on nobody.
            for_team = seat == NONE or not (must_act or s.rules.closed_hands)
            plan = planner.best(
                (1 << s.rules.players) - 1 if for_team else 1 << seat, declined
            ).moves()
        if plan and seat in (NONE, seat_of(plan[0])):
            return game._referee.move(plan[0])
        moving_on = turn.PASS if s.at[PHASE] == ACTIONS else turn.NEXT
        return game._referee.move(moving_on.head(s.at[TURN])) if must_act else None
