"""How the lab scales. Each measurement runs the real command, start-up included.

python benchmarks/lab_scaling.py cores    two cores against one
python benchmarks/lab_scaling.py dask     Dask against local processes, on a study of about a minute
python benchmarks/lab_scaling.py memory   peak memory as the games grow tenfold
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

WORKERS = 2


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    output: Any


def fourcures(*arguments: object) -> Measured:
    command = [sys.executable, "-m", "fourcures", *map(str, arguments), "--json"]
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=output).pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit(f"failed: {' '.join(command)}")
        output.seek(0)
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Measured(seconds, megabytes, json.load(output))


def games_in(seconds: float, bot: str) -> int:
    trial = fourcures("simulate", "--bot", bot, "--games", 12, "--jobs", 1)
    return max(WORKERS, round(seconds / float(trial.output["seconds_per_game"])))


def cores(bot: str, seconds: float, _: Path) -> None:
    games = games_in(seconds / 2, bot)
    one, two = (fourcures("simulate", "--bot", bot, "--games", games, "--jobs", n) for n in (1, 2))
    if one.output["results"] != two.output["results"]:
        sys.exit("the results differ")
    print(f"{games} games: {one.seconds:.1f} s on one core, {two.seconds:.1f} s on two")
    print(f"two cores play {one.seconds / two.seconds:.2f} times the games of one")


def on_dask(*arguments: object) -> Measured:
    from distributed import LocalCluster

    start_cluster: Any = LocalCluster
    with start_cluster(
        n_workers=WORKERS, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        return fourcures(*arguments, "--scheduler", cluster.scheduler_address)


def dask(bot: str, seconds: float, folder: Path) -> None:
    games = games_in(seconds * WORKERS, bot) // 2
    study = ("balance", "--bot", bot, "--epidemics", "4,5", "--games", games, "--out")
    totals = {"local": 0.0, "dask": 0.0}
    results = set()
    # This order cancels a drift in the machine's speed, which can exceed the overhead.
    for number, place in enumerate(("local", "dask", "dask", "local") * 2):
        out = folder / str(number)
        run = on_dask(*study, out) if place == "dask" else fourcures(*study, out, "--jobs", WORKERS)
        totals[place] += run.seconds
        results.add((out / "games.csv").read_bytes())
        print(f"{2 * games} games, {place}: {run.seconds:.1f} s", flush=True)
    if len(results) > 1:
        sys.exit("the results differ")
    print(f"Dask's overhead is {totals['dask'] / totals['local'] - 1:.1%}, with identical games")


def memory(_bot: str, _seconds: float, folder: Path) -> None:
    for games in (3_000, 30_000):
        run = fourcures(
            "balance", "--bot", "random", "--games", games, "--out", folder / str(games)
        )
        print(
            f"{games:8,} games: {run.megabytes:.1f} MB in the largest process, {run.seconds:.0f} s"
        )


if __name__ == "__main__":
    measurements = {"cores": cores, "dask": dask, "memory": memory}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("measurement", choices=measurements)
    parser.add_argument("--bot", default="quick")
    parser.add_argument("--seconds", type=float, default=60)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measurements[asked.measurement](asked.bot, asked.seconds, Path(scratch))
