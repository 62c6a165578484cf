#!/usr/bin/env python3
"""Plays Vancura against Debian's engines, through fastchess."""

import argparse

from common import Player, add_engine_argument, add_match_arguments, find_program, play_match

OPPONENTS = {
    "glaurung": ("glaurung", ("Threads=1", "OwnBook=false")),
    "ethereal": ("ethereal-chess", ("MoveOverhead=10",)),
    "stockfish-classical": ("stockfish", ("Use NNUE=false",)),
    "stockfish": ("stockfish", ()),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", nargs="+", choices=list(OPPONENTS), default=list(OPPONENTS))
    parser.add_argument("--games", type=int, default=200, help="against each (default: 200)")
    add_engine_argument(parser)
    add_match_arguments(parser, clock="2+0.02")
    arguments = parser.parse_args()

    vancura = Player("vancura", find_program(arguments.engine))
    for name in arguments.against:
        program, options = OPPONENTS[name]
        play_match(vancura, Player(name, find_program(program), options), arguments.games,
                   arguments)


if __name__ == "__main__":
    main()
