"""The clocks and options under which clients.py has games played."""

import os
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Clock:
    seconds: float
    increment: float = 0
    moves_in_period: int | None = None
    is_for_each_move: bool = False

    def flag(self) -> str:
        if self.is_for_each_move:
            return f"st={self.seconds}"
        period = f"{self.moves_in_period}/" if self.moves_in_period else ""
        return f"tc={period}{self.seconds}+{self.increment}"


@dataclass(frozen=True)
class Conditions:
    clock: Clock = Clock(0.5, 0.005)
    options: dict[str, str | int] = field(default_factory=dict)
    ponders: bool = False
    is_chess960: bool = False


def all_conditions(data: Path) -> dict[str, Conditions]:
    return {
        "increment": Conditions(),
        "sudden-death": Conditions(Clock(1)),
        "periods": Conditions(Clock(0.5, moves_in_period=40)),
        "fixed-time": Conditions(Clock(0.03, is_for_each_move=True)),
        "ponder": Conditions(ponders=True),
        "threads": Conditions(options={"Threads": 2}),
        "chess960": Conditions(is_chess960=True),
        "syzygy": Conditions(options={"SyzygyPath": str(data / "syzygy")}),
        "book": Conditions(options={"OwnBook": "true",
                                    "BookFile": str(data / "polyglot/performance.bin")}),
        "multipv": Conditions(options={"MultiPV": 3}),
        "small-hash": Conditions(options={"Hash": 1}),
    }


@dataclass(frozen=True)
class Series:
    engine: str
    conditions: Conditions
    games: int
    data: Path

    @property
    def openings(self) -> str:
        """As EPD. An engine with its own book needs the start position."""
        if "OwnBook" in self.conditions.options:
            return "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -\n"
        name = "chess960.epd" if self.conditions.is_chess960 else "unbalanced.epd"
        return (self.data / "openings" / name).read_text()

    @property
    def at_a_time(self) -> int:
        """As many games as have a core for each thread that thinks, and leave the client one."""
        threads = int(self.conditions.options.get("Threads", 1)) * (1 + self.conditions.ponders)
        return max(1, ((os.cpu_count() or 1) - 1) // threads)
