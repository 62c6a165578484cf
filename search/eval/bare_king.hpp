// Mating a bare king, where any evaluation fitted to results is flat: every position wins.
#pragma once

#include <optional>

#include "search/value.hpp"
#include "vancura/position.hpp"

namespace vancura {

[[nodiscard]] inline bool has_bare_king(const Position& position) {
    return !position.pieces(Color::white).has_several() ||
           !position.pieces(Color::black).has_several();
}

/// For the side to move, in a position with a bare king. Empty where the outcome hangs on pawns.
[[nodiscard]] std::optional<Value> evaluate_bare_king(const Position& position);

}  // namespace vancura
