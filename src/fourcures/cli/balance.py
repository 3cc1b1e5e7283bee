import hashlib
import json
import shlex
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer

from fourcures.cli import flags, output
from fourcures.formats import files
from fourcures.formats.values import keyed
from fourcures.lab import export, setups, store, words, workers
from fourcures.lab import study as studies
from fourcures.lab.balance import Run, conditions
from fourcures.lab.findings import Findings, Summary, points, role_name

_MATCHING = "Matching"
_ROLE_COLUMNS = 8


def _many(name: str, metavar: str, text: str) -> Any:
    return flags.set_up_flag(name, metavar, f"{text} Repeat it, or use commas, to compare.")


def _matching(name: str, metavar: str | None, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel=_MATCHING)


def balance(
    file: Annotated[
        Path | None, typer.Argument(metavar="STUDY", help="A study file, in YAML or JSON.")
    ] = None,
    variants: Annotated[
        list[str] | None,
        typer.Option(
            "--variant",
            metavar="WORDS",
            help='A change to compare with the set-up: "medic", "iberia cholera epidemics=5".',
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option("--games", metavar="N", help="The most games a variant, 1000 by default."),
    ] = None,
    precision: Annotated[
        str | None,
        typer.Option("--precision", metavar="P", help="Stop a variant at this margin, such as 3%."),
    ] = None,
    bot: flags.Bot = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="DIR", help="The folder for results; else one in studies/."),
    ] = None,
    as_json: flags.Json = False,
    rules: Annotated[list[str] | None, _many("--rules", "NAME", "A ruleset.")] = None,
    players: Annotated[list[str] | None, _many("--players", "N", "A count, or a mix: 2-4.")] = None,
    epidemics: Annotated[list[str] | None, _many("--epidemics", "N", "4 by default.")] = None,
    seed: flags.FirstSeed = None,
    roles: flags.Roles = None,
    options: flags.Options = None,
    settings: Annotated[list[str] | None, _many("--set", "KEY=N", "As in hand_limit=8.")] = None,
    match: Annotated[
        bool, _matching("--match", None, "Find where the set-up is as hard as the reference.")
    ] = False,
    dial: Annotated[
        str | None,
        _matching("--dial", "KEY", "What to turn: epidemics (the default), or as cubes=12-30."),
    ] = None,
    reference: Annotated[
        str | None, _matching("--reference", "WORDS", "The Standard base game by default.")
    ] = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
) -> None:
    """Compare variants on the same seeds, and write a report. Run it again to resume."""
    asked: dict[str, Any] = {"bot": bot, "games": games, "precision": precision, "seed": seed}
    if match or dial or reference:
        key, values = words.assignment(dial) if dial and "=" in dial else (dial, None)
        asked["match"] = {"dial": key, "range": values, "reference": reference}
    shared = flags.set_up_fields(rules, players, epidemics, roles, options, settings)
    study = _study(file, keyed(asked, "flags", studies.KEYS), shared, variants or [])
    output.warn(f"{v.name}: {warning}" for v in study.variants for warning in v.setup.check())
    folder = out or _default_folder(study, file)

    try:
        with (
            closing(workers.start(study.bot, jobs, scheduler)) as team,
            store.opened(folder, create=True) as games_on_disk,
        ):
            with output.progress_bar() as advance:
                findings = Run(study, games_on_disk, team, advance).finish()
            export.write(findings, games_on_disk)
    except KeyboardInterrupt:
        print(f"Stopped. The games are in {folder}; the same command resumes.", file=sys.stderr)
        raise
    report = _write_report(findings, folder)
    if as_json:
        print(json.dumps(export.to_dict(findings) | {"folder": str(folder)}, indent=2))
    else:
        _show(findings, folder, report)


def _study(
    file: Path | None, asked: dict[str, Any], shared: dict[str, Any], variants: list[str]
) -> studies.Study:
    if file is None:
        return studies.from_dict({"setup": shared, "variants": [{}, *variants], **asked})
    if shared or variants:
        raise ValueError("a study file holds its own set-up and variants: put those flags in it")
    try:
        return studies.from_dict(keyed(files.read(file), "study", studies.KEYS) | asked)
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from error


def _default_folder(study: studies.Study, file: Path | None) -> Path:
    """The same study always gets the same folder, and a different one another."""
    identity = json.dumps([conditions(study), [variant.setup.key for variant in study.variants]])
    digest = hashlib.sha256(identity.encode()).hexdigest()[:8]
    return Path("studies", f"{file.stem if file else 'study'}-{digest}")


def _write_report(findings: Findings, folder: Path) -> Path | None:
    try:
        from fourcures.lab import report
    except ModuleNotFoundError as error:
        output.warn([f"the HTML report needs {error.name}: pip install '.[lab]' in a checkout"])
        return None
    report.write(findings, folder)
    return folder / report.FILE_NAME


def _show(findings: Findings, folder: Path, report: Path | None) -> None:
    console = output.console()
    summaries = findings.summaries
    console.print(f"{findings.study.name}\n", style="bold")

    rates = output.table("#", "Variant", "Games", "Won", "95%", "Difference", "vs", text_columns=2)
    endings = output.table(
        *("#", "Variant", "Lost to:", "outbreaks", "cubes", "cards", "Turns"), text_columns=2
    )
    for s in summaries:
        rate = s.win_rate
        rates.add_row(
            *(str(s.number), s.name, f"{s.games:,}", f"{rate.value:.1%}"),
            f"{100 * rate.low:.1f}-{100 * rate.high:.1f}",
            *((points(s.difference), str(s.against.number)) if s.against and s.difference else ()),
        )
        losses = (s.results[f"lost-{cause}"] / s.games for cause in ("outbreaks", "cubes", "cards"))
        shares = [f"{share:.0%}" for share in losses]
        endings.add_row(str(s.number), s.name, "", *shares, f"{s.mean_turns:.1f}")
    console.print(rates, "", endings, "", sep="\n")
    _show_roles(summaries[:_ROLE_COLUMNS])
    for answer in findings.answers:
        console.print(answer.sentence(), style="bold", end="\n\n")
    console.print(findings.caveat, style="dim")
    replay = f"--variant {summaries[0].number} --seed {findings.study.seeds[0]}"
    console.print(f"\nReport, CSV and JSON: {report or folder}", soft_wrap=True)
    console.print(f"Any game: fourcures replay {shlex.quote(str(folder))} {replay}", soft_wrap=True)


def _show_roles(summaries: list[Summary]) -> None:
    worths = {summary.number: worth for summary in summaries if (worth := summary.role_worth())}
    if not worths:
        return
    table = output.table("Role's worth, in points", *(f"#{number} " for number in worths))
    for role in setups.catalog()["roles"]:
        row = [worth.get(role) for worth in worths.values()]
        if any(row):
            cells = [f"{100 * e.value:+.0f}{' *'[e.differs_from_zero]}" if e else "" for e in row]
            table.add_row(role_name(role), *(cell.replace(" ", "\u00a0") for cell in cells))
    console = output.console()
    console.print(table)
    console.print("* Its 95% interval excludes zero.\n", style="dim")
