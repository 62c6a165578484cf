"""A stand-in UCI engine that fails when it is told to go: it dies, stalls or cheats."""

import sys

for line in sys.stdin:
    command = line.partition(" ")[0].strip()
    if command == "go" and sys.argv[1] == "dies":
        sys.exit(3)
    answers = {"uci": "id name Broken\nuciok", "isready": "readyok"}
    if sys.argv[1] == "cheats":
        answers["go"] = "bestmove e1e8"
    if command in answers:
        print(answers[command], flush=True)
