"""`vancura-train learn`, with real games and real kills."""

import contextlib
import os
import pty
import re
import shutil
import subprocess
import time

from programs import ProgramTest

FILES = ("--state", "state", "--folder", "run")
SMALL = ("--positions", 300, "--nodes", 20, "--threads", 1)


class Learn(ProgramTest):
    program = "vancura-train"

    def learn(self, *flags):
        return self.call("learn", *FILES, *SMALL, *flags)

    def counts(self, *flags):
        """Width, rounds, positions and core-hours, once all waiting games are learned."""
        last = self.learn("--no-play", *flags).stdout.splitlines()[-1]
        found = re.search(r"width (\d+), (\d+) rounds, (\d+) positions, (\S+) core-hours", last)
        return tuple(map(float, found.groups()))

    def positions_in(self, *paths):
        return int(re.search(r"(\d+) positions", self.call("games", *paths).stdout)[1])

    def deliver(self, name, games=2):
        path = self.folder / "run/inbox" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        self.call("selfplay", "--output", path, "--games", games, "--nodes", 20, "--seed", 1)
        return path

    def start(self):
        process = subprocess.Popen(self.command("learn", *FILES, *SMALL), cwd=self.folder,
                                   stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        process.stdout.readline()
        return process

    def test_each_round_is_played_with_the_newest_weights(self):
        self.learn("--rounds", 2, "--seed", 1, "--rate", 0)
        shutil.move(self.folder / "run", self.folder / "unlearned")
        (self.folder / "state").unlink()
        self.learn("--rounds", 2, "--seed", 1, "--rate", 0.5, "--memory", 0)
        same = [(self.folder / "run" / name).read_bytes() ==
                (self.folder / "unlearned" / name).read_bytes()
                for name in ("round-000001/own.games", "round-000002/own.games")]
        self.assertEqual(same, [True, False])
        self.call("selfplay", "--eval", "run/playing.net", "--output", "x", "--games", 1,
                  "--nodes", 20)

    def test_the_time_left_does_not_count_earlier_rounds(self):
        screen, terminal = pty.openpty()
        flags = ("--rounds", 3, "--seconds", 2, "--nodes", 20, "--threads", 1)
        shown = b""
        with subprocess.Popen(self.command("learn", *FILES, *flags), cwd=self.folder,
                              stdout=subprocess.DEVNULL, stderr=terminal):
            os.close(terminal)
            with contextlib.suppress(OSError):  # How Linux reports a terminal's end.
                while chunk := os.read(screen, 4096):
                    shown += chunk
        os.close(screen)
        left = re.findall(r"round 3: played [^\r]* (\S+) left", shown.decode())
        self.assertTrue(left)
        self.assertLessEqual(max(left), "0:00:02")

    def test_the_state_alone_is_enough_to_go_on(self):
        self.learn("--rounds", 1, "--memory", 0)
        network = (self.folder / "run/playing.net").read_bytes()
        before = self.counts()
        shutil.rmtree(self.folder / "run")
        self.assertEqual(self.counts(), before)
        self.assertTrue((self.folder / "run/playing.net").read_bytes() == network)
        self.learn("--rounds", 1)
        self.assertEqual(self.counts()[1], 2)

    def test_consolidating_learns_from_earlier_rounds_and_counts_nothing_again(self):
        shutil.copy(self.deliver("a.games", games=20), self.folder / "seen")
        counts = self.counts("--rate", 0)
        flags = ("--no-play", "--memory", 0, "--rate", 0.01, "--yardstick", "seen")
        before, after = self.learn(*flags, "--consolidate").stdout.splitlines()
        self.assertLess(float(after.split()[-1]), float(before.split()[-1]))
        self.assertEqual(self.learn(*flags).stdout, after + "\n")
        self.assertEqual(self.counts(), counts)

    def test_settling_changes_the_network_and_lasts(self):
        self.deliver("a.games")
        counts = self.counts("--memory", 0, "--rate", 0.1)
        network = self.folder / "run/playing.net"
        nearest = network.read_bytes()
        self.assertEqual(self.counts("--settle"), counts)
        settled = network.read_bytes()
        self.assertTrue(settled != nearest)
        shutil.rmtree(self.folder / "run")
        self.assertEqual(self.counts(), counts)
        self.assertTrue(network.read_bytes() == settled)

    def test_finishing_without_games_says_so(self):
        for flag in ("--consolidate", "--settle"):
            self.assertIn("holds no games", self.learn("--no-play", flag).stderr)

    def test_growing_keeps_what_the_network_knows(self):
        shutil.move(self.deliver("a.games"), self.folder / "yardstick")
        narrow, wide = (self.learn("--no-play", "--yardstick", "yardstick", *more).stdout
                        for more in ((), ("--width", 1024)))
        self.assertIn("width 1024", wide)
        self.assertAlmostEqual(float(narrow.split()[-1]), float(wide.split()[-1]), delta=1e-5)
        self.refuses("at least 1024", "learn", *FILES, "--width", 64)

    def test_files_from_elsewhere_are_counted_once_with_their_time(self):
        path = self.deliver("cluster.games")
        path.with_suffix(".seconds").write_text("7200.4\r\n")
        expected = (1, self.positions_in(path), 2)
        self.assertEqual(self.counts()[1:], expected)
        self.assertEqual(self.counts()[1:], expected)

    def test_a_file_that_holds_no_games_is_named_and_kept(self):
        expected = self.positions_in(self.deliver("sound.games"))
        (self.folder / "run/inbox/notes.games").write_text("my notes")
        self.assertIn("notes.games' is not a self-play file", self.learn("--no-play").stderr)
        self.assertEqual(self.counts()[2], expected)
        [kept] = self.folder.glob("run/refused/*/notes.games")
        self.assertEqual(kept.read_text(), "my notes")

    def test_games_leave_the_disk_when_they_leave_the_window(self):
        self.learn("--rounds", 10, "--window", 1000)
        self.assertFalse((self.folder / "run/round-000001").exists())
        self.assertTrue((self.folder / "run/round-000010").exists())

    def test_after_kills_each_finished_game_has_been_learned_from_once(self):
        for pause in (0.05, 0.1, 0.2, 0.3, 0.5):
            process = self.start()
            process.stdout.readline()
            time.sleep(pause)
            process.kill()
            process.wait()
        positions = self.counts()[2]
        self.assertEqual(positions, self.positions_in(*self.folder.glob("run/*/*.games")))

    def test_a_round_that_was_cut_short_is_finished(self):
        path = self.deliver("a.games")
        expected = self.positions_in(path)
        path.parent.rename(self.folder / "run/round-000001")
        self.assertEqual(self.counts()[1:3], (1, expected))

    def test_two_learners_cannot_share_a_folder(self):
        self.start()
        self.refuses("another learner", "learn", *FILES)

    def test_a_file_that_is_no_state_is_left_alone(self):
        (self.folder / "state").write_text("my notes")
        self.refuses("not a learner's state", "learn", *FILES)
        self.assertEqual((self.folder / "state").read_text(), "my notes")
