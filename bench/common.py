"""What the measuring scripts share: finding programs, and running fastchess."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# For fastchess: a game ends once both engines agree on its result.
ADJUDICATION = ("-draw", "movenumber=40", "movecount=8", "score=8",
                "-resign", "movecount=4", "score=700", "twosided=true")


def find_program(name: str) -> str:
    """Debian keeps its engines in /usr/games, which is not on every PATH."""
    found = shutil.which(name) or shutil.which(name, path="/usr/games")
    if not found:
        sys.exit(f"cannot find the program {name}")
    return os.path.abspath(found)


def output_of(*command: str, stdin: str = "", folder: Path | None = None) -> str:
    """Standard output and standard error together."""
    done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          text=True, cwd=folder)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed with status {done.returncode}:\n{done.stdout[-2000:]}")
    return done.stdout


def add_engine_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--engine", default=str(ROOT / "build/release/vancura"),
                        help="the Vancura to measure (default: build/release/vancura)")


def add_match_arguments(parser: argparse.ArgumentParser, clock: str) -> None:
    parser.add_argument("--book", help="an EPD file of openings (default: made by genfens)")
    parser.add_argument("--tc", default=clock, help=f"the time control (default: {clock})")
    parser.add_argument("--concurrency", type=int, default=os.cpu_count(),
                        help="games at a time (default: one for each core)")
    parser.add_argument("--pgn", help="append the games to this file")


@dataclass(frozen=True)
class Player:
    name: str
    program: str
    options: tuple[str, ...] = ()

    def arguments(self) -> list[str]:
        return ["-engine", f"name={self.name}", f"cmd={self.program}",
                *(f"option.{option}" for option in self.options)]


def opening_book(vancura: str, given: str | None, openings: int, scratch: Path) -> Path:
    """The book that was given, or else one from `genfens`."""
    if given:
        return Path(given).resolve()
    lines = output_of(vancura, f"genfens {openings} seed 1 book None", "quit")
    book = scratch / "book.epd"
    book.write_text(lines.replace("info string genfens ", ""))
    return book


def paired_games(book: Path, rounds: int, concurrency: int | None) -> list[str]:
    """fastchess's arguments for playing random openings of the book with both colours."""
    return ["-openings", f"file={book}", "format=epd", "order=random",
            "-rounds", str(rounds), "-repeat", "-concurrency", str(concurrency)]


def play_match(vancura: Player, opponent: Player, games: int, arguments: argparse.Namespace,
               *more: str) -> None:
    """Plays each opening with both colours. fastchess prints the result."""
    rounds = (games + 1) // 2
    with tempfile.TemporaryDirectory() as scratch:
        book = opening_book(vancura.program, arguments.book, rounds, Path(scratch))
        command = [
            find_program("fastchess"), *vancura.arguments(), *opponent.arguments(),
            "-each", f"tc={arguments.tc}", "option.Hash=16",
            *paired_games(book, rounds, arguments.concurrency),
            *ADJUDICATION, "-ratinginterval", "50", "-recover", *more,
        ]
        if arguments.pgn:
            command += ["-pgnout", f"file={Path(arguments.pgn).resolve()}"]
        if subprocess.run(command, cwd=scratch).returncode != 0:
            sys.exit("fastchess failed")
