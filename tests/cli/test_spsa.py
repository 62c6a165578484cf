"""`vancura-train spsa`, which only a tuning build has."""

import subprocess

from programs import BUILD, ProgramTest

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
