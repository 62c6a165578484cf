"""Includes point down the layers only, and public headers stand alone."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MAY_USE = {
    "engine": set(),
    "search": {"engine"},
    "uci": {"search", "engine"},
    "console": {"engine"},
    "train": {"console", "search", "engine"},
    "analysis": {"uci", "search", "engine"},
    "play": {"analysis", "console", "uci", "search", "engine"},
    "cli": {"play", "analysis", "console", "uci", "search", "engine"},
}


def includes(path):
    return re.findall(r'^#include ["<](.+)[">]', path.read_text(), re.MULTILINE)


def layer_of(include):
    if include.startswith("vancura/"):
        return "engine" if (ROOT / "engine/include" / include).exists() else "search"
    folder = include.partition("/")[0]
    return folder if (ROOT / folder).is_dir() else None


class Layers(unittest.TestCase):
    def test_includes_point_down(self):
        for layer, below in MAY_USE.items():
            sources = list((ROOT / layer).rglob("*.[ch]pp"))
            self.assertTrue(sources, layer)
            for source in sources:
                for include in includes(source):
                    self.assertIn(layer_of(include), below | {layer, None}, f"{source}: {include}")

    def test_public_headers_need_only_each_other_and_the_standard_library(self):
        headers = list(ROOT.glob("*/include/vancura/**/*.hpp"))
        self.assertTrue(headers)
        for header in headers:
            self.assertNotIn("#if", header.read_text(), header)
            for include in includes(header):
                self.assertRegex(include, r"^(vancura/.*|\w+)$", header)
