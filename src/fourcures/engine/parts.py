"""What a ruleset is made of: kinds of move, cards, roles, pending steps and stages.

Making one registers it and gives it its number. Numbers are never stored outside a state.
"""

from typing import Final

from mypy_extensions import i64

from fourcures.engine.hooks import Rule
from fourcures.engine.layout import CITIES, NONE
from fourcures.engine.state import State
from fourcures.engine.words import Form, MoveList

MOVE_KINDS: Final[list["MoveKind"]] = []
CARDS: Final[list["Card"]] = []
ROLES: Final[list["Role"]] = []
STEPS: Final[list["Step"]] = []


def _next_number(taken: int, limit: int, what: str) -> i64:
    if taken >= limit:
        raise OverflowError(f"the engine can number only {limit} {what}")
    return taken


class MoveKind(Rule):
    """One kind of move: it lists its moves, applies one, and says why another is refused.

    `phrase` names a move for players, as in journal.py; `(s)` and `(y|ies)` give the third person.
    `needs` says what the move takes, for when no sharper reason is known.
    """

    def __init__(self, pattern: str, title: str, phrase: str, needs: str = "") -> None:
        self.number: Final = _next_number(len(MOVE_KINDS), 127, "kinds of move")
        self.form: Final = Form(pattern)
        self.verb: Final = self.form.name
        self.title: Final = title
        self.phrase: Final = phrase
        self.needs: Final = needs
        self.group = "choice"  # or travel, action, event, flow
        self.moments = "at any stop but inside an Epidemic"  # when `timely` holds, for a refusal
        self.names_private_card = False
        self.needs_agreement = True
        self.card: i64 = NONE  # the event card that plays it
        MOVE_KINDS.append(self)

    def head(self, seat: i64) -> i64:
        return self.number | seat << 7

    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        pass

    def timely(self, s: State, seat: i64) -> bool:
        """For events and other free moves: whether this is a moment for one."""
        return True

    def apply(self, s: State, move: i64) -> None:
        """Answers to a choice are applied by the choice instead."""

    def why_not(self, s: State, move: i64) -> str:
        return self.needs

    def why_none(self, s: State, seat: i64) -> str:
        """Why the seat has no move of this kind, at a moment for one."""
        return self.needs

    def values(self, move: i64) -> list[i64]:
        return self.form.values(move)

    def encode(self, seat: i64, values: list[i64]) -> i64:
        return self.form.word(self.head(seat), values)

    def inner(self, move: i64) -> i64:
        """The move inside this one, for a kind with an argument of the kind `event`."""
        return move


class Card(Rule):
    """Any card but a City card. Its `kind` is event, epidemic or mutation."""

    def __init__(self, card_id: str, name: str, kind: str, text: str) -> None:
        index = _next_number(len(CARDS), 63, "cards besides City cards")
        self.number: Final[i64] = CITIES + index
        self.bit: Final[i64] = 1 << index
        self.id: Final = card_id
        self.name: Final = name
        self.kind: Final = kind
        self.text: Final = text
        self.is_epidemic: Final = kind == "epidemic"
        self.is_event: Final = kind == "event"
        self.move_kind: i64 = NONE
        CARDS.append(self)

    def drawn(self, s: State) -> None:
        """For a card that is neither an event nor an Epidemic: it has come off its deck."""

    def take_effect(self, s: State) -> None:
        pass


class Role(Rule):
    """`actions` add to the ruleset's own, and replace those with the same verb.

    The methods below are called for the seat that has the role. A hook of `Rule` is called in
    every game that offers the role, so it must look at who has it.
    """

    def __init__(self, role_id: str, name: str, text: str) -> None:
        self.number: Final = _next_number(len(ROLES), 63, "roles")
        self.id: Final = role_id
        self.name: Final = name
        self.text: Final = text
        self.actions: list[MoveKind] = []
        self.free_moves: list[MoveKind] = []
        self.extra_actions: i64 = 0
        self.extra_cards: i64 = 0
        self.cure_discount: i64 = 0
        self.moves_every_pawn = False
        self.position_key = ""  # what a position writes for this role alone
        ROLES.append(self)

    def starts_turn(self, s: State, seat: i64) -> None:
        pass

    def entered(self, s: State, seat: i64) -> None:
        pass

    def stands_by(self, s: State, seat: i64) -> None:
        """A cure was found, or the seat has just taken up the role."""

    def dismissed(self, s: State, seat: i64) -> None:
        pass

    def shields(self, s: State, seat: i64, color: i64) -> i64:
        """The cities in which no cube of the colour is placed."""
        return 0

    def shareable(self, s: State, seat: i64) -> i64:
        """The City cards that may leave this hand by `give` or `take`, if it holds them."""
        return 1 << s.city(seat)


class Step:
    """Pending work. It lies in the state as a word, so a game can stop in the middle of it."""

    def __init__(self, pattern: str) -> None:
        self.number: Final = _next_number(len(STEPS), 127, "steps")
        self.form: Final = Form(pattern)
        self.prompt = ""
        STEPS.append(self)

    def head(self, seat: i64 = 0) -> i64:
        return self.number | seat << 7

    def run(self, s: State, step: i64) -> None:
        pass

    def waits(self, s: State, step: i64) -> bool:
        """Whether the step's seat must answer now. If not, it is run."""
        return False

    def list_answers(self, s: State, step: i64, out: MoveList) -> None:
        pass

    def answer(self, s: State, step: i64, move: i64) -> None:
        """The step is off the stack by now; it pushes itself again to ask once more."""

    def shown(self, s: State, step: i64) -> list[i64]:
        """The cards that the choice is arranging, top first."""
        return []


class Choice(Step):
    def __init__(self, pattern: str, prompt: str) -> None:
        super().__init__(pattern)
        self.prompt = prompt

    def waits(self, s: State, step: i64) -> bool:
        return True


class Stage:
    """A phase of the turn in which the game stops."""

    def __init__(self, phase: i64, prompt: str, next_label: str) -> None:
        self.phase: Final = phase
        self.prompt: Final = prompt
        self.next_label: Final = next_label

    def list_moves(self, s: State, out: MoveList) -> None:
        raise NotImplementedError

    def advance(self, s: State) -> None:
        """What `next` does here."""
