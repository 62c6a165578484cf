// Scores as people read them.
#pragma once

#include <fmt/format.h>

#include <string>

#include "vancura/search.hpp"
#include "vancura/types.hpp"

namespace vancura::analysis {

[[nodiscard]] constexpr Score negated(Score score) {
    return {score.unit, -score.value};
}

[[nodiscard]] constexpr Score for_white(Score score, Color side) {
    return side == Color::white ? score : negated(score);
}

/// "0.35", "-1.20" or "#-3", as in `[%eval]`.
[[nodiscard]] inline std::string eval_text(Score score) {
    if (score.unit == Score::Unit::mate) return fmt::format("#{}", score.value);
    return fmt::format("{:.2f}", score.value / 100.0);
}

/// The same, with a plus sign before an advantage.
[[nodiscard]] inline std::string signed_text(Score score) {
    const bool leads = score.unit == Score::Unit::centipawns && score.value > 0;
    return fmt::format("{}{}", leads ? "+" : "", eval_text(score));
}

}  // namespace vancura::analysis
