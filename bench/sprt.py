#!/usr/bin/env python3
"""Tests whether one revision of Vancura is stronger than another, by an SPRT in fastchess."""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

from common import ROOT, Player, add_match_arguments, output_of, play_match


def built(revision: str) -> str:
    """The engine of a git revision, which is built once and kept. A program's path is itself."""
    if os.path.isfile(revision) and os.access(revision, os.X_OK):
        return os.path.abspath(revision)
    git = ("git", "-C", str(ROOT))
    commit = output_of(*git, "rev-parse", "--verify", "--end-of-options",
                       f"{revision}^{{commit}}").strip()
    engine = ROOT / "build/revisions" / commit
    if not engine.exists():
        print(f"Building {revision}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            archive = str(Path(scratch, "source.tar"))
            output_of(*git, "archive", "--output", archive, commit)
            shutil.unpack_archive(archive, scratch)
            output_of("make", "-C", scratch, f"-j{os.cpu_count()}", "EXE=built")
            engine.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(Path(scratch, "built"), engine)
    return str(engine)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base", help="a git revision, or the path of a built engine")
    parser.add_argument("new", nargs="?", default="HEAD", help="likewise (default: HEAD)")
    parser.add_argument("--bounds", nargs=2, type=float, default=(0, 20), metavar=("LOW", "HIGH"),
                        help="in normalised Elo (default: 0 20)")
    parser.add_argument("--games", type=int, default=10000, help="at the most (default: 10000)")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE",
                        help="a UCI option for the new side alone")
    add_match_arguments(parser, clock="0.7+0.007")
    arguments = parser.parse_args()

    overhead = "Move Overhead=2"
    low, high = arguments.bounds
    play_match(Player("new", built(arguments.new), (overhead, *arguments.option)),
               Player("base", built(arguments.base), (overhead,)), arguments.games, arguments,
               "-sprt", f"elo0={low}", f"elo1={high}", "alpha=0.1", "beta=0.1")


if __name__ == "__main__":
    main()
