// The squares that the opponent attacks, and with what.
#pragma once

#include "engine/board/attacks.hpp"

namespace vancura {

struct Threats {
    Bitboard all;
    /// For each type of piece, the squares where a cheaper enemy would attack it.
    PerPieceType<Bitboard> by_cheaper{};
};

[[nodiscard]] inline Threats threats_against_mover(const Board& board) {
    const Color them = opposite(board.side_to_move);
    const auto attacks_by = [&](PieceType type) VANCURA_INLINE_LAMBDA {
        Bitboard attacked;
        for (const Square from : board.pieces(type) & board.colors[them]) {
            attacked |= piece_attacks(type, from, board.occupied());
        }
        return attacked;
    };
    const Bitboard pawns = pawn_attacks(them, board.pawns & board.colors[them]);
    const Bitboard minors = pawns | attacks_by(PieceType::knight) | attacks_by(PieceType::bishop);
    const Bitboard rooks = minors | attacks_by(PieceType::rook);
    return {rooks | attacks_by(PieceType::queen) | king_attacks(board.kings[them]),
            {{Bitboard{}, pawns, pawns, minors, rooks}}};
}

}  // namespace vancura
