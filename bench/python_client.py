"""Plays clients.py's games through python-chess, which leaves the clocks to its caller."""
# mypy: disable-error-code="import"

import logging
import random
import time
from concurrent.futures import ProcessPoolExecutor
from logging.handlers import BufferingHandler

import chess
import chess.engine

from conditions import Clock, Conditions, Series

STALL_SECONDS = 10


class TimedProtocol(chess.engine.UciProtocol):  # type: ignore[misc]
    """Times a move as the match runners do, from `go` or `ponderhit` to `bestmove`.

    The rest of `play` is python-chess's own work, which in a long game outgrows the increment.
    """

    began = ended = 0.0

    def send_line(self, line: str) -> None:
        if line == "ponderhit" or line.startswith("go ") and "ponder" not in line:
            self.began = time.perf_counter()
        super().send_line(line)

    def line_received(self, line: str) -> None:
        if line.startswith("bestmove"):
            self.ended = time.perf_counter()
        super().line_received(line)


def limit_for(board: chess.Board, clock: Clock, left: list[float]) -> chess.engine.Limit:
    if clock.is_for_each_move:
        return chess.engine.Limit(time=clock.seconds)
    period = clock.moves_in_period
    return chess.engine.Limit(
        white_clock=left[chess.WHITE], black_clock=left[chess.BLACK], white_inc=clock.increment,
        black_inc=clock.increment,
        remaining_moves=period - len(board.move_stack) // 2 % period if period else None)


def is_over(board: chess.Board) -> bool:
    return bool(board.is_game_over() or board.is_fifty_moves() or board.is_repetition())


def play_game(board: chess.Board, engines: list[chess.engine.SimpleEngine],
              conditions: Conditions) -> list[str]:
    clock, game = conditions.clock, object()
    left = [clock.seconds, clock.seconds]
    # python-chess sets MultiPV itself, and only for analysis.
    lines = conditions.options.get("MultiPV")
    for engine in engines:  # Starting a game is not on the clock.
        engine.play(board, chess.engine.Limit(depth=1), game=game)
    while not is_over(board):
        mover, limit = board.turn, limit_for(board, clock, left)
        if lines:
            move = engines[mover].analyse(board, limit, multipv=lines, game=game)[0]["pv"][0]
        else:
            move = engines[mover].play(board, limit, game=game, info=chess.engine.INFO_ALL,
                                       ponder=conditions.ponders).move
        left[mover] -= engines[mover].protocol.ended - engines[mover].protocol.began
        if left[mover] < 0:
            return [f"time forfeit by {-1000 * left[mover]:.0f} ms in {board.fen()}"]
        if not move or not board.is_legal(move):
            return [f"illegal move {move} in {board.fen()}"]
        board.push(move)
        left[mover] += clock.increment
        if clock.is_for_each_move:
            left[mover] = clock.seconds
        elif limit.remaining_moves == 1:
            left[mover] += clock.seconds
    return []


def play_games(series: Series, games: int) -> list[str]:
    """An engine that dies or stalls ends the run with python-chess's exception."""
    warnings = BufferingHandler(capacity=1 << 30)
    warnings.setLevel(logging.WARNING)
    logging.getLogger("chess.engine").addHandler(warnings)
    conditions = series.conditions
    engines = [chess.engine.SimpleEngine.popen(TimedProtocol, series.engine, timeout=STALL_SECONDS)
               for _ in chess.COLORS]
    faults = []
    with engines[0], engines[1]:
        for engine in engines:
            engine.configure({name: value for name, value in conditions.options.items()
                              if name != "MultiPV"})
        for start in random.SystemRandom().choices(series.openings.splitlines(), k=games):
            board = chess.Board(" ".join(start.split()[:4]), chess960=conditions.is_chess960)
            faults += play_game(board, engines, conditions)
        for engine in engines:
            engine.quit()
    return faults + [record.getMessage() for record in warnings.buffer]


def play_series(series: Series) -> tuple[int, list[str]]:
    shares = [len(range(first, series.games, series.at_a_time))
              for first in range(series.at_a_time)]
    with ProcessPoolExecutor(len(shares)) as pool:
        faults = pool.map(play_games, [series] * len(shares), shares)
        return sum(shares), [fault for some in faults for fault in some]
