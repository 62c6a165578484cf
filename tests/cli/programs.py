"""Runs the built programs for the end-to-end tests."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["VANCURA_BUILD"])
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


class ProgramTest(unittest.TestCase):
    program = "vancura"

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def command(self, *arguments):
        return [str(BUILD / self.program), *map(str, arguments)]

    def call(self, *arguments, status=0, stdin=""):
        done = subprocess.run(self.command(*arguments), input=stdin, capture_output=True,
                              text=True, cwd=self.folder, timeout=300)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def objects(self, *arguments, **options):
        lines = self.call(*arguments, "--json", **options).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def refuses(self, cause, *arguments):
        done = self.call(*arguments, status=2)
        self.assertIn(cause, done.stderr)
        self.assertEqual(done.stdout, "")
