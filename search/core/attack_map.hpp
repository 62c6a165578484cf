// The squares that one side attacks, and with what.
#pragma once

#include "engine/board/attacks.hpp"

namespace vancura {

struct AttackMap {
    PerPieceType<Bitboard> by{};
    Bitboard all;
    Bitboard twice;
    Bitboard thrice;

    VANCURA_INLINE void add(PieceType type, Bitboard squares) {
        by[type] |= squares;
        thrice |= twice & squares;
        twice |= all & squares;
        all |= squares;
    }
};

[[nodiscard]] VANCURA_INLINE AttackMap attack_map(const Board& board, Color color) {
    AttackMap map;
    const auto add_each = [&](PieceType type) VANCURA_INLINE_LAMBDA {
        for (const Square from : board.pieces(type) & board.colors[color]) {
            map.add(type, piece_attacks(type, from, board.occupied()));
        }
    };
    const Bitboard pawns = advanced(color, board.pawns & board.colors[color]);
    map.add(PieceType::pawn, shifted(pawns, Step::west));
    map.add(PieceType::pawn, shifted(pawns, Step::east));
    add_each(PieceType::knight);
    add_each(PieceType::bishop);
    add_each(PieceType::rook);
    add_each(PieceType::queen);
    map.add(PieceType::king, king_attacks(board.kings[color]));
    return map;
}

}  // namespace vancura
