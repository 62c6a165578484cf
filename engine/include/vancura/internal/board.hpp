// The least that move generation needs: one cache line. Not part of the stable interface.
#pragma once

#include "vancura/bitboard.hpp"
#include "vancura/internal/enum_array.hpp"
#include "vancura/types.hpp"

namespace vancura {

/// No pawn ever passes over a1, so it can stand for "none".
inline constexpr Square no_en_passant = Square::a1;

struct Board {
    PerColor<Bitboard> colors{};
    Bitboard pawns;
    Bitboard knights;
    Bitboard diagonal_sliders;  // Bishops and queens.
    Bitboard straight_sliders;  // Rooks and queens.
    Bitboard castling_rooks;
    PerColor<Square> kings{};
    Square en_passant = no_en_passant;
    Color side_to_move = Color::white;

    [[nodiscard]] constexpr Bitboard occupied() const {
        return colors[Color::white] | colors[Color::black];
    }

    [[nodiscard]] constexpr Bitboard pieces(PieceType type) const {
        switch (type) {
            case PieceType::pawn: return pawns;
            case PieceType::knight: return knights;
            case PieceType::bishop: return diagonal_sliders - straight_sliders;
            case PieceType::rook: return straight_sliders - diagonal_sliders;
            case PieceType::queen: return diagonal_sliders & straight_sliders;
            case PieceType::king:
                return Bitboard{kings[Color::white]} | Bitboard{kings[Color::black]};
            case PieceType::none: break;
        }
        return ~occupied();
    }

    bool operator==(const Board&) const = default;
};

static_assert(sizeof(Board) == 64);

}  // namespace vancura
