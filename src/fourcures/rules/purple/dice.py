"""Purple spreads by a roll of two dice after each Infect step, and has no cure."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import chance, cubes, infection, turn
from fourcures.engine.hooks import Rule
from fourcures.engine.infection import BY_SIDE_EFFECT
from fourcures.engine.journal import Happening
from fourcures.engine.layout import FOUR_COLORS, PURPLE, ROLL, SEED, TURN
from fourcures.engine.memory import FIXED_ROLLS_LEFT, ROLLS
from fourcures.engine.parts import Choice, MoveKind, Step
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, first, seat_of
from fourcures.rules.purple.quarantine import SEALED
from fourcures.rules.ruleset import Option

_ROLLED: Final = Happening("dice one:number two:number", "The dice show {one} and {two}.")
SPREAD: Final = MoveKind("spread city:city", "Spread purple", "Let(s) purple spread to {city}")


def _roll(s: State) -> i64:
    fixed = FIXED_ROLLS_LEFT.get(s)
    if fixed:
        FIXED_ROLLS_LEFT.set(s, fixed - 1)
        total = s.rules.fixed_rolls[-fixed]
        one = total // 2
    else:
        stream = chance.Stream(s.at[SEED], chance.DICE, ROLLS.get(s))
        ROLLS.add(s, 1)
        one = stream.below(6) + 1
        total = one + stream.below(6) + 1
    _ROLLED.note(s, one, total - one)
    return total


def _beside_purple(s: State) -> i64:
    sealed = SEALED.get(s)
    return s.rules.board.around(cubes.with_at_least(s, PURPLE, 1) & ~sealed) & ~sealed


class _PickCity(Choice):
    def waits(self, s: State, step: i64) -> bool:
        return _beside_purple(s) != 0

    def list_answers(self, s: State, step: i64, out: MoveList) -> None:
        out.add_each(SPREAD.head(seat_of(step)), _beside_purple(s))

    def answer(self, s: State, step: i64, move: i64) -> None:
        infection.place_cube(s, first(move), PURPLE)


class _EndTurn(Step):
    def run(self, s: State, step: i64) -> None:
        turn.end_turn(s)


_PICK_CITY: Final = _PickCity("spread-purple", "Pick the city that purple spreads to")
_END_TURN: Final = _EndTurn("end-turn")


class _Roll(turn.Pause):
    def advance(self, s: State) -> None:
        total = _roll(s)
        here = s.city(s.at[TURN])
        s.push(_END_TURN.head())
        infection.open_card(s, PURPLE)
        if total == 3 or total >= 11:
            infection.push_spread(s, here, PURPLE, 1 if total == 11 else 2, BY_SIDE_EFFECT)
        if total == 2 or total == 12:
            infection.push_cubes(s, here, PURPLE, 1, BY_SIDE_EFFECT)
        if total == 2:
            s.push(_PICK_CITY.head(s.at[TURN]))


class PurpleDice(Rule):
    def install(self, rules: Rulebook) -> None:
        rules.curable = FOUR_COLORS
        rules.after_infect = ROLL
        rules.stage_list.append(_Roll(ROLL, "Roll for purple", "Roll the dice"))
        rules.position_keys.append("dice")


class _PurpleMayRemain(Option):
    def install(self, rules: Rulebook) -> None:
        rules.victory = self


PURPLE_MAY_REMAIN: Final = _PurpleMayRemain(
    "purple-may-remain", "Purple may remain", "Four cures win, even with purple on the board."
)
