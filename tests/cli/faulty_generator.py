"""A stand-in for somebody's move generator: Vancura's own move lists, with one fault planted."""

import json
import subprocess
import sys

VANCURA, FAULT = sys.argv[1:]


def divide(fen, moves):
    command = [VANCURA, "perft", "1", "--divide", "--json", "--fen", fen,
               "--moves", " ".join(moves)]
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return result["fen"], list(result["divide"])


def moves_in(fen, moves):
    now, legal = divide(fen, moves)
    if FAULT == "no-knight-promotion":
        return [move for move in legal if not move.endswith("n")]
    if FAULT == "doubled-castling":
        return legal + [move for move in legal if move == "e1g1"]
    if FAULT == "pinned-en-passant" and (moves[-1:] == ["e2e4"] or " e3 " in fen and not moves):
        return legal + ["d4e3"]
    if FAULT == "rook-move-ends-both-rights" and "a1a2" in moves and " w " in now:
        return [move for move in legal if move != "e1g1"]
    return legal


def count(fen, moves, depth):
    if depth == 0:
        return 1
    found = moves_in(fen, moves)
    if depth == 1:
        return len(found) + (FAULT == "bad-unmake" and moves == ["e1d1"])
    return sum(count(fen, [*moves, move], depth - 1) for move in found)


for line in sys.stdin:
    if line.startswith("position fen "):
        fen, _, played = line[13:].strip().partition(" moves ")
    elif line.startswith("go perft "):
        counts = [(move, count(fen, [*played.split(), move], int(line[9:]) - 1))
                  for move in moves_in(fen, played.split())]
        print(*(f"{move}: {nodes}" for move, nodes in counts), sep="\n")
        print(f"\nNodes searched: {sum(nodes for _, nodes in counts)}", flush=True)
