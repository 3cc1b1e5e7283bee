import json
from pathlib import Path
from typing import Annotated

import typer
from rich.padding import Padding

from fourcures import saves
from fourcures.cli import output
from fourcures.cli.flags import Json


def advise(
    file: Annotated[Path, typer.Argument(help="A save or a position, in JSON or YAML.")],
    seat: Annotated[
        str | None,
        typer.Option("--seat", metavar="SEAT", help="Whom to advise, if not the seat to move."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Give the three best plans for a position, with their chances of winning and reasons."""
    # Imported here, so that `--help` never loads NumPy.
    from fourcures import advice

    loaded = saves.read(file)
    output.warn([loaded.notice])
    game = loaded.game
    if game.to_move is None:
        raise ValueError(f"{file}: the game is over, so there is nothing to advise")
    advised = game.to_move if seat is None else game.seats[game._seat(seat)]
    plans = advice.advise(game, advised)
    if as_json:
        print(json.dumps({"seat": advised, "plans": plans}, indent=2))
        return
    console = output.console()
    console.print(f"Advice for {advised}")
    for number, plan in enumerate(plans, 1):
        heading = f"\n{number}. {plan['summary']} ({plan['win_chance']:.0%} to win)"
        console.print(heading, style="bold")
        if plan["moves"]:
            console.print(Padding("; ".join(plan["moves"]), (0, 0, 0, 3), expand=False))
        for reason in plan["reasons"]:
            console.print(Padding(reason, (0, 0, 0, 3), style="dim", expand=False))
