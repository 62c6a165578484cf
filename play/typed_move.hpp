#pragma once

#include <string_view>

#include "vancura/notation.hpp"

namespace vancura::play {

/// SAN or two squares, in any case. A small `b` is a pawn's file before it is a bishop.
[[nodiscard]] Result<Move, MoveError> parse_typed_move(const Position& position,
                                                       std::string_view text);

}  // namespace vancura::play
