"""`vancura perft --against`, on stand-in generators with planted faults."""

from programs import BUILD, START, ProgramTest

CASTLING = "4k3/8/8/8/8/8/7P/R3K2R w KQ - 0 1"
PINNED_PAWN = "8/8/8/8/k2p3R/8/4P3/7K w - - 0 1"


class Against(ProgramTest):
    def generator(self, fault):
        return self.stand_in("faulty_generator.py", str(BUILD / "vancura"), fault)

    def difference(self, fault, fen, *flags, depth=2):
        [result] = self.objects("perft", depth, "--fen", fen, "--against", self.generator(fault),
                                *flags, status=1)
        found = result["difference"]
        wrong = [" ".join(move.values()) for move in found["wrong_moves"]]
        return found["cause"], found["moves"], wrong, found["culprit"]

    def test_a_right_generator_agrees_in_chess960_too(self):
        for fen in (START, "1r2k1r1/8/8/8/8/8/8/1R3KR1 w GBgb - 0 1"):
            done = self.call("perft", "--fen", fen, "--against", BUILD / "vancura")
            self.assertEqual(done.stdout, "All counts agree to depth 4.\n")

    def test_a_missing_move_is_followed_down(self):
        cause, moves, wrong, _ = self.difference("no-knight-promotion", "7k/8/8/8/8/8/p7/7K w - -")
        self.assertEqual((cause, len(moves)), ("generator", 1))
        self.assertEqual(wrong, ["missing a2a1n promotion to a knight"])

    def test_a_doubled_move(self):
        self.assertEqual(self.difference("doubled-castling", CASTLING),
                         ("generator", [], ["doubled e1g1 castling on the king's side"], None))

    def test_an_illegal_en_passant_is_the_generator_s_fault(self):
        extra = ["extra d4e3 en passant would leave the king in check"]
        self.assertEqual(self.difference("pinned-en-passant", PINNED_PAWN),
                         ("generator", ["e2e4"], extra, None))
        self.assertEqual(self.difference("pinned-en-passant", "8/8/8/8/k2pP2R/8/8/7K b - e3"),
                         ("generator", [], extra, None))

    def test_a_make_move_fault_is_traced_to_its_move(self):
        cause, moves, wrong, culprit = self.difference(
            "rook-move-ends-both-rights", CASTLING, "--moves", "a1a2")
        self.assertEqual((cause, len(moves), culprit), ("make_move", 2, "a1a2"))
        self.assertIn("missing e1g1", wrong[0])

    def test_a_count_that_is_wrong_only_from_above(self):
        self.assertEqual(self.difference("bad-unmake", "4k3/8/8/8/8/8/7P/4K3 w - -"),
                         ("counting", ["e1d1"], [], None))

    def test_a_suite_goes_on_after_a_difference(self):
        generator = self.generator("doubled-castling")
        done = self.call("perft", 1, "--suite", "-", "--against", generator,
                         stdin=f"{CASTLING} ;D1 1\n{START}\n", status=1)
        for part in ("-:1:", f"Position: {CASTLING}", "doubled e1g1", "move generator",
                     "1 positions agree to depth 1, 1 differ"):
            self.assertIn(part, done.stdout)

    def test_a_program_that_dies_stalls_or_searches_gives_a_message(self):
        for fault, cause in (("dies", "died"), ("stalls", "stalled"), ("cheats", "does not know")):
            engine = self.stand_in("broken_engine.py", fault)
            done = self.call("perft", "--against", engine, status=1)
            self.assertIn(cause, done.stderr)
            self.assertIn(START, done.stderr)
        self.refuses("cannot be started", "perft", "--against", "./none")
