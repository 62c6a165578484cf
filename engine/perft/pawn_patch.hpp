// What their pawns gain and lose when a piece of ours lands before them, without a recount.
#pragma once

#include "engine/board/geometry.hpp"
#include "vancura/internal/board.hpp"

namespace vancura {

/// Holds while none of their pawns is pinned and their king is not in check.
template <Color Them>
class PawnPatch {
public:
    VANCURA_INLINE explicit PawnPatch(const Board& board) {
        const Bitboard pawns = board.pawns & board.colors[Them];
        const Bitboard pushes = advanced(Them, pawns) - board.occupied();
        const Bitboard double_pushes =
            advanced(Them, pushes & rank_squares(relative_rank(Them, 2))) - board.occupied();
        west_captures_ = shifted(pawns, pawn_steps(Them).west_capture);
        east_captures_ = shifted(pawns, pawn_steps(Them).east_capture);
        pushes_ = pushes | double_pushes;
        crossings_ = advanced(opposite(Them), double_pushes);
    }

    /// The sum over these empty squares, none of them on the rank where the pawns promote.
    [[nodiscard]] VANCURA_INLINE int gain(Bitboard squares) const {
        return (squares & west_captures_).count() + (squares & east_captures_).count() -
               (squares & pushes_).count() - (squares & crossings_).count();
    }

private:
    Bitboard west_captures_;
    Bitboard east_captures_;
    Bitboard pushes_;
    Bitboard crossings_;  // A piece here stops a double push as well.
};

}  // namespace vancura
