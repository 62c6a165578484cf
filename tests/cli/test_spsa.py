"""`vancura-train spsa`, which only a tuning build has, and the script that adopts its values."""

import shutil
import subprocess
from pathlib import Path

from programs import BUILD, ProgramTest

ROOT = Path(__file__).parents[2]
FILES = ("--state", "tune", "--output", "a.games")


class Spsa(ProgramTest):
    program = "vancura-train"

    def write(self, text):
        (self.folder / "tune").write_text(text)

    def lines(self):
        return (self.folder / "tune").read_text().splitlines()

    def test_the_search_plays_with_the_constants_and_results_move_them(self):
        def tuned(value):
            self.write(f"see_minor, int, {value}, 250, 550, 40, 0.01\n"
                       "rfp_margin, int, 95, 30, 160, 60, 0.01\n")
            self.call("spsa", *FILES, "--pairs", 12, "--nodes", 200, "--seed", 1)
            games = (self.folder / "a.games").read_bytes()
            (self.folder / "a.games").unlink()
            return games, self.lines()

        games, lines = tuned(300)
        self.assertEqual(tuned(300), (games, lines))
        self.assertNotEqual(tuned(500)[0], games)
        self.assertEqual(lines[0], "# 12 pairs")
        self.assertNotEqual([float(line.split(",")[2]) for line in lines[1:]], [300, 95])

    def test_copies_share_a_tune_and_the_learner_takes_their_games(self):
        self.write(subprocess.check_output([BUILD / "vancura", "spsa"], text=True))
        names = [line.split(",")[0] for line in self.lines()]
        (self.folder / "run/inbox").mkdir(parents=True)
        copies = [subprocess.Popen(self.command("spsa", "--state", "tune", "--pairs", 9, "--nodes",
                                                100, "--output", f"run/inbox/{name}.games"),
                                   cwd=self.folder, stdout=subprocess.DEVNULL) for name in "ab"]
        self.assertEqual([copy.wait(300) for copy in copies], [0, 0])
        self.assertEqual([line.split(",")[0] for line in self.lines()], ["# 18 pairs", *names])

        (self.folder / "run/inbox/a.seconds").write_text("3600\n")
        self.call("spsa", "--state", "tune", "--pairs", 1, "--nodes", 100, "--output",
                  "run/inbox/a.games")
        self.assertIn("20 games", self.call("games", "run/inbox/a.games").stdout)
        learned = self.call("learn", "--state", "state", "--folder", "run", "--no-play").stdout
        self.assertRegex(learned, r"1 rounds, \d+ positions, 1\.0\d core-hours")

    def test_a_constant_that_the_search_lacks_or_cannot_take_is_refused_before_any_game(self):
        for line, cause in (("luck, int, 1, 0, 9, 1, 0.1", "has no constant 'luck'"),
                            ("nmp_lead_per_ply, int, 90, 0, 400, 9, 0.1", "must stay from 80")):
            self.write(line)
            self.refuses(cause, "spsa", *FILES, "--pairs", 1)
            self.assertEqual(self.lines(), [line])
            self.assertFalse((self.folder / "a.games").exists())
        self.refuses("--pairs or --seconds is needed", "spsa", *FILES)
        self.refuses("ends in .games", "spsa", "--state", "tune", "--output", "a.seconds",
                     "--pairs", 1)
        self.refuses("not both", "spsa", *FILES, "--pairs", 1, "--nodes", 100, "--increment", 1)

    def test_a_real_clock_plays_whole_games_which_unlike_a_node_clock_s_do_not_repeat(self):
        def played():
            self.write("time_clock_share, int, 36, 15, 80, 10, 0.01\n")
            self.call("spsa", *FILES, "--pairs", 2, "--increment", 1, "--seed", 1)
            self.assertEqual(self.lines()[0], "# 2 pairs")
            self.assertIn("4 games", self.call("games", "a.games").stdout)
            games = (self.folder / "a.games").read_bytes()
            (self.folder / "a.games").unlink()
            return games

        self.assertNotEqual(played(), played())

    def test_the_repository_s_tunes_fit_the_search_and_share_no_constant(self):
        names = []
        for tune in "search.spsa", "timed.spsa":
            shutil.copy(ROOT / "train/spsa" / tune, self.folder / "tune")
            pairs = int(self.lines()[0].split()[1])
            self.call("spsa", *FILES, "--pairs", 1, "--nodes", 100)
            self.assertEqual(self.lines()[0], f"# {pairs + 1} pairs")
            names += [line.split(",")[0] for line in self.lines()[1:]]
        self.assertCountEqual(names, set(names))

    def adopt(self, text):
        """The error of a copy of `adopt-tune`, and the lines that it changed, without spaces."""
        header = "search/core/parameters.hpp"
        for name in "scripts/adopt-tune", "scripts/common.sh", header:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, self.folder / name)
        self.write(text)
        done = subprocess.run(["scripts/adopt-tune", "tune"], cwd=self.folder, text=True,
                              capture_output=True)
        self.assertEqual(done.returncode != 0, done.stderr != "")
        old, new = ((folder / header).read_text().splitlines() for folder in (ROOT, self.folder))
        self.assertEqual(list(map(len, old)), list(map(len, new)))
        return done.stderr, [line.replace(" ", "") for line in new if line not in old]

    def test_adopting_a_tune_changes_only_its_constants(self):
        text = ("\ufeff# 9 pairs\r\nrfp_margin,int,158.7,30,160,6,0.002 # a note\r\n\r\n"
                "# rfp_depth, int, 3, 3, 14, 1, 0.002\r\n")
        self.assertEqual(self.adopt(text), ("", ["VANCURA_TUNABLE(rfp_margin,159,30,160,6);"]))

    def test_a_bad_tune_is_not_adopted_even_in_part(self):
        good = "rfp_margin, int, 159, 30, 160, 6, 0.002\n"
        for text, cause in (("", "names no constant"),
                            (good + "rfp_depth, 4", "line 2 is not NAME"),
                            (good + "rfp_depth, int, four, 3, 14, 1, 0.002", "line 2 is not NAME"),
                            (good + "luck, int, 1, 0, 9, 1, 0.1", "has no constant luck")):
            error, changed = self.adopt(text)
            self.assertIn(cause, error)
            self.assertEqual(changed, [])
