"""The house rules and settings, which work with every ruleset."""

from typing import Final, final

from fourcures.engine.layout import PURPLE
from fourcures.engine.rulebook import Rulebook
from fourcures.rules.ruleset import Option


class _ClosedHands(Option):
    def install(self, rules: Rulebook) -> None:
        rules.closed_hands = True


class _FourCardHands(Option):
    def install(self, rules: Rulebook) -> None:
        if rules.players == 4:
            rules.cards_dealt = 4


class _LightStart(Option):
    def install(self, rules: Rulebook) -> None:
        rules.first_cubes = [3, 3, 3, 2, 2, 1]


class _StrictEvents(Option):
    def install(self, rules: Rulebook) -> None:
        rules.events_inside_epidemics = False


class _LooseEpidemics(Option):
    def install(self, rules: Rulebook) -> None:
        rules.epidemics_in_piles = False


class _DiscardWholeHand(Option):
    def install(self, rules: Rulebook) -> None:
        rules.discard_whole_hand = True


HOUSE_OPTIONS: Final[list[Option]] = [
    _ClosedHands("closed-hands", "Closed hands", "Each player sees only their own cards."),
    _FourCardHands(
        "four-card-hands", "Four-card hands", "Four players start with four cards each."
    ),
    _LightStart("light-start", "Light start", "Six cities are infected at the start, not nine."),
    _StrictEvents("strict-events", "Strict events", "No event is played inside an Epidemic."),
    _LooseEpidemics(
        "loose-epidemics", "Loose Epidemics", "Epidemics may lie anywhere in the deck."
    ),
    _DiscardWholeHand(
        "discard-whole-hand",
        "Discard the whole hand",
        "A player who goes over the hand limit keeps only the cards just gained.",
    ),
]
CASUAL: Final = [
    *("four-card-hands", "light-start", "loose-epidemics", "strict-events", "discard-whole-hand")
]


@final
class Setting:
    def __init__(self, name: str, default: int, most: int) -> None:
        self.name: Final = name
        self.default: Final = default
        self.most: Final = most


SETTINGS: Final = {
    "actions": Setting("Actions a turn", 4, 20),
    "hand_limit": Setting("Hand limit", 7, 20),
    "cure_cards": Setting("Cards for a cure", 5, 12),
    "outbreak_limit": Setting("Outbreaks that lose", 8, 99),
    "cubes": Setting("Cubes of each colour", 24, 120),
    "purple_cubes": Setting("Purple cubes", 12, 120),
}


def apply_settings(rules: Rulebook, given: dict[str, int]) -> None:
    values = {key: given.get(key, setting.default) for key, setting in SETTINGS.items()}
    rules.settings = {key: value for key, value in values.items() if value != SETTINGS[key].default}
    rules.turn_actions = values["actions"]
    rules.hand_limit = values["hand_limit"]
    rules.cure_cards = values["cure_cards"]
    rules.outbreak_limit = values["outbreak_limit"]
    for color in range(PURPLE):
        rules.cubes[color] = values["cubes"]
    rules.cubes[PURPLE] = values["purple_cubes"]
