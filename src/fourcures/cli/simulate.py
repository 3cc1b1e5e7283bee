import json
import time
from contextlib import closing
from typing import Annotated

import typer

from fourcures.cli import flags, output
from fourcures.lab import players as lab_players
from fourcures.lab import runner, study, workers
from fourcures.lab.findings import RESULT_NAMES, percent_range


def simulate(
    games: Annotated[int, typer.Option("--games", metavar="N", help="How many to play.")] = 100,
    bot: flags.Bot = None,
    as_json: flags.Json = False,
    rules: flags.Rules = None,
    players: flags.Players = None,
    epidemics: flags.Epidemics = None,
    seed: flags.FirstSeed = None,
    roles: flags.Roles = None,
    options: flags.Options = None,
    settings: flags.Settings = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
) -> None:
    """Let a bot play many games of one set-up, and count how they end."""
    started = time.perf_counter()
    setup = flags.one_set_up(
        flags.set_up_fields(rules, players, epidemics, roles, options, settings)
    )
    output.warn(setup.check())
    name = lab_players.resolve(bot or study.DEFAULT_BOT)
    seeds = runner.check_seeds(study.FIRST_REPORTING_SEED if seed is None else seed, games)
    cell = runner.Cell(setup, seeds)
    with closing(workers.start(name, jobs, scheduler)) as team, output.progress_bar() as advance:
        runner.run([cell], name, team, progress=advance)
    seconds = time.perf_counter() - started

    rate = cell.win_rate
    if as_json:
        summary = {
            "games": cell.games,
            "wins": cell.results["won"],
            "win_rate": rate.value,
            "interval": [rate.low, rate.high],
            "results": {result: cell.results[result] for result in RESULT_NAMES},
            "seconds": seconds,
            "seconds_per_game": cell.seconds / cell.games,
            "bot": name,
            "setup": setup.to_dict(),
        }
        print(json.dumps(summary, indent=2))
        return
    console = output.console()
    console.print(f"{name} won {rate.value:.1%} of {games:,} games", style="bold", end=" ")
    console.print(f"(95% interval {percent_range(rate)})")
    console.print(f"{setup}; seeds {seeds[0]} to {seeds[-1]}\n", style="dim")
    table = output.table("Result", "Games", "Share")
    for result, label in RESULT_NAMES.items():
        table.add_row(label, f"{cell.results[result]:,}", f"{cell.results[result] / games:.1%}")
    console.print(table)
    each = cell.seconds / games
    console.print(f"\n{seconds:.1f} s; {each:.3g} s of processor time a game", style="dim")
