// The parts of Position and PositionHistory that only Vancura's own code may see.
#pragma once

#include <cstdint>
#include <span>

#include "vancura/position.hpp"
#include "vancura/position_history.hpp"

namespace vancura {

struct PositionInternals {
    using Footprint = PositionHistory::Footprint;

    /// `board` must be valid, but for an en-passant capture that a pin or check forbids.
    [[nodiscard]] static Position make(const Board& board, int halfmove_clock, int fullmove_number,
                                       Variant variant) {
        return {board, halfmove_clock, fullmove_number, variant};
    }
    [[nodiscard]] static const Board& board(const Position& position) { return position.board_; }
    [[nodiscard]] static std::uint64_t pawn_key(const Position& position) {
        return position.keys_.pawns;
    }
    [[nodiscard]] static std::uint64_t non_pawn_key(const Position& position, Color color) {
        return position.keys_.non_pawns[color];
    }
    [[nodiscard]] static std::span<const Footprint> earlier(const PositionHistory& history) {
        return history.earlier_;
    }
};

[[nodiscard]] inline const Board& board_of(const Position& position) {
    return PositionInternals::board(position);
}

}  // namespace vancura
