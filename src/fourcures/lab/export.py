"""A study's findings as JSON and CSV."""

import csv
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from fourcures.formats import files
from fourcures.formats.setups import written_seed
from fourcures.lab import stats
from fourcures.lab.findings import Answer, Findings, Summary
from fourcures.lab.games import RESULTS
from fourcures.lab.store import Store

FORMAT = 1
_VARIANT_COLUMNS = (
    *("variant", "name", "setup", "bot", "games", "win_rate", "low", "high"),
    *("against", "difference", "difference_low", "difference_high"),
    *(*RESULTS, "mean_turns", "mean_outbreaks", "mean_cures"),
)
_ROLE_COLUMNS = ("variant", "name", "role", "worth", "low", "high")
_GAME_COLUMNS = ("variant", "name", "seed", "result", "roles", "turns", "cures", "outbreaks")


def to_dict(findings: Findings) -> dict[str, Any]:
    study = findings.study
    return {
        "format": FORMAT,
        "name": study.name,
        "bot": study.bot,
        "note": findings.caveat,
        "version": findings.build,
        "seed": written_seed(study.seeds[0]),
        "precision": study.precision,
        "variants": [_variant(summary) for summary in findings.summaries],
        "matches": [_match(answer) for answer in findings.answers],
    }


def write(findings: Findings, store: Store) -> None:
    folder, summaries = store.folder, findings.summaries
    files.write(folder / "results.json", json.dumps(to_dict(findings), indent=2) + "\n")
    variants = (
        (
            *(s.number, s.name, str(s.setup), findings.study.bot, s.games, *s.win_rate),
            *((s.against.name, *s.difference) if s.against and s.difference else [""] * 4),
            *(s.results[result] for result in RESULTS),
            *(s.mean_turns, s.mean_outbreaks, s.cures / s.games),
        )
        for s in summaries
    )
    roles = (
        (s.number, s.name, role, *worth)
        for s in summaries
        for role, worth in s.role_worth().items()
    )
    games = (
        (s.number, s.name, r.seed, r.result, " ".join(r.roles), r.turns, r.cures, len(r.outbreaks))
        for s in summaries
        for r in store.records(s.setup, stop=s.games)
    )
    _write_csv(folder / "variants.csv", _VARIANT_COLUMNS, variants)
    _write_csv(folder / "roles.csv", _ROLE_COLUMNS, roles)
    _write_csv(folder / "games.csv", _GAME_COLUMNS, games)


def _variant(summary: Summary) -> dict[str, Any]:
    difference = None
    if summary.against and summary.difference:
        difference = {
            "against": summary.against.number,
            "pairs": min(summary.games, summary.against.games),
            **_estimate(summary.difference),
        }
    return {
        "variant": summary.number,
        "name": summary.name,
        "setup": summary.setup.to_dict(),
        **_score(summary.results["won"], summary.games),
        "results": {result: summary.results[result] for result in RESULTS},
        "difference": difference,
        "by_players": {str(count): _score(*score) for count, score in summary.by_players().items()},
        "roles": {role: _estimate(worth) for role, worth in summary.role_worth().items()},
        "mean_turns": summary.mean_turns,
        "mean_outbreaks": summary.mean_outbreaks,
        "mean_cures": summary.cures / summary.games,
        "outbreaks_by_city": dict(sorted(summary.outbreaks.items())),
        "seconds_per_game": summary.seconds / summary.games,
    }


def _match(answer: Answer) -> dict[str, Any]:
    return {
        "name": answer.name,
        "dial": answer.dial,
        "reference": answer.reference.number,
        "closest": answer.closest if answer.conclusive else None,
        "crossing": answer.crossing if answer.conclusive else None,
        "tried": [
            {
                "value": value,
                "variant": s.number,
                "difference": _estimate(answer.differences[value]),
            }
            for value, s in answer.tried.items()
        ],
        "text": answer.sentence(),
    }


def _score(wins: int, games: int) -> dict[str, Any]:
    rate = stats.win_rate(wins, games)
    return {"games": games, "wins": wins, "win_rate": rate.value, "interval": [rate.low, rate.high]}


def _estimate(estimate: stats.Estimate) -> dict[str, Any]:
    return {"value": estimate.value, "interval": [estimate.low, estimate.high]}


def _write_csv(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with files.replacing(path) as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows([_csv_cell(value) for value in row] for row in rows)


def _csv_cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.4f}"
    # A spreadsheet would run such a name as a formula.
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
