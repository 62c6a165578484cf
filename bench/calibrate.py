#!/usr/bin/env python3
"""Rates each level of UCI_Elo by matches with its neighbours and with Stockfish 15.1's levels."""

import argparse
import math
import os
import random
import re
import statistics
import tempfile
from dataclasses import dataclass
from pathlib import Path

from common import Player, add_engine_argument, find_program, opening_book, output_of, paired_games

LEVELS = range(600, 2401, 200)
# Stockfish's UCI_Elo, and a depth by which its limiter has chosen its move. It would spend the
# rest of a clock on a search that it does not use.
ANCHORS = {1400: 3, 1800: 6, 2200: 10}


@dataclass(frozen=True)
class Match:
    level: int
    opponent: int
    is_against_anchor: bool
    lead: float  # The level's, in Elo.
    deviation: float


def limited(name: str, program: str, elo: int, depth: int) -> list[str]:
    player = Player(name, program, ("UCI_LimitStrength=true", f"UCI_Elo={elo}"))
    return [*player.arguments(), f"depth={depth}"]


def points_in_games(level: list[str], opponent: list[str], games: int, book: Path,
                    scratch: Path) -> list[float]:
    """No game is adjudicated, since a limited engine's scores are not to be trusted."""
    output = output_of(find_program("fastchess"), *level, *opponent,
                       *paired_games(book, games // 2, os.cpu_count()), folder=scratch)
    for_white = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
    return [for_white[result] if white == "level" else 1 - for_white[result]
            for white, result in re.findall(r"Finished game \d+ \((\w+) vs \w+\): (\S+)", output)]


def lead_and_deviation(points: list[float]) -> tuple[float, float]:
    points = [*points, 0.5]  # Keeps a clean sweep finite.
    score = statistics.mean(points)
    elo_per_point = 400 / math.log(10) / (score * (1 - score))
    return (400 * math.log10(score / (1 - score)),
            elo_per_point * statistics.stdev(points) / math.sqrt(len(points)))


def fitted(matches: list[Match], leads: list[float]) -> dict[int, float]:
    """Gaps in the chain are wider than on Stockfish's scale, so they give only the spacing.

    Each level is placed on the line through the two anchors around it, or the nearest two.
    """
    in_chain = {LEVELS[0]: 0.0}
    anchored = {}
    for match, lead in zip(matches, leads):
        if match.is_against_anchor:
            anchored[match.level] = match.opponent + lead
        else:
            in_chain[match.level] = in_chain[match.opponent] + lead

    def rating(level: int) -> float:
        lowest, middle, highest = ANCHORS
        other = lowest if level < middle else highest
        share = (in_chain[level] - in_chain[middle]) / (in_chain[other] - in_chain[middle])
        return anchored[middle] + share * (anchored[other] - anchored[middle])

    return {level: rating(level) for level in LEVELS}


def print_table(matches: list[Match]) -> None:
    ratings = fitted(matches, [match.lead for match in matches])
    draw = random.Random(1)
    others = [fitted(matches, [draw.gauss(match.lead, match.deviation) for match in matches])
              for _ in range(2000)]
    print("| `UCI_Elo` | Rating | Against the level below | Against Stockfish at that level |")
    print("| --- | --- | --- | --- |")
    for level in LEVELS:
        leads = {match.is_against_anchor: f"{match.lead:+.0f} ± {1.96 * match.deviation:.0f}"
                 for match in matches if match.level == level}
        margin = 1.96 * statistics.stdev(other[level] for other in others)
        print(f"| {level} | {ratings[level]:.0f} ± {margin:.0f} | {leads.get(False, '')} "
              f"| {leads.get(True, '')} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="in each match (default: 200)")
    parser.add_argument("--book", help="an EPD file of openings (default: made by genfens)")
    add_engine_argument(parser)
    arguments = parser.parse_args()
    vancura, stockfish = find_program(arguments.engine), find_program("stockfish")

    pairings = [(level, level - LEVELS.step, False) for level in LEVELS[1:]]
    pairings += [(level, level, True) for level in ANCHORS]
    matches = []
    with tempfile.TemporaryDirectory() as scratch:
        book = opening_book(vancura, arguments.book, arguments.games, Path(scratch))
        for level, other, is_anchor in pairings:
            opponent = (limited("anchor", stockfish, other, ANCHORS[other]) if is_anchor
                        else limited("below", vancura, other, 99))
            points = points_in_games(limited("level", vancura, level, 99), opponent,
                                     arguments.games, book, Path(scratch))
            print(f"{level} against {'Stockfish ' * is_anchor}{other}: "
                  f"{sum(points)} of {len(points)}", flush=True)
            matches.append(Match(level, other, is_anchor, *lead_and_deviation(points)))
    print_table(matches)


if __name__ == "__main__":
    main()
