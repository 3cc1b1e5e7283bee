"""What a study's games show, worked out from the store in one pass and constant memory."""

from collections import Counter
from dataclasses import dataclass, field

from fourcures.lab import setups, stats
from fourcures.lab.games import RESULTS, Record
from fourcures.lab.setups import Setup
from fourcures.lab.stats import Estimate, Score
from fourcures.lab.study import Study

RESULT_NAMES = dict(
    zip(RESULTS, ("Won", "Lost to outbreaks", "Out of cubes", "Out of cards"), strict=True)
)
_EXAMPLES = 2


@dataclass
class Summary:
    """One variant's games."""

    number: int
    name: str
    setup: Setup
    games: int = 0
    seconds: float = 0.0
    cures: int = 0
    results: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    outbreaks: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[int]] = field(default_factory=dict)
    against: "Summary | None" = None
    difference: Estimate | None = None
    # Keyed by player count and role, where the role None stands for every team of that size.
    _played: Counter[tuple[int, str | None]] = field(default_factory=Counter)
    _won: Counter[tuple[int, str | None]] = field(default_factory=Counter)

    def add(self, record: Record) -> None:
        self.games += 1
        self.seconds += record.seconds
        self.cures += record.cures
        self.results[record.result] += 1
        self.turns[record.turns] += 1
        self.outbreaks.update(record.outbreaks)
        if self.results[record.result] <= _EXAMPLES:
            self.examples.setdefault(record.result, []).append(record.seed)
        for role in (None, *record.roles):
            self._played[len(record.roles), role] += 1
            self._won[len(record.roles), role] += record.result == "won"

    @property
    def win_rate(self) -> Estimate:
        return stats.win_rate(self.results["won"], self.games)

    @property
    def mean_turns(self) -> float:
        return sum(turns * games for turns, games in self.turns.items()) / self.games

    @property
    def mean_outbreaks(self) -> float:
        return self.outbreaks.total() / self.games

    def by_players(self) -> dict[int, Score]:
        return {count: self._score(count, None) for count in sorted({c for c, _ in self._played})}

    def role_worth(self) -> dict[str, Estimate]:
        """Each role's win rate less that of teams without it, best first.

        Teams of one size are compared, as a large team is likelier to hold any role.
        """
        worth: dict[str, Estimate] = {}
        if self.results["won"] in (0, self.games):
            return worth
        for role in sorted({role for _, role in self._played if role}):
            strata = []
            for count, everyone in self.by_players().items():
                held = self._score(count, role)
                strata.append((held, Score(everyone.wins - held.wins, everyone.games - held.games)))
            if estimate := stats.stratified_difference(strata):
                worth[role] = estimate
        return dict(sorted(worth.items(), key=lambda item: -item[1].value))

    def _score(self, count: int, role: str | None) -> Score:
        return Score(self._won[count, role], self._played[count, role])


@dataclass
class Answer:
    """What a search for an equally hard set-up found."""

    name: str
    dial: str
    reference: Summary
    tried: dict[int, Summary]
    crossing: float | None
    differences: dict[int, Estimate]

    @property
    def closest(self) -> int:
        target = self.reference.win_rate.value
        return min(self.tried, key=lambda value: abs(self.tried[value].win_rate.value - target))

    @property
    def conclusive(self) -> bool:
        """False if the reference is always lost or always won, as anything past it would match."""
        return 0 < self.reference.results["won"] < self.reference.games

    def sentence(self) -> str:
        target = f"{self.reference.name} ({self.reference.win_rate.value:.1%} won)"
        if not self.conclusive:
            return (
                f"{self.name} cannot be matched with {target}: the bot must win some of the "
                "reference's games and lose others. Try more games, another bot or reference."
            )
        rate, gap = self.tried[self.closest].win_rate.value, self.differences[self.closest]
        best = (
            f"{setups.dial_words(self.dial, self.closest)}: {rate:.1%} won, "
            f"a difference of {points(gap)} points"
        )
        if self.crossing is None:
            side = "easier" if rate > self.reference.win_rate.value else "harder"
            return f"{self.name} stays {side} than {target} all the way. Closest is {best}."
        return (
            f"{self.name} comes closest to {target} with {best}. "
            f"The win rates cross at about {self.crossing:.1f}."
        )


@dataclass
class Findings:
    study: Study
    build: str
    summaries: list[Summary]
    answers: list[Answer]

    @property
    def caveat(self) -> str:
        return (
            f"The bot `{self.study.bot}` played every seat. People play differently: expect other "
            "win rates at your table, and trust the differences more than the rates."
        )


def points(estimate: Estimate) -> str:
    """A difference of win rates in percentage points, with its interval."""
    value, low, high = (100 * number for number in estimate)
    return f"{value:+.1f} ({low:+.1f} to {high:+.1f})"


def percent_range(estimate: Estimate) -> str:
    return f"{100 * estimate.low:.1f} to {estimate.high:.1%}"


def role_name(role: str) -> str:
    return str(setups.catalog()["roles"][role]["name"])
