// How often a value ends in a win, as a logistic curve that depends on the material left.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "search/value.hpp"
#include "vancura/position.hpp"

namespace vancura {

inline constexpr int start_material = 78;

/// Both sides' pieces at 1, 3, 3, 5 and 9, up to what the start position has.
[[nodiscard]] inline int material_count(const Position& position) {
    const auto count = [&](PieceType type) { return position.pieces(type).count(); };
    return std::min(start_material, count(PieceType::pawn) + 3 * count(PieceType::knight) +
                                        3 * count(PieceType::bishop) + 5 * count(PieceType::rook) +
                                        9 * count(PieceType::queen));
}

struct WinCurve {
    Value even_chance;  // The value that wins half of the games.
    Value spread;       // The lead that multiplies the odds of winning by e.

    [[nodiscard]] double win_chance(Value value) const {
        return 1 / (1 + std::exp(static_cast<double>(even_chance - value) / spread));
    }
};

struct WinModel {
    static constexpr int knot_distance = start_material / 3;

    std::array<WinCurve, 4> knots;  // At a material of 0, 26, 52 and 78.

    [[nodiscard]] constexpr WinCurve at(int material) const {
        const int below = std::min(material / knot_distance, 2);
        const int past = material - below * knot_distance;
        const auto mix = [&](Value WinCurve::*field) {
            return (knots[below].*field * (knot_distance - past) + knots[below + 1].*field * past) /
                   knot_distance;
        };
        return {mix(&WinCurve::even_chance), mix(&WinCurve::spread)};
    }
};

inline constexpr WinModel fitted_win_model{{{
#include "search/eval/win_model.inc"
}}};

}  // namespace vancura
