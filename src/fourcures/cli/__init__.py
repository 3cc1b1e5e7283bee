"""The `fourcures` command. Each command is the function of the same name in its own module."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

import fourcures

_COMMANDS = ("serve", "play", "replay", "advise", "simulate", "balance", "dataset", "bench")
_OWN_FLAGS = ("--help", "-h", "--version")


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in _OWN_FLAGS):
        words.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _app(words[0])(words, prog_name="fourcures")
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}")
    except ValueError as error:
        _fail(str(error))


def _app(wanted: str) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_root)
    if wanted != "--version":
        for name in [wanted] if wanted in _COMMANDS else _COMMANDS:
            app.command(name)(getattr(import_module(f"fourcures.cli.{name}"), name))
    return app


def _print_version(asked: bool) -> None:
    if asked:
        build = "compiled" if fourcures.COMPILED else "interpreted"
        print(f"fourcures {fourcures.__version__} ({build})")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_print_version,
            is_eager=True,
            help="Print the version, and whether the engine is compiled.",
        ),
    ] = False,
) -> None:
    """Four Cures, a cooperative board game. With no command, it opens the table in your browser."""


def _fail(message: str) -> None:
    # The message may quote a file, whose control characters must not reach the terminal.
    plain = "".join(c if c.isprintable() or c == "\n" else "?" for c in message)
    print(f"Error: {plain}", file=sys.stderr)
    sys.exit(1)
