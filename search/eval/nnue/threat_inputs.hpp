// Threat inputs, which say how pieces bear on each other: attacks, pins, checks, passed pawns and
// room to move. A network needs far more games than we have to work these out from the pieces'
// squares. Each one that is on costs about 1% of the search's speed, so they name what is rare.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "search/core/threats.hpp"
#include "search/eval/nnue/features.hpp"
#include "vancura/internal/board.hpp"

namespace vancura {

/// Where each kind begins among one side's inputs. docs/training-files.md gives the numbering.
/// Stored networks rely on it, so a new kind goes at the end.
namespace threat_input {
inline constexpr int threatened_piece = 0;
inline constexpr int safe_checks = threatened_piece + 5 * 6 * 2;
inline constexpr int king_pressure = safe_checks + 15;
inline constexpr int passed_pawn = king_pressure + 12;
inline constexpr int castling_rights = passed_pawn + 6 * 3;
inline constexpr int supported_checks = castling_rights + 3;
inline constexpr int knight_fork = supported_checks + 15;
inline constexpr int king_blocker = knight_fork + 1;
inline constexpr int queen_blocker = king_blocker + 3 * 3 * 5;
inline constexpr int contested_piece = queen_blocker + 2 * 3 * 5;
inline constexpr int advanced_passed_pawn = contested_piece + 5 * 2 * 7;
inline constexpr int mobility_lead = advanced_passed_pawn + 3 * 16;
inline constexpr int count = mobility_lead + 15;
}  // namespace threat_input

/// Each stands twice, after the inputs of the pieces: for an own piece, and for an enemy.
inline constexpr int feature_count = piece_feature_count + 2 * threat_input::count;

/// The inputs that are on, as White sees them. One may be on several times.
class ThreatInputs {
public:
    /// A side's 15 pieces can each be threatened and contested, and its 8 pawns passed and
    /// advanced. Its king and queen have 8 lines each to block, and 6 inputs stand alone.
    static constexpr int capacity = 2 * (2 * 15 + 2 * 8 + 2 * 8 + 6);

    /// The same attack maps give the threats against the side to move, if they are wanted.
    explicit ThreatInputs(const Board& board, Threats* against_mover = nullptr);

    [[nodiscard]] std::span<const std::uint16_t> features() const {
        return std::span{features_}.first(size_);
    }
    [[nodiscard]] static constexpr int for_other_side(int feature) { return feature ^ 1; }

private:
    std::array<std::uint16_t, capacity> features_;
    std::size_t size_ = 0;
};

}  // namespace vancura
