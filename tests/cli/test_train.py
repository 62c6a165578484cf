"""The command line of `vancura-train`."""

import re
import subprocess
import time
from xml.etree import ElementTree

from programs import ProgramTest


class Train(ProgramTest):
    program = "vancura-train"

    def play(self, name, games, *more):
        self.call("selfplay", "--output", name, "--games", games, "--nodes", 30, "--seed", 1, *more)

    def positions(self, *names):
        return self.call("games", "--positions", *names).stdout.splitlines()

    def count(self, name):
        return int(self.call("games", name).stdout.split()[0])

    def kill_when(self, is_time, *arguments):
        with subprocess.Popen(self.command(*arguments), stdout=subprocess.DEVNULL) as process:
            while process.poll() is None and not is_time():
                time.sleep(0.002)
            process.kill()

    def test_a_seed_gives_the_same_games_on_any_number_of_threads(self):
        self.play("one", 4, "--threads", 1)
        self.play("two", 4, "--threads", 2)
        self.assertEqual(sorted(self.positions("one")), sorted(self.positions("two")))

    def test_going_on_with_a_file_plays_new_games(self):
        self.play("games", 1)
        first = self.positions("games")
        self.play("games", 1)
        self.assertEqual(self.count("games"), 2)
        self.assertNotEqual(self.positions("games"), first * 2)

    def test_a_kill_leaves_the_finished_games(self):
        path = self.folder / "games"
        self.kill_when(lambda: path.exists() and path.stat().st_size > 3000,
                       "selfplay", "--output", path, "--seconds", 600, "--nodes", 30)
        survivors = self.count("games")
        self.assertGreater(survivors, 0)
        self.play("games", 1)
        self.assertEqual(self.count("games"), survivors + 1)

    def test_tuned_weights_can_play(self):
        self.play("a", 6, "--eval", "hand-set")
        self.play("b", 6)
        output = self.call("tune", "a", "b", "--output", "weights", "--epochs", 2).stdout
        self.assertIn("held-out loss", output)
        self.play("c", 1, "--eval", "weights")
        self.assertEqual(len(re.findall(r"\{\d+, \d+\},", self.call("wdl", "a", "c").stdout)), 4)

    def test_a_run_reports_the_loss_of_its_start_and_of_its_end(self):
        def losses(*flags):
            output = self.call("network", "games", "--epochs", 1, "--batch", 16, "--hold-out", 3,
                               *flags).stdout
            return map(float, re.search(r"held-out loss (\S+) -> (\S+)", output).groups())

        self.play("games", 12)
        untrained, trained = losses("--output", "first", "--width", 64)
        restarted, _ = losses("--output", "second", "--start", "first")
        self.assertNotEqual(untrained, trained)
        self.assertAlmostEqual(restarted, trained, delta=trained / 20)

    def test_a_trained_network_plays_and_its_losses_are_drawn(self):
        self.play("games", 12)
        self.call("network", "games", "--output", "first", "--width", 64, "--epochs", 2,
                  "--teacher", "hand-set", "--hold-out", 3)
        self.call("network", "games", "--output", "second", "--start", "first", "--epochs", 3,
                  "--hold-out", 3)
        self.assertEqual(len((self.folder / "second.loss.csv").read_text().splitlines()), 4)
        chart = ElementTree.parse(self.folder / "second.loss.svg")
        self.assertEqual(len(chart.findall("{*}polyline")), 2)
        self.play("more", 1, "--eval", "second")

    def test_training_resumes_after_a_kill_and_ends_with_the_same_network(self):
        self.play("games", 4)
        flags = ("network", self.folder / "games", "--width", 64, "--epochs", 40, "--threads", 1)
        self.call(*flags, "--output", "whole")
        killed = self.folder / "killed"
        self.kill_when(self.folder.joinpath("killed.checkpoint").exists, *flags, "--output", killed)
        self.call(*flags, "--output", killed)
        self.assertEqual(killed.read_bytes(), (self.folder / "whole").read_bytes())
        self.assertFalse((self.folder / "killed.checkpoint").exists())

    def test_a_checkpoint_refuses_other_games_and_targets(self):
        self.play("games", 12)  # So many that holding one in three out cannot take them all.
        self.play("more", 13)
        flags = ("--width", 64, "--epochs", 100000, "--threads", 1, "--output", self.folder / "net")
        self.kill_when(self.folder.joinpath("net.checkpoint").exists,
                       "network", self.folder / "games", *flags)
        for changed in (("more",), ("games", "more"), ("games", "--decay", 0.5),
                        ("games", "--hold-out", 3), ("games", "--teacher", "hand-set")):
            self.refuses("other games, targets", "network", *changed, *flags)

    def test_no_loss_is_made_up_when_no_game_is_held_out(self):
        self.play("games", 1)
        output = self.call("network", "games", "--output", "net", "--width", 64, "--epochs", 1,
                           "--hold-out", 1000000).stdout
        self.assertIn("no held-out loss", output)
        self.assertRegex((self.folder / "net.loss.csv").read_text(), r"\n1,[\d.]+,\n")
        chart = ElementTree.parse(self.folder / "net.loss.svg")
        self.assertEqual(len(chart.findall("{*}polyline")), 1)

    def test_bad_usage_is_named(self):
        (self.folder / "notes").write_text("my notes")
        self.refuses("--output is needed", "selfplay", "--games", 1)
        self.refuses("--games or --seconds", "selfplay", "--output", "x")
        self.refuses("not a self-play file", "selfplay", "--games", 1, "--output", "notes")
        self.refuses("not a self-play file", "tune", "notes", "--output", "x")
        self.refuses("a number from 0 to 1", "tune", "notes", "--hindsight", "0,5")
