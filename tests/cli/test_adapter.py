"""A whole game through a real client: Debian's polyglot, which checks each move and the result."""

import shutil
import subprocess
import unittest

from programs import BUILD, ProgramTest

POLYGLOT = shutil.which("polyglot") or shutil.which("polyglot", path="/usr/games")


@unittest.skipUnless(POLYGLOT, "polyglot is not installed")
class Adapter(ProgramTest):
    def test_vancura_plays_both_sides_of_a_game_to_its_end(self):
        command = [POLYGLOT, "-noini", "-ec", "./vancura", "-ed", BUILD, "-uci", "Hash=2"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                              cwd=self.folder) as adapter:
            def send(*lines):
                print(*lines, sep="\n", file=adapter.stdin, flush=True)

            send("xboard", "protover 2", "new", "easy", "level 0 5 0", "sd 5", "go")
            moves, result = [], None
            for line in adapter.stdout:
                self.assertNotRegex(line, "(?i)^(?!feature).*(illegal|error|resign)")
                if line.startswith("move "):
                    moves.append(line.split()[1])
                    send(f"ping {len(moves)}")
                elif line.startswith("pong "):
                    send("go")
                elif line.startswith(("1-0", "0-1", "1/2-1/2")):
                    result = line.split()[0]
                    break
            send("quit")
        [game] = self.objects("pgn", "-", stdin=f"1. {' '.join(moves)} {result}")
        self.assertEqual((game["plies"], game["result"]), (len(moves), result))
        self.assertGreater(len(moves), 20)
