#!/usr/bin/env python3
"""Plays Vancura against itself through real clients, and counts whatever a tournament would."""

import argparse
import os
import re
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from common import add_engine_argument, find_program, output_of
from conditions import Conditions, Series, all_conditions

Outcome = tuple[int, list[str]]  # The games that were finished, and a line for each fault.


def through_runner(runner: str, engine: list[str], series: Series, *more: str) -> Outcome:
    """cutechess-cli and fastchess share these flags. Every game is played to its end."""
    conditions = series.conditions
    with tempfile.TemporaryDirectory() as scratch:
        pgn = Path(scratch, "games.pgn")
        Path(scratch, "openings.epd").write_text(series.openings)
        output = output_of(
            find_program(runner), "-engine", "name=one", *engine, "-engine", "name=two", *engine,
            "-each", conditions.clock.flag(), *["ponder"] * conditions.ponders,
            "-variant", "fischerandom" if conditions.is_chess960 else "standard",
            "-openings", "file=openings.epd", "format=epd", "order=random",
            "-rounds", str(series.games // 2), "-games", "2", "-recover",
            "-concurrency", str(series.at_a_time), *more,
            "-pgnout", f"file={pgn}" if runner == "fastchess" else str(pgn), folder=Path(scratch))
        games = pgn.read_text()
    endings = re.findall(r'^\[Termination "(?!normal).*', games, re.MULTILINE)
    warnings = re.findall(r"^.*(?:warning|illegal|error).*", output, re.MULTILINE | re.IGNORECASE)
    return len(re.findall(r'^\[Result "[01]', games, re.MULTILINE)), endings + warnings


def directly(runner: str, more: tuple[str, ...], series: Series) -> Outcome:
    options = (f"option.{name}={value}" for name, value in series.conditions.options.items())
    return through_runner(runner, [f"cmd={series.engine}", "proto=uci", *options], series, *more)


def through_polyglot(series: Series) -> Outcome:
    """The adapter speaks XBoard's protocol to cutechess-cli, and UCI to Vancura."""
    flags = ["-noini", "-ed", os.path.dirname(series.engine),
             "-ec", "./" + os.path.basename(series.engine)]
    for name, value in series.conditions.options.items():
        flags += ["-uci", f"{name}={value}"]
    adapter = [f"cmd={find_program('polyglot')}", "proto=xboard", *(f"arg={f}" for f in flags)]
    return through_runner("cutechess-cli", adapter, series)


def through_python(series: Series) -> Outcome:
    from python_client import play_series  # Only this client needs the `chess` package.
    return play_series(series)


CLIENTS: dict[str, Callable[[Series], Outcome]] = {
    "cutechess-cli": partial(directly, "cutechess-cli", ()),
    "fastchess": partial(directly, "fastchess", ("-check-mate-pvs",)),
    "python-chess": through_python,
    "polyglot": through_polyglot,
}


def can_play(client: str, conditions: Conditions) -> bool:
    """fastchess does not ponder, and XBoard's protocol has only whole seconds a move."""
    return not (client == "fastchess" and conditions.ponders
                or client == "polyglot" and conditions.clock.is_for_each_move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the test data of docs/testing.md")
    parser.add_argument("--games", type=int, default=72,
                        help="for each client under each of the conditions (default: 72)")
    parser.add_argument("--clients", nargs="+", choices=list(CLIENTS), default=list(CLIENTS))
    parser.add_argument("--conditions", nargs="+", choices=list(all_conditions(Path())),
                        default=list(all_conditions(Path())))
    add_engine_argument(parser)
    arguments = parser.parse_args()

    engine, total, failed = find_program(arguments.engine), 0, False
    for name in arguments.conditions:
        conditions = all_conditions(arguments.data.resolve())[name]
        for client in arguments.clients:
            if not can_play(client, conditions):
                continue
            series = Series(engine, conditions, arguments.games, arguments.data.resolve())
            games, faults = CLIENTS[client](series)
            print(f"{name}, {client}: {games} games, {len(faults)} faults", *faults, sep="\n  ",
                  flush=True)
            total += games
            failed |= bool(faults) or games < arguments.games // 2 * 2
    print(f"{total} games")
    sys.exit(failed)


if __name__ == "__main__":
    main()
