"""The rules of one game: a ruleset with its options, settings and number of players applied."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.engine.bits import mask_of
from fourcures.engine.board import Board
from fourcures.engine.hooks import Hooks, Rule
from fourcures.engine.layout import ACTIONS, CITIES, DRAW, FOUR_COLORS, NONE
from fourcures.engine.memory import Memory
from fourcures.engine.parts import (
    CARDS,
    MOVE_KINDS,
    ROLES,
    STEPS,
    Card,
    MoveKind,
    Role,
    Stage,
    Step,
)


@final
class Menu:
    """The kinds of move that one role has."""

    def __init__(self, common: list[MoveKind], role: Role) -> None:
        replaced = {action.verb for action in role.actions}
        kept = [action for action in common if action.verb not in replaced]
        self.actions: Final = vec[MoveKind](kept + role.actions)
        self.free_moves: Final = vec[MoveKind](role.free_moves)


@final
class Rulebook:
    """Each part's `install` fills it in; after `bind` it never changes."""

    def __init__(self, ruleset: str, board: Board, memory: Memory, players: i64) -> None:
        self.ruleset: Final = ruleset
        self.board: Final = board
        self.memory: Final = memory
        self.players: Final = players
        self.options: list[str] = []
        self.settings: dict[str, int] = {}  # those that differ from their default
        self.fixed_rolls: list[i64] = []
        self.position_keys: list[str] = []

        self.epidemics: i64 = 0
        self.turn_actions: i64 = 0
        self.hand_limit: i64 = 0
        self.cure_cards: i64 = 0
        self.outbreak_limit: i64 = 0
        self.cubes: Final = vec[i64]([0, 0, 0, 0, 0])  # by colour
        self.colors: i64 = 4
        self.curable: i64 = FOUR_COLORS
        self.eradication = True
        self.closed_hands = False
        self.discard_whole_hand = False
        self.events_inside_epidemics = True
        self.water_tokens: i64 = 0
        self.water_per_hospital: i64 = 0

        self.roles: list[Role] = []
        self.required_role: i64 = NONE  # the team must have it
        self.wanted_roles: list[Role] = []  # a dealt team has one of them
        self.unwanted_warning = ""
        self.events: list[Card] = []
        self.events_dealt: i64 = 0
        self.cards_dealt: i64 = 0
        self.first_cubes: list[i64] = [3, 3, 3, 2, 2, 2, 1, 1, 1]
        self.epidemics_in_piles = True
        self.special_epidemics: list[Card] = []
        self.extra_player_cards: list[Card] = []
        self.extra_infection_cards: list[Card] = []
        self.start_city: i64 = NONE

        self.actions: list[MoveKind] = []
        self.parts: list[Rule] = []
        self.victory = Rule()
        self.stage_list: list[Stage] = []
        self.first_stage: i64 = ACTIONS
        self.after_actions: i64 = DRAW
        self.after_infect: i64 = NONE

        self.kinds: Final = vec[MoveKind](MOVE_KINDS)
        self.cards: Final = vec[Card](CARDS)
        self.all_roles: Final = vec[Role](ROLES)
        self.steps: Final = vec[Step](STEPS)
        self.stages = vec[Stage]()
        self.menus = vec[Menu]()
        self.roles_with_free_moves: i64 = 0
        self.hooks = Hooks([])

    def add(self, part: Rule) -> None:
        self.parts.append(part)
        part.install(self)

    def bind(self) -> None:
        by_phase = {stage.phase: stage for stage in self.stage_list}
        self.stages = vec[Stage]([by_phase.get(phase, by_phase[ACTIONS]) for phase in range(8)])
        self.menus = vec[Menu]([Menu(self.actions, role) for role in ROLES])
        self.roles_with_free_moves = mask_of([role.number for role in ROLES if role.free_moves])
        event_kinds: list[Rule] = [self.kinds[card.move_kind] for card in self.events]
        self.hooks = Hooks([*event_kinds, *self.roles, *self.parts])

    def card(self, number: i64) -> Card:
        return self.cards[number - CITIES]

    def is_epidemic(self, card: i64) -> bool:
        return card >= CITIES and self.cards[card - CITIES].is_epidemic
