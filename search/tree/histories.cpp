#include "search/tree/histories.hpp"

#include <algorithm>

#include "search/ordering/see.hpp"

namespace vancura {

/// A quiet move that raised its player's evaluation is a little more likely to be good.
void Histories::update_after_evaluation(const Node& node) {
    const Frame& parent = node.frame.before(1);
    if (!parent.move_is_quiet || parent.static_eval == no_value) return;
    const Value their_gain = -node.frame.static_eval - parent.static_eval;
    ordering.update_butterfly(
        parent, parent.move,
        std::clamp(history_eval_weight * their_gain, -history_eval_cap, history_eval_cap) +
            history_eval_offset);
}

void Histories::update_after_search(const Node& node, const TriedMoves& tried) {
    const Frame& frame = node.frame;
    const Frame& parent = frame.before(1);
    if (node.best_value >= node.beta && !node.best_move.is_null()) {
        reward_best_move(node, tried);
    } else if (node.best_move.is_null() && parent.move_is_quiet && node.type != NodeType::all) {
        // We expected an answer to their move and found none.
        ordering.update_quiet(parent, parent.move,
                              history_bonus(node.depth) * history_unrefuted_share / 1024);
    }

    // A capture's gain is no error of the evaluation, and a bound speaks in one direction only.
    const bool won_by_capture = !node.best_move.is_null() &&
                                is_noisy(frame.position, node.best_move) &&
                                see_ge(frame.position, node.best_move, 0);
    if (!node.in_check() && !node.tests_singularity() && !won_by_capture &&
        settles(node.best_value, node.bound(), frame.static_eval)) {
        CorrectionHistory::update(frame, node.depth, node.best_value - frame.static_eval);
    }
}

void Histories::reward_best_move(const Node& node, const TriedMoves& tried) {
    Frame& frame = node.frame;
    // A cutoff that the evaluation did not foresee says more about the move.
    const bool is_surprise = !node.in_check() && frame.static_eval <= node.alpha;
    const int bonus =
        history_bonus(node.depth) * (1024 + when(is_surprise, history_surprise_share)) / 1024;
    const int penalty = history_penalty(node.depth);
    if (is_noisy(frame.position, node.best_move)) {
        ordering.update_noisy(frame.position, node.best_move, bonus);
    } else {
        frame.killer = node.best_move;
        ordering.update_quiet(frame, node.best_move, bonus);
        // A late move was expected to fail, so its failure teaches less.
        int fade = 1024;
        for (const Move move : tried.quiet.all()) {
            ordering.update_quiet(frame, move, penalty * 1024 / fade);
            fade += history_penalty_fade;
        }
    }
    for (const Move move : tried.noisy.all()) ordering.update_noisy(frame.position, move, penalty);
}

}  // namespace vancura
