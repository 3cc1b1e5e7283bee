"""The Virulent Strain challenge: each Epidemic makes one disease worse."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import bits, chance, cubes, infection
from fourcures.engine.journal import Happening
from fourcures.engine.layout import (
    CITIES,
    COLOR_IDS,
    ERADICATED,
    INFECTION_DISCARDED,
    PURPLE,
    SEED,
    SUPPLY,
)
from fourcures.engine.parts import Card
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State
from fourcures.rules.boards import WORLD_MEMORY
from fourcures.rules.ruleset import Option

STRAIN: Final = WORLD_MEMORY.raw("strain", 3)  # one more than its colour
CUBES_LOST: Final = WORLD_MEMORY.raw("strain_cubes_lost", 7)
_NAMED: Final = Happening("strain color:color", "The {color} disease is the virulent strain.")
_TAKES_EFFECT: Final = Happening("note card:card", "{card}: {effect}")


def strain(s: State) -> i64:
    """The strain's colour, or -1 before it is named."""
    return STRAIN.get(s) - 1


class _Strain(Card):
    def __init__(self, card_id: str, name: str, text: str) -> None:
        super().__init__(card_id, name, "epidemic", text)


class Lasting(_Strain):
    def __init__(self, card_id: str, name: str, text: str) -> None:
        super().__init__(card_id, name, text)
        self.in_force: Final = WORLD_MEMORY.raw(card_id, 1)

    def take_effect(self, s: State) -> None:
        self.in_force.set(s, 1)

    def affects(self, s: State, color: i64) -> bool:
        return self.in_force.get(s) != 0 and color == strain(s)

    def lasting(self, s: State) -> list[i64]:
        return [self.number] if self.in_force.get(s) else []


class _ChronicEffect(Lasting):
    def cubes_for_flip(self, s: State, city: i64, count: i64) -> i64:
        color = s.rules.board.color[city]
        return i64(2) if self.affects(s, color) and cubes.count(s, city, color) == 0 else count


class _ComplexMolecularStructure(Lasting):
    def cure_size(self, s: State, color: i64, cards: i64) -> i64:
        return cards + 1 if self.affects(s, color) else cards


# Kept for every colour, since a treatment counts even if the strain is named later in the turn.
_TREATED: Final = [WORLD_MEMORY.for_turn(f"treated_{color}", "cities") for color in COLOR_IDS[:4]]


class _GovernmentInterference(Lasting):
    def treated(self, s: State, city: i64, color: i64) -> None:
        if color != PURPLE:
            _TREATED[color].include(s, 1 << city)

    def destinations(self, s: State, pawn: i64, cities: i64) -> i64:
        if not self.in_force.get(s):
            return cities
        held = cubes.with_at_least(s, strain(s), 1) & ~_TREATED[strain(s)].get(s)
        return i64(0) if bits.has(held, s.city(pawn)) else cities

    def why_barred(self) -> str:
        return "under Government Interference the strain must be treated before a pawn leaves"


_STRAIN_FLIPPED: Final = WORLD_MEMORY.for_turn("strain_flipped", "flag")


class _RateEffect(Lasting):
    def flipped(self, s: State, city: i64) -> None:
        if self.affects(s, s.rules.board.color[city]):
            _STRAIN_FLIPPED.set(s, 1)

    def infect_step_size(self, s: State, cards: i64) -> i64:
        due = _STRAIN_FLIPPED.get(s) != 0 and self.in_force.get(s) != 0
        return cards + 1 if due and not bits.has(s.at[ERADICATED], strain(s)) else cards


class _SlipperySlope(Lasting):
    def outbreak_weight(self, s: State, color: i64, steps: i64) -> i64:
        return i64(2) if self.affects(s, color) else steps


class _HiddenPocket(_Strain):
    def take_effect(self, s: State) -> None:
        color = strain(s)
        if bits.has(s.at[ERADICATED], color):
            cities = s.at[INFECTION_DISCARDED] & s.rules.board.color_cities[color]
            if cities:
                s.at[ERADICATED] &= ~(1 << color)
                for city in bits.members(cities):
                    infection.place_cube(s, city, color)
                cubes.check_eradication(s, color)


class _UnacceptableLoss(_Strain):
    def take_effect(self, s: State) -> None:
        lost = min(s.at[SUPPLY + strain(s)], 4)
        s.at[SUPPLY + strain(s)] -= lost
        CUBES_LOST.add(s, lost)


class _UncountedPopulations(_Strain):
    def take_effect(self, s: State) -> None:
        for city in bits.members(cubes.with_exactly(s, strain(s), 1)):
            infection.place_cube(s, city, strain(s))


LASTING_CARDS: Final[list[Lasting]] = [
    _ChronicEffect(
        "chronic-effect",
        "Chronic Effect",
        "From now on, a flipped strain city without a strain cube gets two.",
    ),
    _ComplexMolecularStructure(
        "complex-molecular-structure",
        "Complex Molecular Structure",
        "From now on, curing the strain takes one more card.",
    ),
    _GovernmentInterference(
        "government-interference",
        "Government Interference",
        "From now on, no pawn leaves a city with strain cubes until the current player has treated "
        "the strain there this turn.",
    ),
    _RateEffect(
        "rate-effect",
        "Rate Effect",
        "From now on, an Infect step that flips a strain city flips one more card.",
    ),
    _SlipperySlope(
        "slippery-slope",
        "Slippery Slope",
        "From now on, each outbreak of the strain moves the marker two.",
    ),
]
_CARDS: Final[list[Card]] = [
    *LASTING_CARDS,
    _HiddenPocket(
        "hidden-pocket",
        "Hidden Pocket",
        "If the strain is eradicated, it returns, with a cube in each of its cities in the "
        "Infection discard pile.",
    ),
    _UnacceptableLoss(
        "unacceptable-loss", "Unacceptable Loss", "Four strain cubes leave the supply for good."
    ),
    _UncountedPopulations(
        "uncounted-populations",
        "Uncounted Populations",
        "Each city with exactly one strain cube gets a second.",
    ),
]


class _VirulentStrain(Option):
    def install(self, rules: Rulebook) -> None:
        rules.special_epidemics = _CARDS
        rules.position_keys += ["strain", "effects", "strain_cubes_lost"]
        for card in LASTING_CARDS:
            rules.add(card)

    def epidemic_struck(self, s: State, card: i64) -> None:
        if not STRAIN.get(s):
            _name_strain(s)
        face = s.rules.cards[card - CITIES]
        if face in _CARDS:
            _TAKES_EFFECT.note(s, card)
            face.take_effect(s)


def _name_strain(s: State) -> None:
    totals = [cubes.total(s, color) for color in range(PURPLE)]
    tied = [color for color in range(PURPLE) if totals[color] == max(totals)]
    color = tied[chance.Stream(s.at[SEED], chance.TIES).below(len(tied))]
    STRAIN.set(s, color + 1)
    _NAMED.note(s, color)


VIRULENT_STRAIN: Final = _VirulentStrain(
    "virulent-strain", "Virulent Strain", "Each Epidemic gives one disease a new twist."
)
