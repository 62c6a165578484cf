#!/usr/bin/env python3
"""Measures perft, search and PGN speed beside Debian's programs, in interleaved runs."""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from common import add_engine_argument, find_program, output_of

# A name, a FEN, a depth, and the counts at that depth and the next.
PERFT_POSITIONS = (
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324,
     3_195_901_860),
    ("kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5,
     193_690_690, 8_031_647_685),
    ("endgame", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7, 178_633_661, 3_009_794_393),
)

Run = Callable[[], float]  # Gives nodes a second.


def interleaved(runs: dict[str, Run], rounds: int) -> dict[str, list[float]]:
    rates: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(rounds):
        for name, run in runs.items():
            rates[name].append(run())
    return rates


def median_ratio(rates: dict[str, list[float]], name: str, base: str) -> float:
    """Within each round, so that a slow spell of the machine hits both sides."""
    return statistics.median(a / b for a, b in zip(rates[name], rates[base]))


def seconds_and_output(*command: str, stdin: str = "") -> tuple[float, str]:
    began = time.perf_counter()
    output = output_of(*command, stdin=stdin)
    return time.perf_counter() - began, output


def perft_rate(nodes: int, command: tuple[str, ...], stdin: str = "") -> float:
    """By the wall clock, less the time that the program takes to start and end."""
    start_up, _ = seconds_and_output(command[0], stdin="quit\n") if stdin else (0.0, "")
    seconds, output = seconds_and_output(*command, stdin=stdin)
    if f"Nodes searched: {nodes}\n" not in output:
        sys.exit(f"{command[0]} did not count {nodes}")
    return nodes / (seconds - start_up)


def measure_perft(vancura: str, rounds: int) -> None:
    """Threads are compared a ply deeper, where starting the program no longer counts."""
    stockfish = find_program("stockfish")
    comparisons = (("fast", "stockfish"), ("bulk", "stockfish"), ("full", "stockfish"),
                   ("2 threads", "1 thread"))
    ratios: dict[tuple[str, str], list[float]] = {pair: [] for pair in comparisons}
    for position, fen, depth, nodes, deeper_nodes in PERFT_POSITIONS:
        ours = (vancura, "perft", "--fen", fen)
        deeper = (*ours, str(depth + 1), "--threads")
        rates = interleaved({
            "stockfish": partial(perft_rate, nodes, (stockfish,),
                                 f"position fen {fen}\ngo perft {depth}\nquit\n"),
            **{method: partial(perft_rate, nodes, (*ours, str(depth), "--method", method))
               for method in ("fast", "bulk", "full")},
            "1 thread": partial(perft_rate, deeper_nodes, (*deeper, "1")),
            "2 threads": partial(perft_rate, deeper_nodes, (*deeper, "2")),
        }, rounds)
        print_rates(f"{position}, depth {depth}", rates)
        for pair in comparisons:
            ratios[pair].append(median_ratio(rates, *pair))
    for (name, base), values in ratios.items():
        print(f"{name} / {base}: {statistics.geometric_mean(values):.2f}")


def bench_rate(pattern: str, *command: str) -> float:
    return float(re.findall(pattern, output_of(*command))[-1])


def measure_search(vancura: str, rounds: int) -> None:
    rates = interleaved({
        "ethereal": partial(bench_rate, r"NPS\s*:\s*(\d+)", find_program("ethereal-chess"),
                            "bench"),
        "vancura": partial(bench_rate, r"(\d+) nps", vancura, "bench"),
        "vancura, 2 threads": partial(bench_rate, r"(\d+) nps", vancura, "bench", "--threads", "2"),
        "stockfish": partial(bench_rate, r"Nodes/second\s*:\s*(\d+)", find_program("stockfish"),
                             "bench"),
    }, rounds)
    print_rates("bench", rates)
    for name, base in (("vancura", "ethereal"), ("vancura", "stockfish"),
                       ("vancura, 2 threads", "vancura")):
        print(f"{name} / {base}: {median_ratio(rates, name, base):.2f}")


def measure_build(vancura: str, rounds: int, other: str) -> None:
    rates = interleaved({name: partial(bench_rate, r"(\d+) nps", program, "bench")
                         for name, program in (("vancura", vancura), (other, find_program(other)))},
                        rounds)
    print_rates("bench", rates)
    print(f"{other} / vancura: {median_ratio(rates, other, 'vancura'):.3f}")


def measure_pgn(vancura: str, rounds: int, path: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        games = Path(scratch, "games.pgn")
        games.write_bytes((Path(path).read_bytes() + b"\n") * 10)

        def rate(*command: str) -> float:
            began = time.perf_counter()
            subprocess.run([*command, games], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                           check=True)
            return games.stat().st_size / (time.perf_counter() - began)

        rates = interleaved({"pgn-extract": partial(rate, find_program("pgn-extract"), "-s"),
                             "vancura": partial(rate, vancura, "pgn")}, rounds)
    print_rates("ten copies of the file", rates, "bytes")
    print(f"vancura / pgn-extract: {median_ratio(rates, 'vancura', 'pgn-extract'):.2f}")


def print_rates(title: str, rates: dict[str, list[float]], unit: str = "nodes") -> None:
    medians = (f"{name} {statistics.median(values) / 1e6:.2f}" for name, values in rates.items())
    print(f"{title}, million {unit} a second: {'; '.join(medians)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["perft", "search", "build", "pgn"])
    parser.add_argument("file", nargs="?", help="another Vancura, for build; the games, for pgn")
    parser.add_argument("--rounds", type=int, default=5, help="runs of each program (default: 5)")
    add_engine_argument(parser)
    arguments = parser.parse_args()
    if (arguments.what in ("build", "pgn")) != (arguments.file is not None):
        parser.error("build and pgn need a file, and the others take none")
    measures: dict[str, Callable[[str, int], None]] = {
        "perft": measure_perft,
        "search": measure_search,
        "build": partial(measure_build, other=arguments.file),
        "pgn": partial(measure_pgn, path=arguments.file),
    }
    measures[arguments.what](find_program(arguments.engine), arguments.rounds)


if __name__ == "__main__":
    main()
