// From what a text says about a move to the legal move that it means, or the reason there is none.
#pragma once

#include <string_view>

#include "vancura/notation.hpp"

namespace vancura {

/// For any move but castling. `origins` is not empty.
[[nodiscard]] Result<Move, MoveError> find_move(const Position& position, Bitboard origins,
                                                Square to, PieceType promotion);

[[nodiscard]] Result<Move, MoveError> find_castling(const Position& position, CastlingSide side);

/// A move given by its two squares, with castling written as the position's variant writes it.
[[nodiscard]] Result<Move, MoveError> find_move_between(const Position& position, Square from,
                                                        Square to, PieceType promotion);

[[nodiscard]] MoveError move_error(MoveFault fault, std::string message,
                                   std::optional<Square> culprit = std::nullopt);
[[nodiscard]] MoveError unreadable_move(std::string_view text);

}  // namespace vancura
