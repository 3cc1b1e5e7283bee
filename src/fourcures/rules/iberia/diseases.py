"""The Historical Diseases challenge: each disease may get a rule of its own."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import bits, cubes, infection
from fourcures.engine.infection import BY_EPIDEMIC, BY_SIDE_EFFECT
from fourcures.engine.layout import BLACK, BLUE, RED, YELLOW
from fourcures.engine.parts import Step
from fourcures.engine.state import State
from fourcures.engine.words import first, pack, second
from fourcures.rules.ruleset import Option


class _Malaria(Option):
    def infected(self, s: State, city: i64, color: i64, cause: i64) -> None:
        if color == BLACK and cause != BY_EPIDEMIC and cubes.count(s, city, BLACK) == 1:
            infection.push_cubes(s, city, BLACK, 1, BY_SIDE_EFFECT)


class _Typhus(Option):
    def treat_cost(self, s: State, city: i64, color: i64, actions: i64) -> i64:
        return i64(2) if color == RED and cubes.count(s, city, RED) >= 2 else actions


class _CholeraCubes(Step):
    """Goes through the cities two links from an outbreak, from the second argument on."""

    def run(self, s: State, step: i64) -> None:
        board = s.rules.board
        near = board.links[first(step)] | 1 << first(step)
        cities = board.around(near) & ~near & ~cubes.with_any_cube(s) & (-1 << second(step))
        if cities:
            city = bits.lowest(cities)
            s.push(pack(self.head(), first(step), city + 1))
            infection.place_cube(s, city, BLUE)


_CHOLERA_CUBES: Final = _CholeraCubes("cholera city:city start:number")


class _Cholera(Option):
    def broke_out(self, s: State, city: i64, color: i64) -> None:
        if color == BLUE:
            s.push(pack(_CHOLERA_CUBES.head(), city))


class _YellowFever(Option):
    def infected(self, s: State, city: i64, color: i64, cause: i64) -> None:
        board = s.rules.board
        if color == YELLOW and bits.has(board.ports, city):
            infection.push_each(s, board.links[city] & board.ports, YELLOW, 1, BY_SIDE_EFFECT, city)


HISTORICAL_DISEASES: Final[list[Option]] = [
    _Malaria("malaria", "Malaria", "A city's first black cube brings a second."),
    _Typhus(
        "typhus", "Typhus", "Treating red takes two actions where there are two or more cubes."
    ),
    _Cholera("cholera", "Cholera", "A blue outbreak also reaches empty cities two links away."),
    _YellowFever("yellow-fever", "Yellow Fever", "Yellow in a port spills into the linked ports."),
]
