"""The page of `vancura annotate --html`, in headless Chromium."""

import html
import json
import os
import re
import shutil
import subprocess

from programs import ProgramTest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
MARKUP = "</script><img src=x onerror=document.title=1><!--"
GAMES = (f'[White "{MARKUP}"]\n\n1. f3 {{{MARKUP}}} e5 2. g4 Qh4# 0-1\n\n'
         '[White "Second"]\n\n1. e4 *\n')

# Uses the page as a reader would, and notes what it shows after each step.
DRIVER = """<script>
addEventListener("load", () => {
  const count = (selector) => document.querySelectorAll(selector).length;
  const click = (id, share) => {
    const {left, width} = byId(id).getBoundingClientRect();
    byId(id).dispatchEvent(new MouseEvent("click", {clientX: left + share * width}));
  };
  const seen = [
    () => document.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight"})),
    () => click("graph", 0.75),
    () => click("board", 0.2),
    () => document.querySelectorAll("#moves button")[3].click(),
    () => Object.assign(byId("chooser"), {selectedIndex: 1}).dispatchEvent(new Event("change")),
  ].map((step) => {
    step();
    return {title: byId("players").textContent, remarks: byId("remarks").textContent,
            arrows: count(".arrow"), pieces: count("#board use"), images: count("img"),
            overflows: document.documentElement.scrollWidth > innerWidth};
  });
  document.body.replaceChildren(html("pre", {}, JSON.stringify(seen)));
});
</script>"""


class Report(ProgramTest):
    def setUp(self):
        super().setUp()
        self.page = self.folder / "report.html"
        self.call("annotate", "-", "--depth", 4, "--html", self.page, stdin=GAMES)

    def test_it_needs_no_other_file(self):
        code = self.page.read_text().partition('class="game">')[0]
        self.assertNotRegex(code, r'https?:|src=|<link|@import|url\(')

    def test_a_reader_steps_through_it_and_markup_stays_text(self):
        if not CHROMIUM:
            print("Skipped: Chromium is not installed")
            self.skipTest("needs Chromium")
        self.page.write_text(self.page.read_text() + DRIVER)
        command = [CHROMIUM, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                   "--disable-background-networking", "--disable-component-update",
                   "--disable-sync", f"--user-data-dir={self.folder / 'profile'}",
                   "--window-size=500,800", "--dump-dom", self.page.as_uri()]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # It will not start as root otherwise.
        dom = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
        seen = json.loads(html.unescape(re.search(r"<pre>(.*)</pre>", dom)[1]))

        first, blunder, back, mate, second = seen
        self.assertIn(MARKUP, first["title"])
        self.assertIn(MARKUP, first["remarks"])
        self.assertIn("2. g4?? #-1 Blunder: allows mate in 1", blunder["remarks"])
        self.assertEqual((blunder["arrows"], blunder["pieces"]), (2, 32))
        self.assertIn("1... e5", back["remarks"])
        self.assertIn("2... Qh4#", mate["remarks"])
        self.assertEqual((second["title"].split()[0], second["arrows"]), ("Second", 0))
        self.assertFalse(any(step["images"] or step["overflows"] for step in seen))
