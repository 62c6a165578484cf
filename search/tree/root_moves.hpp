// The moves at the root and what the search has found out about each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "search/core/value.hpp"
#include "vancura/move.hpp"

namespace vancura {

/// A principal variation with its value on the search's own scale.
struct Line {
    Value value = -infinite_value;
    Bound bound = Bound::none;
    int depth = 0;
    int selective_depth = 0;
    std::vector<Move> moves{};
    ValueRange proven{};  // By the tablebases, for the first move.

    /// The tablebases know better than any search, but a mate says more than their win.
    [[nodiscard]] Value settled_value() const { return std::clamp(value, proven.low, proven.high); }
    [[nodiscard]] Bound settled_bound() const {
        return value < proven.low || value > proven.high || proven.low == proven.high ? Bound::exact
                                                                                      : bound;
    }
};

struct RootMove {
    Move move;
    /// A move is searched only against others of its rank; tablebases set it, higher is better.
    int rank = 0;
    /// Its value is minus infinity while the move is only known to be worse than another.
    Line line{};
    Value average = no_value;
    std::uint64_t nodes = 0;

    /// By rank and then by value.
    [[nodiscard]] bool outranks(const RootMove& other) const {
        return rank != other.rank ? rank > other.rank : line.value > other.line.value;
    }
};

using RootMoves = std::vector<RootMove>;

}  // namespace vancura
