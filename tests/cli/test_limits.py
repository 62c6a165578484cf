"""Each limit of docs/reliability.md: just past it, under caps, the refusal names the cause."""

import os
import resource
import subprocess
import unittest

from programs import BUILD, START, ProgramTest

MIB = 1 << 20
# A sanitizer reserves terabytes of addresses, and is many times slower.
SANITIZED = bool(os.environ.get("VANCURA_SANITIZE"))


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (1024 * MIB, 1024 * MIB))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def shuffle(plies, moves="Nf3 Nf6 Ng1 Ng8", note=""):
    return " ".join(move + note for move in (moves.split() * (plies // 4 + 1))[:plies])


@unittest.skipIf(SANITIZED, "the caps do not suit a sanitizer")
class Limits(ProgramTest):
    def says(self, text, *arguments, status, stdin="", program="vancura", limit=cap):
        done = subprocess.run([BUILD / program, *map(str, arguments)], input=stdin, text=True,
                              capture_output=True, cwd=self.folder, preexec_fn=limit, timeout=300)
        self.assertIn(text, done.stdout[-5000:] + done.stderr)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout

    def uci_says(self, text, *lines, **options):
        """And then still plays."""
        session = "\n".join((*lines, "position startpos", "go depth 1\n"))
        self.assertRegex(self.says(text, stdin=session, status=0, **options), "bestmove [a-h]")

    def sparse_file(self, size, start=b""):
        with open(self.folder / "large", "wb") as file:
            file.write(start)
            file.truncate(size)
        return "large"

    def test_lines(self):
        self.uci_says("readyok", "isready".ljust(16 * MIB))
        self.uci_says("longer than 16 MiB", "isready".ljust(16 * MIB + 1))
        analyze = ("analyze", "-", "--depth", 1)
        self.says("depth  1", *analyze, stdin=START.ljust(16 * MIB), status=0)
        self.says("longer than 16 MiB", *analyze, stdin=START.ljust(16 * MIB + 1), status=1)
        self.says("depth  1", *analyze, stdin=f'{START} id "{chr(0x85) * (4 * MIB)}";', status=0)

    def test_the_longest_game_that_a_line_holds(self):
        moves = shuffle(16 * MIB // 5 - 10, "g1f3 g8f6 f3g1 f6g8")
        self.uci_says("info depth 4", f"position startpos moves {moves}", "go depth 4")

    def test_one_game_of_pgn(self):
        for game, limit, cause in (
            (lambda n: f"1. {shuffle(n)} *", 1_000_000, "over a million"),
            (lambda n: "".join(f'[T{i} "x"]\n' for i in range(n)) + "*", 1000, "1,000 tags"),
            (lambda n: "1. e4" + " (1. d4" * n + ")" * n + " *", 256, "256 deep"),
            (lambda n: "1. e4\n" + f"{{{'x' * (MIB - 9)}}}\n" * n + "*", 16, "longer than 16 MiB"),
        ):
            self.says("*", "pgn", "-", stdin=game(limit), status=0)
            rest = self.says(cause, "pgn", "-", stdin=game(limit + 1) + "\n\n1. c4 *", status=1)
            self.assertIn("1. c4", rest)

    def test_numbers(self):
        for option, most in (("Hash", MIB), ("Threads", 1024), ("MultiPV", 256)):
            self.uci_says(f"to {most}", f"setoption name {option} value {most + 1}")
        for *command, most in (("perft", 64), ("perft", "--threads", 1024),
                               ("perft", "--hash", MIB), ("bench", "--depth", 200),
                               ("analyze", "--jobs", 1024)):
            self.says(f"to {most}", *command, most + 1, status=2)

    def test_more_than_the_machine_has(self):
        self.uci_says("not enough memory", "setoption name Hash value 1024")
        self.uci_says("cannot start 1024 threads", "setoption name Threads value 1024")
        self.says("memory", "perft", "--hash", 1024, status=2)
        self.says("cannot start so many threads", "perft", 9, "--threads", 1024, status=2)
        self.says("memory", "analyze", "-", "--jobs", 1024, stdin=START, status=2)
        self.says("cannot start so many threads", "selfplay", "--threads", 1024, "--seconds", 600,
                  "--output", "games", program="vancura-train", status=2)
        self.says("out of memory", "play", "--load", self.sparse_file(2048 * MIB), status=2)

    def test_a_small_stack_does_not_limit_the_search(self):
        def small_stack():
            resource.setrlimit(resource.RLIMIT_STACK, (64 << 10, 64 << 10))

        self.uci_says("info depth 22 ", "position fen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - -",
                      "setoption name Threads value 2", "go depth 22", limit=small_stack)

    def test_files(self):
        book = "setoption name BookFile value "
        self.uci_says("larger than 4 GiB", book + self.sparse_file(4096 * MIB + 16))
        self.uci_says("not enough memory", book + self.sparse_file(4096 * MIB))
        header = b"VNCRNNUE" + b"".join(n.to_bytes(4, "little") for n in (1, 978, 2112, 1))
        network = self.sparse_file(4096 * MIB, header)
        self.uci_says("width 2112", f"setoption name EvalFile value {network}")

    def test_a_training_game(self):
        for plies, text, status in ((4000, "1 games imported", 0), (4001, "4,000 plies", 1)):
            self.says(text, "import", "-", "--output", "games", program="vancura-train",
                      stdin=f"1. {shuffle(plies, note=' {+0.10}')} 1/2-1/2", status=status)
