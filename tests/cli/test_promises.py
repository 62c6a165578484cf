"""What users' scripts and files rely on. Later releases may add to these lists, and to stored/."""

import gzip
import re
from pathlib import Path

from programs import BUILD, START, ProgramTest

STORED = Path(__file__).resolve().parent.parent / "promises/stored"

SEARCH = "depth nodes movetime jobs shard option engine output resume json encoding"
VARIANT = "variant variants"
FLAGS = {
    "vancura": {
        "play": f"white black elo clock fen chess960 start load save encoding option {VARIANT}",
        "analyze": f"fen moves multipv mate searchmoves {SEARCH} {VARIANT}",
        "annotate": f"html player puzzles openings variants {SEARCH}",
        "solve": f"{SEARCH} {VARIANT}",
        "perft": "fen moves chess960 divide stats threads hash method suite against json "
                 + VARIANT,
        "bench": "depth threads hash json positions against rounds scaling",
        "pgn": "json encoding variants",
    },
    "vancura-train": {
        "learn": "state folder start width rounds no-play positions seconds nodes window replay "
                 "memory rate last-rate schedule hindsight decay swing yardstick seed threads "
                 "consolidate settle",
        "selfplay": "output games seconds nodes threads seed eval book",
        "import": "output",
        "games": "positions",
        "tune": "output start epochs threads hindsight decay swing",
        "network": "output width buckets start teacher epochs batch rate weight-decay no-factors "
                   "hindsight decay swing hold-out seed threads",
        "wdl": "",
    },
    "vancura-server": {
        "serve": "listen database redis public-url watch",
        "account": "bot database",
        "migrate": "database",
    },
}
OPTIONS = {
    "Hash": (1, 1 << 20), "Threads": (1, 1024), "MultiPV": (1, 256), "Move Overhead": (0, 10000),
    "UCI_Elo": (600, 2400), "BookDepth": (0, 1000), "Clear Hash": "button",
    **dict.fromkeys(("Ponder", "UCI_Chess960", "UCI_ShowWDL", "UCI_LimitStrength", "OwnBook",
                     "BestBookMove", "UCI_AnalyseMode"), "check"),
    **dict.fromkeys(("EvalFile", "BookFile", "Debug Log File"), "string"),
    "SyzygyPath": "string", "SyzygyProbeLimit": (0, 7), "SyzygyProbeDepth": (1, 100),
    "Syzygy50MoveRule": "check", "UCI_Variant": "combo", "VariantPath": "string",
}


def fields(value, path=""):
    """Each member of some JSON as `a.b:type`. Lists count as their items."""
    if isinstance(value, list):
        return {field for item in value for field in fields(item, path)}
    if isinstance(value, dict):
        return {field for key, item in value.items() for field in fields(item, f"{path}.{key}")}
    return {f"{path[1:]}:{type(value).__name__}"}


class Interfaces(ProgramTest):
    def has_fields(self, expected, *arguments, **options):
        self.assertEqual(set(expected.split()) - fields(self.objects(*arguments, **options)), set())

    def test_flags(self):
        for self.program, commands in FLAGS.items():
            if self.program == "vancura-server" and not (BUILD / self.program).exists():
                continue  # It is an optional part of a build.
            for command, flags in commands.items():
                offered = re.findall(r"^  --([\w-]+)", self.call(command, "--help").stdout, re.M)
                self.assertEqual(set(flags.split()) - set(offered), set(), command)

    def test_uci_options(self):
        offered = dict(re.findall(r"option name (.*) type (.*)", self.call("uci").stdout))
        for name, kind in OPTIONS.items():
            words = offered[name].split()
            if isinstance(kind, tuple):
                self.assertTrue(int(words[4]) <= kind[0] and int(words[6]) >= kind[1], name)
            else:
                self.assertEqual(words[0], kind, name)

    def test_json_of_perft_and_bench(self):
        speed = "depth:int threads:int hash:int nodes:int seconds:float nps:int"
        self.has_fields(f"{speed} positions:int", "bench", "--depth", 1)
        columns = ("depth nodes captures en_passant castles promotions checks discovered_checks "
                   "double_checks checkmates")
        self.has_fields(f"{speed} fen:str method:str divide.e2e4:int " +
                        " ".join(f"stats.{column}:int" for column in columns.split()),
                        "perft", 1, "--divide", "--stats")
        suite = "line:int fen:str depth:int ok:bool passed:int failed:int bad_lines:int"
        self.has_fields(f"{suite} expected:int nodes:int method:str seconds:float",
                        "perft", "--suite", "-", stdin=f"{START} ;D1 20")
        self.has_fields(suite, "perft", 1, "--suite", "-", "--against", BUILD / "vancura",
                        stdin=START)
        difference = ("cause:str fen:str moves:str depth:int expected:int found:int "
                      "wrong_moves.fault:str wrong_moves.move:str wrong_moves.rule:str "
                      "culprit:NoneType")
        other = self.stand_in("faulty_generator.py", str(BUILD / "vancura"), "doubled-castling")
        self.has_fields(" ".join(f"difference.{field}" for field in difference.split()), "perft", 2,
                        "--fen", "4k3/8/8/8/8/8/8/4K2R b K -", "--against", other, status=1)

    def test_json_of_the_bench_s_tables(self):
        bench = ("bench", 1, "--positions", STORED / "input.epd")
        search = "depth:int nodes:int seconds:float nps:int best_move:str"
        total = "threads:int hash:int positions:int"
        self.has_fields(f"line:int fen:str id:str {search} {total}", *bench)
        self.has_fields(f"{total} nps_speedup:float time_speedup:float", *bench, "--scaling",
                        "--threads", 2)
        other = " ".join(f"other.{field}" for field in f"{search} name:str".split())
        self.has_fields(f"line:int fen:str id:str {search} {total} {other} rounds:int ratio:float "
                        "ratio_low:float ratio_high:float verdict:str nodes_agree:bool",
                        *bench, "--against", BUILD / "vancura", "--rounds", 2)

    def test_json_of_positions(self):
        suite = (STORED / "input.epd", "--depth", 2)
        self.has_fields("line:int fen:str id:str status:str best_move:str nodes:int "
                        "lines.depth:int lines.score.cp:int lines.score.mate:int lines.wdl:int "
                        "lines.san:str lines.uci:str", "analyze", *suite)
        self.has_fields("line:int fen:str id:str ok:bool wanted:str san:str uci:str score.cp:int "
                        "depth:int points:int solved:int total:int most_points:int",
                        "solve", *suite)
        self.has_fields("found.depth:int found.nodes:int found.seconds:float found:NoneType",
                        "solve", "-", "--depth", 2, stdin=f"{START} am a3;\n{START} dm 1;\n")

    def test_json_of_games(self):
        game = "game:int tags.White:str plies:int result:str fen:str"
        self.has_fields(game, "pgn", STORED / "input.pgn")
        side = "accuracy:float average_loss:float inaccuracies:int mistakes:int blunders:int"
        move = ("ply:int number:int color:str san:str uci:str fen:str comments:str score.cp:int "
                "score:NoneType chances:float loss:int judgement:str judgement:NoneType reason:str "
                "verdict:str best.san:str best.uci:str best.score.cp:int refutation.san:str "
                "refutation.uci:str")
        nested = [f"{owner}.{field}" for owner, names in
                  (("white", side), ("black", side), ("moves", move)) for field in names.split()]
        self.has_fields(f"{game} start:str comments:str {' '.join(nested)}",
                        "annotate", STORED / "input.pgn", "--depth", 3)

    def test_json_of_a_players_season(self):
        game = ('[White "A"] [Black "B"] [Date "2024.01.02"] [ECO "A00"] [Opening "Barnes"]\n'
                "1. f3 $2 ({a} 1. e4 $1 {b} (1. d4)) {c} e5 2. g4 {[%clk 0:00:05]} Qh4# 0-1 {d}")
        errors = "moves:int accuracy:float inaccuracies:int mistakes:int blunders:int"
        tally = f"games:int wins:int draws:int losses:int score:float {errors}"
        parts = {
            "opening": "eco:str name:str",
            "moves": "nags:int variations.comments:str variations.comments_after:str",
            "moves.variations.moves": "ply:int number:int color:str san:str uci:str fen:str "
                                      "nags:int comments:str variations.moves.san:str",
            "by_color": f"color:str {tally}",
            "by_opening": f"opening:str color:str {tally}",
            "by_phase": f"phase:str {tally}",
            "by_date": f"date:str {tally}",
            "by_clock": f"from_seconds:int to_seconds:int {errors}",
            "worst": "game:int ply:int opponent:str date:str number:int color:str fen_before:str "
                     "san:str better:str judgement:str chances_lost:float",
        }
        nested = [f"{part}.{field}" for part, names in parts.items() for field in names.split()]
        self.has_fields(f"comments_after:str player:str {tally} {' '.join(nested)}",
                        "annotate", "-", "--depth", 3, "--player", "A", stdin=game)


class StoredTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for path in STORED.iterdir():
            data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
            (self.folder / path.name.removesuffix(".gz")).write_bytes(data)


class IrregularInput(StoredTest):
    """Outputs at depth 5, cut off, of input that the first release left out or misread in part."""

    REVIEWS = (("irregular-1.pgn",), ("irregular-1.jsonl", "--json"),
               ("irregular-1.pgn", "--html", "irregular-1.html"))

    def records(self, name):
        text = (self.folder / name).read_text()
        if name.endswith(".html"):
            return re.findall(r'class="game">(\{.*)</script>\n', text)
        if name.endswith(".pgn"):
            return re.findall(r"\[Event .*?\n\n.*?\n\n", text, re.S)
        return re.findall(r".*\n(?:(?:  .*\n)+\n)?", text)

    def resume(self, command, source, output, *more, status):
        return self.call(command, source, "--depth", 1, "--output", output, "--resume", *more,
                         status=status).stderr

    def test_reviews_are_kept_and_the_missing_and_misread_are_made(self):
        for output, *more in self.REVIEWS:
            self.setUp()
            names = (output, *more[1:])
            old = {name: self.records(name) for name in names}
            notes = self.resume("annotate", "irregular.pgn", output, *more, status=1)
            self.call("annotate", "irregular.pgn", "--depth", 1, "--output", f"new-{output}",
                      *more[:1], *(f"new-{page}" for page in more[1:]), status=1)
            for name in names:
                expected = self.records(f"new-{name}")
                expected[0], expected[3] = old[name][1:3]
                expected[9] = old[name][-1].replace('{"game":13,', '{"game":11,')
                self.assertEqual(self.records(name), [old[name][0], *expected])
                self.assertRegex(notes, f"pgn:1: game 1: .*'{name}' keeps the result")
                for what, lines in (("left this out", "8 12 37"), ("misread this", "21 26 31 41")):
                    self.assertEqual(re.findall(rf":(\d+): an earlier run {what}.*{name}", notes),
                                     lines.split())

            mended = [self.records(name) for name in names]
            notes = self.resume("annotate", "irregular.pgn", output, *more, status=1)
            self.assertEqual([self.records(name) for name in names], mended)
            self.assertNotIn("its result is", notes)

    def test_positions_likewise(self):
        for command in ("analyze", "solve"):
            for suffix, *style in (("txt",), ("jsonl", "--json")):
                name = f"irregular-{command}-1.{suffix}"
                old = self.records(name)
                notes = self.resume(command, "irregular.epd", name, *style, status=0)
                self.assertRegex(notes, "epd:1: .* misread this.*\n.*epd:2: .* left this out")
                self.call(command, "irregular.epd", "--depth", 1, "--output", "new", *style)
                expected = self.records("new")
                self.assertNotEqual(expected[2], old[1])
                expected[2] = old[1]
                self.assertEqual(self.records(name), expected)

    def test_a_byte_that_windows_1252_lacks_is_no_other_input(self):
        for command, text in (("annotate", '[White "{}"]\n\n1. e4 *\n\n'),
                              ("analyze", '7k/8/6K1/8/8/8/8/R7 w - - id "{}";\n')):
            source = text.format("Šťastný") + text.format("Réti")
            (self.folder / "czech").write_bytes(source.encode("cp1250"))
            name = f"czech-{command}-1.jsonl"
            old = self.records(name)
            self.resume(command, "czech", name, "--json", status=0)
            self.assertIn("Š\ufffdastný", self.records(name)[0])
            self.assertEqual(self.records(name)[1:], old[1:])

    def test_other_games_are_refused_all_the_same(self):
        games = (self.folder / "irregular.pgn").read_bytes()
        for ours, other in ((b"1. d4 d5", b"1. d4 d6"), (b"2. Nf3+-", b"2. Nf3"),
                            (b"0. c4 c5", b"0. c4 c6"), (b'"Forfeit"', b'"Another"'),
                            (b"2. Nf3 Nc6", b"2. Nf3 Na6"), (b"2. g4 Qh4#", b"2. g3 Qh4"),
                            (games, b"1. e4+- *\n\n1. d4+- *\n")):
            (self.folder / "other.pgn").write_bytes(games.replace(ours, other))
            for flags in self.REVIEWS:
                before = {path: path.read_bytes() for path in self.folder.iterdir()}
                notes = self.resume("annotate", "other.pgn", *flags, status=2)
                self.assertIn("cannot resume", notes)
                self.assertNotIn("its result is", notes)
                self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()},
                                 before)


class StoredFiles(StoredTest):
    def train(self, *arguments):
        self.program = "vancura-train"
        return self.call(*arguments)

    def test_a_saved_game_goes_on_with_its_clocks(self):
        output = self.call("play", "--load", "saved-1.pgn", stdin="history\n").stdout
        self.assertIn("1. e4 e5 2. Nf3", output)
        self.assertRegex(output, r"White: Human  5:0[56]")

    def test_a_saved_game_goes_on_with_the_players_in_its_tags(self):
        path = self.folder / "saved-2.pgn"
        path.write_text(path.read_text().replace("Vancura 1.0.0 (1400 Elo)", "Renamed"))
        output = self.call("play", "--load", path, stdin="Ke2\nhistory\n").stdout
        self.assertRegex(output, r"1\. e4 \S+ 2\. Ke2 \S+")

    def test_cut_off_analysis_resumes_and_keeps_its_first_result(self):
        """They were searched to depth 5, so a result that was done again would differ."""
        for command, source, output, *more in (
            ("analyze", "input.epd", "analyze-1.txt"),
            ("analyze", "input.epd", "analyze-1.jsonl", "--json"),
            ("solve", "input.epd", "solve-1.txt"),
            ("solve", "input.epd", "solve-1.jsonl", "--json"),
            ("solve", "solved.epd", "solve-2.txt"),
            ("solve", "solved.epd", "solve-2.jsonl", "--json"),
            ("annotate", "input.pgn", "annotate-1.jsonl", "--json"),
            ("annotate", "input.pgn", "annotate-1.pgn", "--html", "annotate-1.html"),
        ):
            paths = [self.folder / name for name in (output, *more[1:])]
            before = [path.read_bytes() for path in paths]
            self.call(command, source, "--depth", 1, "--output", output, "--resume", *more)
            for path, kept in zip(paths, before):
                self.assertTrue(path.read_bytes().startswith(kept), path.name)
                self.assertGreater(path.stat().st_size, len(kept), path.name)

    def test_a_network_means_what_it_meant(self):
        """This one likes only its own knight on the third rank, at the edge nearer its king."""
        for fen, move in (("4k1n1/8/8/8/8/8/P7/1N2K1N1 w", "g1h3"),
                          ("4k1n1/8/8/8/8/8/P7/1N1K2N1 w", "b1a3"),
                          ("1n2k1n1/p7/8/8/8/8/8/4K1N1 b", "g8h6")):
            for name in ("network-1.net", "network-2.net"):
                output = self.call(f"setoption name EvalFile value {name}",
                                   f"position fen {fen} - -", "go depth 1").stdout
                self.assertIn(f"bestmove {move}", output)

    def test_training_games(self):
        done = self.train("games", "selfplay-1.games")
        self.assertEqual((done.stdout.partition(" positions")[0], done.stderr),
                         ("2 games (+1 =0 -1 for White), 9", ""))

    def test_checkpoints(self):
        for name in ("training-1", "training-2", "training-3"):
            done = self.train("network", "selfplay-1.games", "--start", "network-1.net",
                              "--no-factors", "--epochs", 100, "--output", name)
            self.assertIn("Resuming after epoch", done.stderr)

    def test_a_learners_state(self):
        for name in ("learner-1.state", "learner-2.state"):
            done = self.train("learn", "--state", name, "--folder", "run", "--no-play")
            self.assertEqual(done.stdout, "width 64, 1 rounds, 9 positions, 1.50 core-hours\n")
            self.assertEqual(*((self.folder / name).read_bytes()
                               for name in ("run/playing.net", "network-2.net")))

    def test_weights(self):
        self.train("tune", "selfplay-1.games", "--start", "weights-1.inc", "--epochs", 0,
                   "--output", "again")
        self.assertEqual(*(re.findall(r"\{-?\d+,-?\d+\}", (self.folder / name).read_text())
                           for name in ("again", "weights-1.inc")))
