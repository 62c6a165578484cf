"""Kills and full disks lose nothing that was reported as done.

VANCURA_ROUNDS sets how often each is tried. A limit on the size of files stands in for a full disk,
unless TMPDIR is on a file system of at most 64 MiB, which is then really filled.
"""

import contextlib
import os
import random
import re
import resource
import shutil
import subprocess
import time

from programs import ProgramTest

ROUNDS = int(os.environ.get("VANCURA_ROUNDS", 2))
EARLIER_GAME = '[White "Earlier"]\n\n1. e4 e5 1-0\n\n'


class Mishaps:
    """Each subclass has a command, and checks what an interrupted run of it has left."""

    def setUp(self):
        super().setUp()
        self.random = random.Random(1)
        self.path = self.folder / "result"

    def start(self, **options):
        return subprocess.Popen(self.command(*self.arguments), stdout=subprocess.PIPE,
                                stderr=subprocess.PIPE, text=True, cwd=self.folder, **options)

    def size(self):
        return sum(path.stat().st_size for path in self.folder.glob("result*")
                   if not path.name.endswith(".part"))

    @contextlib.contextmanager
    def room_for(self, size):
        """Gives the options with which a process meets a full disk."""
        usage = shutil.disk_usage(self.folder)
        if usage.total > 64 << 20:
            # Python ignores SIGXFSZ, so its child gets an error from the write, as from a disk.
            yield {"restore_signals": False,
                   "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}
            return
        ballast = self.folder / "ballast"
        ballast.write_bytes(bytes(usage.free - size))
        yield {}
        ballast.unlink()

    def test_a_kill_at_any_moment(self):
        for _ in range(ROUNDS):
            self.prepare()
            untouched = self.size()
            with self.start() as process:
                while process.poll() is None and self.size() == untouched:
                    time.sleep(0.001)
                time.sleep(self.random.uniform(0, self.seconds))
                self.before_kill()
                process.kill()
                self.check_what_is_left(process.communicate()[0])

    def test_a_full_disk(self):
        for _ in range(ROUNDS):
            self.prepare()
            with self.room_for(self.random.randint(*self.too_little_room)) as options:
                with self.start(**options) as process:
                    output, errors = process.communicate(timeout=300)
            self.assertEqual(process.returncode, 2, errors)
            self.assertRegex(errors, "cannot write 'result.*(No space left|File too large)")
            self.check_what_is_left(output)

    def before_kill(self):
        pass


class Play(Mishaps, ProgramTest):
    # The pawns are locked, so the game goes on until a repetition.
    arguments = ("play", "--white", "random", "--black", "random", "--save", "result",
                 "--clock", "9", "--fen", "k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - -")
    seconds = 0.01
    too_little_room = (300, 500)

    def prepare(self):
        self.path.write_text(EARLIER_GAME)

    def check_what_is_left(self, output):
        self.assertTrue(self.path.read_text().startswith(EARLIER_GAME))
        saved = sum(game["plies"] for game in self.objects("pgn", self.path)[1:])
        self.assertIn(saved - output.count(" plays "), (0, 1))


class Annotate(Mishaps, ProgramTest):
    arguments = ("annotate", "games", "--depth", 2, "--jobs", 2, "--output", "result")
    seconds = 0.03
    too_little_room = (1, 12_000)

    def setUp(self):
        super().setUp()
        games = (f'[Round "{n}"]\n1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Be7 4. Qc3 *\n' for n in range(50))
        (self.folder / "games").write_text("".join(games))
        self.call(*self.arguments)
        self.whole = self.path.read_bytes()

    def prepare(self):
        self.path.unlink()

    def check_what_is_left(self, _output):
        self.assertTrue(self.whole.startswith(self.path.read_bytes()))
        self.call(*self.arguments, "--resume")
        self.assertEqual(self.path.read_bytes(), self.whole)


class SelfPlay(Mishaps, ProgramTest):
    program = "vancura-train"
    arguments = ("selfplay", "--output", "result", "--nodes", 20, "--seconds", 600, "--threads", 2)
    seconds = 0.1
    too_little_room = (1, 6000)

    def prepare(self):
        self.path.unlink(missing_ok=True)
        self.play_one()
        self.before_kill()

    def before_kill(self):
        self.written = self.path.read_bytes()

    def play_one(self):
        self.call("selfplay", "--output", "result", "--nodes", 20, "--games", 1)

    def count(self):
        return int(self.call("games", "result").stdout.split()[0])

    def check_what_is_left(self, _output):
        self.assertTrue(self.path.read_bytes().startswith(self.written))
        games = self.count()
        self.assertGreater(games, 0)
        self.play_one()
        self.assertEqual(self.count(), games + 1)


class Training(Mishaps, ProgramTest):
    program = "vancura-train"
    arguments = ("network", "games", "--output", "result", "--width", 64, "--epochs", 20,
                 "--threads", 1)
    seconds = 0.05
    too_little_room = (1, 700_000)

    def setUp(self):
        super().setUp()
        self.call("selfplay", "--output", "games", "--nodes", 20, "--games", 4, "--seed", 1)
        self.call(*self.arguments)
        self.whole = self.path.read_bytes()

    def prepare(self):
        for path in self.folder.glob("result*"):
            path.unlink()

    def check_what_is_left(self, _output):
        log = self.folder / "result.loss.csv"
        logged = len(log.read_text().splitlines()) - 1 if log.exists() else 0
        finished = self.path.exists() and self.path.read_bytes() == self.whole
        resumed = re.findall(r"Resuming after epoch (\d+)", self.call(*self.arguments).stderr)
        self.assertTrue(finished or sum(map(int, resumed)) >= logged)
        self.assertEqual(self.path.read_bytes(), self.whole)
