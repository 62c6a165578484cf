// Mating a bare king, where any evaluation fitted to results is flat: every position wins.
#pragma once

#include <optional>

#include "search/value.hpp"
#include "vancura/position.hpp"

namespace vancura {

/// A bare king that will be mated gives at least this. It is above any ordinary evaluation, so that
/// the search trades down into these endings.
inline constexpr Value certain_win = 4000;

[[nodiscard]] inline bool has_bare_king(const Position& position) {
    return !position.pieces(Color::white).has_several() ||
           !position.pieces(Color::black).has_several();
}

/// For a position with a bare king.
[[nodiscard]] std::optional<Value> evaluate_king_hunt(const Position& position);

/// For the side to move. Empty without a bare king, and where the outcome hangs on pawns.
[[nodiscard]] inline std::optional<Value> evaluate_bare_king(const Position& position) {
    return has_bare_king(position) ? evaluate_king_hunt(position) : std::nullopt;
}

}  // namespace vancura
