// The main search: fail-soft negamax alpha-beta, as a principal variation search (PVS).
#include <algorithm>

#include "search/ordering/move_picker.hpp"
#include "search/tree/node_steps.hpp"
#include "search/tree/pruning.hpp"

namespace vancura {

Value TreeSearch::search(Frame& frame, NodeType type, Window window, int depth, Move excluded) {
    if (depth <= 0 && !frame.in_check()) return qsearch(frame, type, window);
    Node node{frame, type, window.alpha, window.beta, std::clamp(depth, 1, max_depth), excluded};

    if (!node.is_root()) {
        if (const Cutoff cutoff = enter(node)) return *cutoff;
    }
    tt_probe(node, frame.position.halfmove_clock());
    if (is_tt_cutoff(node)) return node.tt_entry.value;
    if (const Cutoff cutoff = probe_tablebases(node)) return *cutoff;

    histories_->note_move_to(frame);
    evaluate(node);
    drop_illegal_tt_move(node);
    if (node.is_root()) node.tt_entry.move = root_moves_.front().move;
    if (!node.in_check()) node.improving = is_improving(frame);
    if (!node.in_check() && !node.tests_singularity()) {
        histories_->update_after_evaluation(node);
        node.depth += prior_reduction_adjustment(node);
    }
    frame.next().killer = {};
    frame.next().next().cutoffs = 0;

    if (may_prune_node(node)) {
        if (const Cutoff cutoff = prune_node(node)) return *cutoff;
    }
    if (allows_iir(node)) --node.depth;
    return search_moves(node);
}

VANCURA_INLINE TreeSearch::Cutoff TreeSearch::prune_node(Node& node) {
    if (node.eval >= node.beta && is_threatened_with_mate(node)) return std::nullopt;
    if (allows_rfp_despite_threats(node)) return pulled_to_beta(node.eval, node.beta, rfp_trust);
    if (allows_razoring(node)) {
        const Value value = qsearch(node.frame, node.type, Window::testing(node.beta));
        if (value <= node.alpha) return value;
    }
    if (allows_nmp(node) && node.frame.ply >= nmp_min_ply_) {
        if (const Cutoff cutoff = null_move_pruning(node)) return cutoff;
    }
    return allows_probcut(node) ? probcut(node) : std::nullopt;
}

/// Null-move pruning (NMP): if passing still holds beta, some real move will too. Deep down, a
/// verification search checks that for zugzwang.
TreeSearch::Cutoff TreeSearch::null_move_pruning(Node& node) {
    const int depth = depth_after_null_move(node);
    const Window window = Window::testing(node.beta);
    make_null_move(node.frame);
    const Value value = -search(node.frame.next(), NodeType::all, window.flipped(), depth);
    if (value < node.beta) return std::nullopt;

    if (node.depth >= nmp_verify_depth && nmp_min_ply_ == 0) {
        nmp_min_ply_ = node.frame.ply + 1 + std::max(0, 3 * depth / 4);
        const Value verified = search(node.frame, NodeType::all, window, depth);
        nmp_min_ply_ = 0;
        if (verified < node.beta) return std::nullopt;
    }
    return null_move_result(value, node.beta);
}

/// ProbCut: a capture that beats beta by a margin in a shallow search will beat it in the full one.
TreeSearch::Cutoff TreeSearch::probcut(Node& node) {
    Frame& frame = node.frame;
    const Value threshold = probcut_threshold(node);
    const Window window = Window::testing(threshold).flipped();
    const int depth = std::max(0, node.depth - probcut_reduction);

    MovePicker picker =
        MovePicker::noisy_only(frame, histories_->ordering, shared_.tt, node.tt_entry.move);
    for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
        if (!see_ge(frame.position, move, threshold - frame.static_eval)) continue;
        if (shared_.blind_spots.hide(frame, move)) continue;
        make_move(frame, move);
        Value value = -qsearch(frame.next(), node.scout_type(), window);
        if (value >= threshold && depth > 0) {
            value = -search(frame.next(), node.scout_type(), window, depth);
        }
        if (stopped()) return draw_value;
        if (value >= threshold) {
            node.best_move = move;
            tt_store(node, value, Bound::lower, depth + 1);
            return is_win(value) ? value : value - (threshold - node.beta);
        }
    }
    return std::nullopt;
}

VANCURA_INLINE Value TreeSearch::search_moves(Node& node) {
    Frame& frame = node.frame;
    const MoveHistory& history = histories_->ordering;
    history.prefetch_quiets(frame);
    frame.prepare_for_quiets();
    MovePicker picker{frame, history, shared_.tt, node.tt_entry.move};
    TriedMoves tried;

    for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
        RootMove* const root_move = node.is_root() ? find_root_move(move) : nullptr;
        if (move == node.excluded || (node.is_root() && root_move == nullptr)) continue;
        if (shared_.blind_spots.hide(frame, move)) continue;
        ++node.moves_seen;
        shared_.tt.prefetch_after(frame.position, move);

        const bool is_quiet = !is_noisy(frame.position, move);
        const Candidate candidate{move, is_quiet,
                                  is_quiet ? history.quiet_score(frame, move)
                                           : history.noisy_score(frame.position, move)};
        if (may_prune_moves(node) && prune_move(node, candidate, picker)) continue;

        const Extension extension = singular_extension(node, candidate);
        if (extension.multi_cut) return *extension.multi_cut;

        if (root_move != nullptr) monitor_->on_root_move(move, node.moves_seen);
        const std::uint64_t nodes_before = nodes();
        const Value value = search_with_pvs(node, candidate, node.depth - 1 + extension.plies);
        if (stopped()) return draw_value;
        if (root_move != nullptr) note_root_result(node, *root_move, value, nodes() - nodes_before);

        const bool cuts_off = accept(node, move, value);
        if (move != node.best_move) (is_quiet ? tried.quiet : tried.noisy).push_back(move);
        if (cuts_off) {
            ++frame.cutoffs;
            break;
        }
    }

    if (node.moves_seen == 0) {
        if (node.tests_singularity()) return node.alpha;
        return node.in_check() ? mated_in(frame.ply) : draw_value;
    }
    node.best_value = std::min(node.best_value, node.ceiling);
    histories_->update_after_search(node, tried);
    if (node.is_worth_storing()) tt_store(node, node.best_value, node.bound(), node.depth);
    return node.best_value;
}

/// A check can win whatever the evaluation says, so only giving up material counts against it.
VANCURA_INLINE bool TreeSearch::prune_move(const Node& node, const Candidate& candidate,
                                           MovePicker& picker) {
    if (node.frame.gives_check(candidate.move)) {
        return allows_see_pruning(node, candidate) &&
               !node.position().after(candidate.move).is_checkmate();
    }
    if (candidate.is_quiet) {
        if (allows_lmp(node, candidate) || is_futile(node, candidate)) {
            picker.skip_quiets_but_checks();
            return true;
        }
        if (allows_history_pruning(node, candidate)) return true;
    } else if (is_futile_capture(node, candidate)) {
        return true;
    }
    return allows_see_pruning(node, candidate);
}

/// Searches the node without its TT move. If all others fall well short, that move is forced and
/// deserves more depth. If another holds beta too, the node fails high: a multi-cut.
VANCURA_INLINE TreeSearch::Extension TreeSearch::singular_extension(Node& node,
                                                                    const Candidate& candidate) {
    const TTEntry& tt_entry = node.tt_entry;
    // Nodes of a former PV are reduced less, so extending them as readily would cost too much.
    const bool worth_testing =
        candidate.move == tt_entry.move &&
        node.depth >= singular_depth + when(node.tt_pv, singular_tt_pv_depth) && !node.is_root() &&
        !node.tests_singularity() && tt_entry.depth >= node.depth - singular_tt_depth &&
        is_at_least(tt_entry.bound) && !is_decisive(tt_entry.value) &&
        node.frame.ply < 2 * root_depth_;
    if (!worth_testing) return {.plies = when(is_probably_singular(node, candidate), 1)};

    const int margin = singular_margin + when(node.tt_pv && !node.is_pv(), singular_tt_pv_margin);
    const Value threshold = as_estimate(tt_entry.value - margin * node.depth / 1024);
    const Value others =
        search(node.frame, node.type == NodeType::cut ? NodeType::cut : NodeType::all,
               Window::testing(threshold), (node.depth - 1) / 2, candidate.move);
    if (others < threshold) {
        const Value lead = threshold - others;
        if (node.is_pv() || lead <= double_extension_margin ||
            node.frame.double_extensions >= max_double_extensions) {
            return {.plies = 1};
        }
        return {.plies = candidate.is_quiet && lead > triple_extension_margin ? 3 : 2};
    }
    if (others >= node.beta && !node.is_pv() && !is_decisive(others))
        return {.multi_cut = (2 * others + node.beta) / 3};
    const bool others_will_do = tt_entry.value >= node.beta || node.type == NodeType::cut;
    return {.plies = others_will_do ? -negative_extension : 0};
}

/// PVS: only the first move of a PV node gets the full window at once; the rest must first beat
/// alpha in a null window.
VANCURA_INLINE Value TreeSearch::search_with_pvs(Node& node, const Candidate& candidate,
                                                 int depth) {
    Frame& child = node.frame.next();
    make_move(node.frame, candidate.move);
    if (depth > node.depth) ++child.double_extensions;

    if (!node.is_pv() || node.moves_seen > 1) {
        const Value value = allows_lmr(node)
                                ? search_with_lmr(node, candidate, depth)
                                : -search(child, node.scout_type(),
                                          Window::testing(node.alpha + 1).flipped(), depth);
        if (!node.is_pv() || value <= node.alpha) return value;
    }
    return -search(child, NodeType::pv, Window{node.alpha, node.beta}.flipped(), depth);
}

/// LMR: a late move is searched less deeply, and again at about `depth` only if it surprises.
VANCURA_INLINE Value TreeSearch::search_with_lmr(Node& node, const Candidate& candidate,
                                                 int& depth) {
    Frame& frame = node.frame;
    const Window scout = Window::testing(node.alpha + 1).flipped();
    const Move tt_move = node.tt_entry.move;
    const int reduction = late_move_reduction(
        node, candidate, !tt_move.is_null() && is_noisy(frame.position, tt_move));
    const int reduced = std::max(1, std::min(depth - reduction, node.is_pv() ? depth + 1 : depth));

    frame.reduction = std::max(0, depth - reduced);
    Value value = -search(frame.next(), NodeType::cut, scout, reduced);
    frame.reduction = 0;
    if (value <= node.alpha || reduced >= depth) return value;

    if (!node.is_root()) depth += research_adjustment(node, value, depth);
    if (depth > reduced) value = -search(frame.next(), node.scout_type(), scout, depth);
    if (candidate.is_quiet && (value <= node.alpha || value >= node.beta)) {
        const int bonus = value >= node.beta ? history_bonus(depth) : history_penalty(depth);
        MoveHistory::update_continuations(frame, candidate.move,
                                          bonus * history_research_share / 1024);
    }
    return value;
}

}  // namespace vancura
