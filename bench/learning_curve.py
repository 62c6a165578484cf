#!/usr/bin/env python3
"""Plays the learner's states from past commits against the network that it began with, and has
gnuplot draw their Elo against core-hours."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from common import (ADJUDICATION, ROOT, Player, add_engine_argument, find_program, opening_book,
                    output_of, paired_games)

FIRST_NETWORK = "ea89952:search/eval/network/vancura.net"
STATE = "train/learner/vancura.state"
NODES = 5000


@dataclass(frozen=True)
class Point:
    core_hours: float
    positions: int
    elo: float
    margin: float


def extract(blob: str, path: Path) -> Path:
    with path.open("wb") as file:
        if subprocess.run(["git", "-C", str(ROOT), "cat-file", "blob", blob],
                          stdout=file).returncode != 0:
            sys.exit(f"cannot read {blob}")
    return path


def measured(commit: str, vancura: str, first: Path, games: int, book: Path) -> Point:
    with tempfile.TemporaryDirectory() as scratch:
        state = extract(f"{commit}:{STATE}", Path(scratch, "state"))
        counts = output_of(find_program(vancura + "-train"), "learn", "--state", str(state),
                           "--folder", scratch, "--no-play")
        match = output_of(
            find_program("fastchess"),
            *Player("learned", vancura, (f"EvalFile={scratch}/playing.net",)).arguments(),
            *Player("first", vancura, (f"EvalFile={first}",)).arguments(),
            "-each", f"nodes={NODES}", "option.Hash=16",
            *paired_games(book, games // 2, os.cpu_count()), *ADJUDICATION, folder=Path(scratch))
    positions, core_hours = re.findall(r"(\d+) positions, ([\d.]+) core-hours", counts)[-1]
    elo, margin = re.findall(r"^Elo: (\S+) \+/- (\S+),", match, re.MULTILINE)[-1]
    return Point(float(core_hours), int(positions), float(elo), float(margin))


def svg_of(points: list[Point]) -> str:
    rows = "".join(f"{point.core_hours} {point.elo} {point.margin}\n" for point in points)
    return output_of(find_program("gnuplot"), stdin=f"""
        set terminal svg size 640,380 font "sans-serif,13" background "white"
        set xlabel "core-hours of self-play"
        set ylabel "Elo at {NODES:,} nodes a move"
        set grid
        set offsets 0, 2, 0, 0
        plot "-" with yerrorlines notitle linewidth 2 pointtype 7 linecolor "#1f6fb2"
        0 0 0\n{rows}e\n""")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commits", nargs="+", metavar="COMMIT", help=f"each has its {STATE}")
    parser.add_argument("--output", type=Path, required=True, help="the plot, as SVG")
    parser.add_argument("--games", type=int, default=1000, help="for each (default: 1000)")
    parser.add_argument("--book", help="an EPD file of openings (default: made by genfens)")
    add_engine_argument(parser)
    arguments = parser.parse_args()
    vancura = find_program(arguments.engine)
    find_program("gnuplot")  # Better to fail before the games than after them.

    print("| State | Core-hours | Million positions | Elo |")
    print("| --- | --- | --- | --- |")
    points = []
    with tempfile.TemporaryDirectory() as scratch:
        book = opening_book(vancura, arguments.book, arguments.games // 2, Path(scratch))
        first = extract(FIRST_NETWORK, Path(scratch, "first.net"))
        for commit in arguments.commits:
            point = measured(commit, vancura, first, arguments.games, book)
            print(f"| {commit} | {point.core_hours:.1f} | {point.positions / 1e6:.0f} "
                  f"| {point.elo:+.0f} ± {point.margin:.0f} |", flush=True)
            points.append(point)
    arguments.output.write_text(svg_of(sorted(points, key=lambda point: point.core_hours)))


if __name__ == "__main__":
    main()
