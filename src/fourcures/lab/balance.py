"""Run a study from where its store left off, and sum it up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from fourcures.lab import matching, players, runner, setups, stats
from fourcures.lab.findings import Answer, Findings, Summary
from fourcures.lab.games import Record
from fourcures.lab.runner import Cell, Progress
from fourcures.lab.setups import Setup
from fourcures.lab.store import Store
from fourcures.lab.study import Match, Study, Variant
from fourcures.lab.workers import Workers


def conditions(study: Study) -> dict[str, object]:
    """What must be equal for the games of two runs to belong together."""
    return {"bot": study.bot, "version": players.build(study.bot), "seed": study.seeds[0]}


class Run:
    def __init__(
        self, study: Study, store: Store, workers: Workers, progress: Progress | None = None
    ) -> None:
        self._study = study
        self._store = store
        self._workers = workers
        self._progress = progress
        self._variants: dict[str, Variant] = {}
        self._cells: dict[str, Cell] = {}

    def finish(self) -> Findings:
        study = self._study
        self._store.claim(conditions(study), [variant.setup for variant in study.variants])
        self._play(study.variants)
        searches = [self._search(match) for match in study.matches]
        summaries = self._summaries()
        answers = [
            self._answer(match, *search, summaries)
            for match, search in zip(study.matches, searches, strict=True)
        ]
        return Findings(study, players.build(study.bot), list(summaries.values()), answers)

    def _play(self, variants: Sequence[Variant]) -> None:
        cells = []
        for variant in variants:
            if variant.setup.key in self._cells:
                continue
            cell = Cell(variant.setup, self._study.seeds, self._study.precision)
            self._store.name(variant.setup, variant.name)
            for record in self._store.records(variant.setup):
                cell.add(record)
            self._variants[variant.setup.key], self._cells[variant.setup.key] = variant, cell
            cells.append(cell)
        runner.run(cells, self._study.bot, self._workers, self._store, self._progress)

    def _search(self, match: Match) -> tuple[dict[int, float], float | None]:
        target = self._cells[match.reference.setup.key].win_rate.value
        start = match.variant.setup.number(match.dial)
        values = match.values
        if target in (0, 1):
            values = (min(values, key=lambda value: abs(value - start)),)
        return matching.search(match.dial, values, start, target, partial(self._try, match))

    def _try(self, match: Match, value: int) -> float:
        setup = match.variant.setup.turned(match.dial, value)
        name = f"{_family(match)}, {setups.dial_words(match.dial, value)}"
        self._play([Variant(name, setup, against=match.reference.setup)])
        return self._cells[setup.key].win_rate.value

    def _summaries(self) -> dict[str, Summary]:
        numbers = {setup.key: number for number, (_, setup) in self._store.variants().items()}
        summaries = {}
        for key, variant in self._variants.items():
            summaries[key] = Summary(numbers[key], variant.name, variant.setup)
            for record in self._counted(variant.setup):
                summaries[key].add(record)
        for key, variant in self._variants.items():
            other = variant.against or self._study.variants[0].setup
            if other.key != key:
                summaries[key].against = summaries[other.key]
                summaries[key].difference = self._difference(variant.setup, other)
        return summaries

    def _answer(
        self,
        match: Match,
        rates: dict[int, float],
        crossing: float | None,
        summaries: dict[str, Summary],
    ) -> Answer:
        reference = summaries[match.reference.setup.key]
        tried, differences = {}, {}
        for value in sorted(rates):
            tried[value] = summaries[match.variant.setup.turned(match.dial, value).key]
            differences[value] = self._difference(tried[value].setup, reference.setup)
        return Answer(_family(match), match.dial, reference, tried, crossing, differences)

    def _counted(self, setup: Setup) -> Iterator[Record]:
        """The store may hold more: games that were under way when the cell stopped."""
        return self._store.records(setup, stop=self._cells[setup.key].games)

    def _difference(self, first: Setup, second: Setup) -> stats.Estimate:
        pairs = zip(self._counted(first), self._counted(second), strict=False)
        wins = Counter((ours.result == "won", theirs.result == "won") for ours, theirs in pairs)
        return stats.paired_difference(wins[True, False], wins[False, True], wins.total())


def _family(match: Match) -> str:
    """The variant's name, less any mention of the dial that is being turned."""
    setting = setups.dial_words(match.dial, match.variant.setup.number(match.dial))
    parts = [part for part in match.variant.name.split(", ") if part != setting]
    return ", ".join(parts) or match.variant.setup.rules
