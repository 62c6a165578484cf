// The state of one call of the search, which its steps share.
#pragma once

#include <cstdint>

#include "search/core/frame.hpp"
#include "search/tt/transposition_table.hpp"

namespace vancura {

/// What a node is expected to do: give an exact score, fail high, or fail low.
enum class NodeType : std::uint8_t { pv, cut, all };

struct Window {
    Value alpha;
    Value beta;

    /// Asks only whether the score reaches `threshold`.
    [[nodiscard]] static constexpr Window testing(Value threshold) {
        return {threshold - 1, threshold};
    }
    /// As the opponent sees it.
    [[nodiscard]] constexpr Window flipped() const { return {-beta, -alpha}; }
};

/// `amount` if the condition holds, for sums of adjustments.
[[nodiscard]] constexpr int when(bool condition, int amount) {
    return condition ? amount : 0;
}

/// A value that beat beta on little evidence keeps `trust` 1024ths of its lead. A mate is certain.
[[nodiscard]] constexpr Value pulled_to_beta(Value value, Value beta, int trust) {
    if (is_decisive(value) || is_decisive(beta)) return value;
    return beta + (value - beta) * trust / 1024;
}

struct Node {
    Frame& frame;
    NodeType type;
    Value alpha;
    Value beta;
    int depth;
    Move excluded{};  // Set while testing whether that move is singular.

    TTEntry tt_entry{};  // With its value as seen from this node, and a move that is legal.
    bool tt_pv = false;  // On a principal variation now or in an earlier search.
    Value raw_eval = no_value;
    Value correction = 0;
    Value eval = no_value;   // The static evaluation, or a TT value that improves on it.
    bool improving = false;  // The static evaluation has risen since our last move.

    Value best_value = -infinite_value;
    Value ceiling = infinite_value;  // From a tablebase.
    Move best_move{};
    int moves_seen = 0;

    [[nodiscard]] const Position& position() const { return frame.position; }
    [[nodiscard]] bool is_pv() const { return type == NodeType::pv; }
    [[nodiscard]] bool is_root() const { return frame.ply == 0; }
    [[nodiscard]] bool in_check() const { return frame.in_check(); }
    [[nodiscard]] bool tests_singularity() const { return !excluded.is_null(); }
    /// Not where some of the moves were left out.
    [[nodiscard]] bool is_worth_storing() const { return !tests_singularity() && !is_root(); }
    /// The type of a child that is searched with a null window.
    [[nodiscard]] NodeType scout_type() const {
        return type == NodeType::cut ? NodeType::all : NodeType::cut;
    }
    [[nodiscard]] Bound bound() const {
        if (best_value >= beta) return Bound::lower;
        return is_pv() && !best_move.is_null() ? Bound::exact : Bound::upper;
    }
};

/// A move in the node's loop, with what is known of it before it is searched.
struct Candidate {
    Move move;
    bool is_quiet;
    int history;
};

}  // namespace vancura
