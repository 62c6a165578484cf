// The quiescence search (qsearch): beyond the horizon, it plays captures and promotions out until
// the evaluation can be trusted.
#include <algorithm>

#include "search/ordering/move_picker.hpp"
#include "search/tree/node_steps.hpp"
#include "search/tree/pruning.hpp"

namespace vancura {
namespace {

/// Move count, futility (or delta) and SEE pruning. A recapture is always worth a look. A capture
/// that cannot reach alpha still raises the upper bound that the node returns.
bool prune_noisy_move(Node& node, Move move) {
    const Frame& frame = node.frame;
    if (!node.in_check() && !move.is_promotion() && move.to() != frame.before(1).move.to()) {
        if (node.moves_seen > qsearch_move_limit) return true;
        const Value hope = as_estimate(frame.static_eval + qsearch_futility_margin);
        if (hope <= node.alpha) {
            if (see_ge(frame, move, 1)) return false;
            node.best_value = std::max(node.best_value, hope);
            return true;
        }
    }
    return !see_ge(frame, move, -qsearch_see_margin);
}

/// Out of check, the side to move need not capture at all.
VANCURA_INLINE std::optional<Value> stand_pat(Node& node) {
    if (node.eval >= node.beta) return pulled_to_beta(node.eval, node.beta, stand_pat_trust);
    node.best_value = node.eval;
    node.alpha = std::max(node.alpha, node.eval);
    return std::nullopt;
}

}  // namespace

Value TreeSearch::qsearch(Frame& frame, NodeType type, Window window) {
    Node node{frame, type, window.alpha, window.beta, 0};
    if (const Cutoff cutoff = enter(node)) return *cutoff;
    tt_probe(node, frame.position.halfmove_clock());
    if (is_tt_cutoff(node)) return node.tt_entry.value;

    evaluate(node);
    if (!node.in_check()) {
        if (const Cutoff cutoff = stand_pat(node)) return *cutoff;
    }
    return qsearch_moves(node);
}

VANCURA_INLINE Value TreeSearch::qsearch_moves(Node& node) {
    Frame& frame = node.frame;
    drop_illegal_tt_move(node);
    if (node.in_check()) {
        frame.prepare_for_quiets();
        frame.killer = {};
    }
    const MoveHistory& history = histories_->ordering;
    MovePicker picker =
        node.in_check() ? MovePicker{frame, history, shared_.tt, node.tt_entry.move}
                        : MovePicker::noisy_only(frame, history, shared_.tt, node.tt_entry.move);

    for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
        if (shared_.blind_spots.hide(frame, move)) continue;
        ++node.moves_seen;
        if (!is_loss(node.best_value) && prune_noisy_move(node, move)) continue;

        make_move(frame, move);
        const Value value =
            -qsearch(frame.next(), node.type, Window{node.alpha, node.beta}.flipped());
        if (stopped()) return draw_value;
        if (accept(node, move, value)) break;
        if (!is_loss(node.best_value)) picker.skip_quiets();  // One way out of check is enough.
    }

    if (node.in_check() && node.moves_seen == 0) return mated_in(frame.ply);
    if (node.best_value > node.beta)
        node.best_value = pulled_to_beta(node.best_value, node.beta, qsearch_trust);
    tt_store(node, node.best_value, node.best_value >= node.beta ? Bound::lower : Bound::upper, 0);
    return node.best_value;
}

}  // namespace vancura
