// Where king and rook go when castling, in standard chess and Chess960 alike.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/board/geometry.hpp"

namespace vancura {

class Castling {
public:
    constexpr Castling(Square king, Square rook) : king_{king}, rook_{rook} {}

    [[nodiscard]] constexpr CastlingSide side() const {
        return rook_ > king_ ? CastlingSide::king_side : CastlingSide::queen_side;
    }
    [[nodiscard]] constexpr Square king_target() const { return target(Square::g1, Square::c1); }
    [[nodiscard]] constexpr Square rook_target() const { return target(Square::f1, Square::d1); }

    /// No square of the king's walk may be attacked. Both ends belong to it.
    [[nodiscard]] constexpr Bitboard king_walk() const { return span(king_, king_target()); }

    [[nodiscard]] constexpr Bitboard must_be_empty() const {
        return (king_walk() | span(rook_, rook_target())) - Bitboard{king_} - Bitboard{rook_};
    }

private:
    [[nodiscard]] constexpr Square target(Square king_side, Square queen_side) const {
        const Square on_first_rank = side() == CastlingSide::king_side ? king_side : queen_side;
        return make_square(file_of(on_first_rank), rank_of(king_));
    }

    /// From `a` to `b` inclusive, on one rank.
    [[nodiscard]] static constexpr Bitboard span(Square a, Square b) {
        return Bitboard{(Bitboard{std::max(a, b)}.bits() << 1) - Bitboard{std::min(a, b)}.bits()};
    }

    Square king_;
    Square rook_;
};

}  // namespace vancura
