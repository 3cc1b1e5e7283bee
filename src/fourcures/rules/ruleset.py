"""A ruleset is a board plus a choice of parts, with the options that may change it."""

from typing import Final

from fourcures.engine import turn
from fourcures.engine.board import Board
from fourcures.engine.hooks import Rule
from fourcures.engine.kinds import Event
from fourcures.engine.memory import Memory
from fourcures.engine.parts import MoveKind, Role
from fourcures.engine.rulebook import Rulebook


class Option(Rule):
    def __init__(self, option_id: str, name: str, text: str) -> None:
        self.id: Final = option_id
        self.name: Final = name
        self.text: Final = text


class Ruleset(Rule):
    """`deals` gives, for each number of players, the cards dealt to each and the events in play.

    The order of `roles` and `events` decides what a seed deals, so a released list never changes:
    a new card joins through an option.
    """

    def __init__(
        self,
        ruleset_id: str,
        name: str,
        summary: str,
        board: Board,
        memory: Memory,
        deals: dict[int, tuple[int, int]],
        actions: list[MoveKind],
        roles: list[Role],
        events: list[Event],
        options: list[Option],
        parts: list[Rule],
        difficulties: dict[int, str],
    ) -> None:
        self.id: Final = ruleset_id
        self.name: Final = name
        self.summary: Final = summary
        self.board: Final = board
        self.memory: Final = memory
        self.deals: Final = deals
        self.actions: Final = actions
        self.roles: Final = roles
        self.events: Final = events
        self.options: Final = options
        self.parts: Final = parts
        self.difficulties: Final = difficulties

    def install(self, rules: Rulebook) -> None:
        rules.cards_dealt, rules.events_dealt = self.deals[rules.players]
        rules.actions = self.actions.copy()
        rules.roles = self.roles.copy()
        rules.events = [event.face for event in self.events]
        rules.stage_list = turn.STAGES.copy()
        for part in self.parts:
            rules.add(part)
