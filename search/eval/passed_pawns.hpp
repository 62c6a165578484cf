// Pawns that no enemy pawn can stop.
#pragma once

#include "engine/board/geometry.hpp"
#include "vancura/internal/board.hpp"

namespace vancura {

/// The squares in front of any of `squares`, as `color` moves.
[[nodiscard]] VANCURA_INLINE constexpr Bitboard ahead_of(Color color, Bitboard squares) {
    std::uint64_t bits = advanced(color, squares).bits();
    for (const int shift : {8, 16, 32})
        bits |= color == Color::white ? bits << shift : bits >> shift;
    return Bitboard{bits};
}

/// Of doubled pawns, only the foremost counts.
template <Color Us>
[[nodiscard]] constexpr Bitboard passed_pawns(const Board& board) {
    const Bitboard ours = board.pawns & board.colors[Us];
    const Bitboard guarded = ahead_of(opposite(Us), board.pawns - ours);
    return ours - guarded - beside(guarded) - ahead_of(opposite(Us), ours);
}

}  // namespace vancura
