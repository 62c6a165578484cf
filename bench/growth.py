#!/usr/bin/env python3
"""Measures how time and memory grow when each kind of input is ten times its usual size."""

import argparse
import struct
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from common import add_engine_argument, find_program, output_of

RUNS = 3  # The fastest counts.
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
GAME = '[White "A"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6 *\n\n'

# A name, the usual size, the program's arguments for a size, and what the file `input` holds.
Case = tuple[str, int, Callable[[int], list[str]], Callable[[int], str | bytes]]


def cases(vancura: str, train: str) -> list[Case]:
    def runs(*command: str) -> Callable[[int], list[str]]:
        return lambda size: [word.format(size=size) for word in command]

    def self_play(games: int) -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            output_of(train, "selfplay", "--nodes", "10", "--games", str(games), "--output",
                      "games", folder=Path(scratch))
            return Path(scratch, "games").read_bytes()

    def one_search(option: str) -> Callable[[int], list[str]]:
        return runs(vancura, f"setoption name {option}", "setoption name OwnBook value true",
                    "go depth 1")

    depth = ("--depth", "1", "--jobs", "1")
    return [
        ("games in `pgn`", 20_000, runs(vancura, "pgn", "input"), lambda n: GAME * n),
        ("plies of one game in `pgn`", 100_000, runs(vancura, "pgn", "input"),
         lambda n: "1. " + "Nf3 Nf6 Ng1 Ng8\n" * (n // 4) + "*"),
        ("variations of one move in `pgn`", 20_000, runs(vancura, "pgn", "input"),
         lambda n: "1. e4 " + "(1. d4)\n" * n + "*"),
        ("plies of a UCI `position`", 300_000, runs(vancura),
         lambda n: f"position startpos moves{' g1f3 g8f6 f3g1 f6g8' * (n // 4)}\ngo depth 4\n"),
        ("positions in `analyze`", 500, runs(vancura, "analyze", "input", *depth),
         lambda n: f"{START}\n" * n),
        ("games in `annotate`", 200, runs(vancura, "annotate", "input", *depth),
         lambda n: GAME * n),
        ("plies of one game in `annotate`", 4000, runs(vancura, "annotate", "input", *depth),
         lambda n: "1. " + "Nf3 Nf6 Ng1 Ng8\n" * (n // 4) + "*"),
        ("games in `play --load`", 20_000, runs(vancura, "play", "--load", "input"),
         lambda n: GAME * n),
        ("book entries", 1_000_000, one_search("BookFile value input"),
         lambda n: b"".join(struct.pack(">QHHI", key, 796, 1, 0) for key in range(n))),
        ("MiB of `Hash`", 256, one_search("Hash value {size}"), lambda _: ""),
        ("`Threads`", 16, one_search("Threads value {size}"), lambda _: ""),
        ("games of `selfplay`", 100,
         runs(train, "selfplay", "--nodes", "10", "--games", "{size}", "--output", "output"),
         lambda _: ""),
        ("games for `network`", 1000,
         runs(train, "network", "input", "--epochs", "1", "--output", "output"), self_play),
    ]


def seconds_and_mebibytes(command: list[str], content: str | bytes) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "input")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        with path.open() as commands:
            subprocess.run([find_program("time"), "-o", "cost", "-f", "%U %S %M", *command],
                           stdin=commands if len(command) == 1 else subprocess.DEVNULL,
                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd=scratch,
                           check=True)
        user, system, kibibytes = map(float, Path(scratch, "cost").read_text().split())
    return user + system, kibibytes / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_engine_argument(parser)
    vancura = find_program(parser.parse_args().engine)
    print("| Size | CPU seconds | At ten times | MiB | At ten times |")
    print("| --- | --- | --- | --- | --- |")
    for name, usual, command, content in cases(vancura, find_program(vancura + "-train")):
        small, large = (min(map(seconds_and_mebibytes, [command(n)] * RUNS, [content(n)] * RUNS))
                        for n in (usual, 10 * usual))
        print(f"| {usual:,} {name} | {small[0]:.2f} | {large[0]:.2f} | {small[1]:.0f} "
              f"| {large[1]:.0f} |", flush=True)


if __name__ == "__main__":
    main()
