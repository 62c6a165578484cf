// Late move reductions (LMR), and the other ways in which a node is searched less deeply.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "search/core/parameters.hpp"
#include "search/tree/node.hpp"

namespace vancura {

inline constexpr int one_ply = 1024;

/// 1024 ln(n), by the series ln(n) - ln(n - 1) = 2 (x + x^3/3 + ...) with x = 1 / (2n - 1).
inline constexpr auto logarithms = [] {
    std::array<int, MoveList::capacity + 1> table{};
    double sum = 0;
    for (std::size_t n = 2; n < table.size(); ++n) {
        const double x = 1.0 / static_cast<double>(2 * n - 1);
        sum += 2 * (x + x * x * x / 3 + x * x * x * x * x / 5);
        table[n] = static_cast<int>(1024 * sum);
    }
    return table;
}();

/// From the depth and the move's place in the order alone, in 1024ths of a ply.
[[nodiscard]] inline int lmr_base_reduction(const Node& node, bool is_quiet) {
    const int lateness = logarithms[node.depth] * logarithms[node.moves_seen] / 1024;
    return is_quiet ? lmr_quiet_base + lateness * lmr_quiet_slope / 1024
                    : lmr_noisy_base + lateness * lmr_noisy_slope / 1024;
}

[[nodiscard]] inline bool allows_lmr(const Node& node) {
    return node.depth >= lmr_least_depth && node.moves_seen > (node.is_root() ? 2 : 1);
}

/// In whole plies, for a move that has just been made.
[[nodiscard]] inline int late_move_reduction(const Node& node, const Candidate& candidate,
                                             bool tt_move_is_noisy) {
    const Frame& child = node.frame.next();
    const TTEntry& tt_entry = node.tt_entry;
    const int history_weight = candidate.is_quiet ? lmr_quiet_history : lmr_noisy_history;

    int reduction = lmr_base_reduction(node, candidate.is_quiet);
    reduction += when(!node.is_pv(), lmr_non_pv);
    reduction += when(node.type == NodeType::cut, lmr_cut_node);
    reduction += when(tt_move_is_noisy && candidate.is_quiet, lmr_noisy_tt_move);
    reduction += when(child.cutoffs >= lmr_cutoff_count, lmr_many_cutoffs);
    reduction +=
        when(tt_entry.bound != Bound::none && tt_entry.value <= node.alpha, lmr_tt_fails_low);
    reduction += when(!node.best_move.is_null(), lmr_alpha_raised);
    reduction -= when(node.tt_pv, lmr_tt_pv + when(tt_entry.depth >= node.depth, lmr_tt_deep));
    reduction -= when(node.is_root(), lmr_root);
    reduction -= when(node.improving, lmr_improving);
    reduction -= when(child.in_check(), lmr_gives_check);
    reduction -= candidate.history * history_weight / 1024;
    reduction -= std::abs(node.correction) * lmr_correction;  // The evaluation is unsure.
    return reduction / one_ply;
}

/// After a reduced search beat alpha: a ply more if by far, a ply less if barely.
[[nodiscard]] inline int research_adjustment(const Node& node, Value value, int depth) {
    if (value > node.best_value + lmr_deeper_base + lmr_deeper_slope * depth) return 1;
    return value < node.best_value + lmr_shallower_margin ? -1 : 0;
}

/// Too near the leaves to test for singularity, a TT move that once failed high in spite of a
/// poor evaluation is probably the only one that does.
[[nodiscard]] inline bool is_probably_singular(const Node& node, const Candidate& candidate) {
    return candidate.move == node.tt_entry.move && node.depth <= probably_singular_depth &&
           node.type == NodeType::cut && !node.in_check() && node.tt_entry.bound == Bound::lower &&
           node.frame.static_eval + probably_singular_margin <= node.alpha;
}

/// Internal iterative reduction (IIR): without a TT move the ordering is poor, and a shallower
/// search will leave one for next time.
[[nodiscard]] inline bool allows_iir(const Node& node) {
    return node.depth >= iir_depth && node.type != NodeType::all && node.tt_entry.move.is_null();
}

/// Takes back part of the parent's reduction, or adds to it, now that the evaluation is known.
[[nodiscard]] inline int prior_reduction_adjustment(const Node& node) {
    const Frame& parent = node.frame.before(1);
    if (parent.reduction == 0 || parent.static_eval == no_value) return 0;
    const Value our_gain = node.frame.static_eval + parent.static_eval;
    if (parent.reduction >= prior_reduction_to_extend && our_gain < 0) return 1;
    return node.depth >= 2 && our_gain > prior_reduction_margin ? -1 : 0;
}

}  // namespace vancura
