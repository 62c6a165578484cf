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
# Keywords, a template's parameter, and private names that public declarations mention.
NOT_OURS_TO_USE = set("default enum explicit false inline noexcept operator public "
                      "static static_cast virtual Error SearchTeam plain_tag".split())


def includes(path):
    return re.findall(r'^#include ["<](.+)[">]', path.read_text(), re.MULTILINE)


def layer_of(include):
    if include.startswith("vancura/"):
        return "engine" if (ROOT / "engine/include" / include).exists() else "search"
    folder = include.partition("/")[0]
    return folder if (ROOT / folder).is_dir() else None


def declared_names(header):
    """Roughly: the words outside comments, private parts, bodies and parameter lists."""
    text = re.sub(r"//.*|#.*|std::[\w:]+|\[\[\w+\]\]", "", header.read_text())
    text = re.sub(r"(?ms)^( *)private:.*?^\1};", "", text)
    text = re.sub(r"(?s)(\)( const&?| &&?)? |_)\{.*?\}", r"\1", text)
    while "(" in text:
        text = re.sub(r"\([^()]*\)", " ", text)
    return {word for word in re.findall(r"\b[A-Za-z]\w+", text)
            if not re.fullmatch(r"[a-h][1-8]|.*_", word)}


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

    def test_one_program_uses_every_public_name(self):
        program = (ROOT / "tests/promises/public_headers_test.cpp").read_text()
        used = set(re.findall(r"\w+", re.sub(r'//.*|".*?"', "", program)))
        for header in ROOT.glob("*/include/vancura/*.hpp"):
            self.assertEqual(declared_names(header) - used - NOT_OURS_TO_USE, set(), header.name)
