// Alpha-beta for variants. The search for chess owes its speed to the six usual pieces, so this is
// a plain one beside it, which shares its TT, its conditions for pruning and its root.
#include <algorithm>

#include "engine/board/rule_tables.hpp"
#include "engine/board/variant_endings.hpp"
#include "search/ordering/variant_moves.hpp"
#include "search/tree/node_steps.hpp"
#include "search/tree/pruning.hpp"

namespace vancura {
namespace {

/// A side that finds itself the winner on its own turn has, as scores count, one move to go.
Value value_of_win(const Frame& frame, std::optional<Color> winner) {
    if (!winner) return draw_value;
    return winner == frame.position.side_to_move() ? mate_in(frame.ply + 1) : mated_in(frame.ply);
}

/// A king's move may be on its way to a goal, whatever the evaluation says.
bool can_be_skipped(const Node& node, const Candidate& candidate) {
    const Position& position = node.position();
    const Color us = position.side_to_move();
    if (!may_prune_moves(node) || node.in_check() || node.frame.next().in_check()) return false;
    if (candidate.move.from() == position.king_square(us) && tables_of(position).goal(us).any())
        return false;
    if (candidate.is_quiet && (allows_lmp(node, candidate) || is_futile(node, candidate)))
        return true;
    return variant_see(position, candidate.move) < -see_noisy_margin * node.depth;
}

}  // namespace

Value TreeSearch::search_variant(Frame& frame, NodeType type, Window window, int depth) {
    Node node{frame, type, window.alpha, window.beta,
              std::clamp(depth, frame.in_check() ? 1 : 0, max_depth)};
    if (!node.is_root()) {
        if (const auto win = variant_win(frame.position)) return value_of_win(frame, win->winner);
        if (const Cutoff cutoff = enter(node)) return *cutoff;
    }
    // The TT discounts a mate by the plies that are left of fifty moves.
    const int plies_left = halfmove_limit(frame.position) - frame.position.halfmove_clock();
    tt_probe(node, 100 - std::min(plies_left, max_ply));
    if (is_tt_cutoff(node)) return node.tt_entry.value;

    frame.static_eval = no_value;
    if (!node.in_check()) {
        node.raw_eval = node.tt_entry.raw_eval;
        if (node.raw_eval == no_value) node.raw_eval = evaluator_->evaluate(frame.position);
        node.eval = frame.static_eval = node.raw_eval;
        node.improving = is_improving(frame);
    }
    if (node.is_root()) node.tt_entry.move = root_moves_.front().move;
    frame.next().killer = {};
    frame.next().next().cutoffs = 0;

    if (const Cutoff cutoff = prune_variant_node(node)) return *cutoff;
    if (allows_iir(node)) --node.depth;
    return search_variant_moves(node);
}

/// Standing pat, RFP and NMP.
TreeSearch::Cutoff TreeSearch::prune_variant_node(Node& node) {
    if (node.depth == 0) {
        node.best_value = node.eval;
        node.alpha = std::max(node.alpha, node.eval);
        return node.eval >= node.beta ? Cutoff{node.eval} : std::nullopt;
    }
    if (!may_prune_node(node)) return std::nullopt;
    if (allows_rfp(node)) return pulled_to_beta(node.eval, node.beta, rfp_trust);
    if (!allows_nmp(node)) return std::nullopt;

    prepare_variant_child(node.frame, {});
    count_child(node.frame);
    const Value value =
        -search_variant(node.frame.next(), NodeType::all, Window::testing(node.beta).flipped(),
                        depth_after_null_move(node));
    return value >= node.beta ? Cutoff{null_move_result(value, node.beta)} : std::nullopt;
}

Value TreeSearch::search_variant_moves(Node& node) {
    Frame& frame = node.frame;
    const MoveList moves = frame.position.legal_moves();
    if (moves.empty()) return value_of_win(frame, frame.position.winner());
    MoveHistory& history = histories_->ordering;
    VariantMovePicker picker{frame, history, moves, node.tt_entry.move, node.depth == 0};
    MoveList failed_quiets;

    for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
        RootMove* const root_move = node.is_root() ? find_root_move(move) : nullptr;
        if ((node.is_root() && root_move == nullptr) || shared_.blind_spots.hide(frame, move))
            continue;
        ++node.moves_seen;
        const bool is_quiet = !is_noisy(frame.position, move);
        const Candidate candidate{move, is_quiet,
                                  is_quiet ? history.butterfly_score(frame, move) : 0};
        prepare_variant_child(frame, move);
        if (node.depth > 0 && can_be_skipped(node, candidate)) continue;

        if (root_move != nullptr) monitor_->on_root_move(move, node.moves_seen);
        const std::uint64_t nodes_before = nodes();
        count_child(frame);
        const Value value = search_variant_child(node, candidate);
        if (stopped()) return draw_value;
        if (root_move != nullptr) note_root_result(node, *root_move, value, nodes() - nodes_before);

        if (accept(node, move, value)) break;
        if (is_quiet) failed_quiets.push_back(move);
    }
    if (node.best_value == -infinite_value) return draw_value;  // Every move was overlooked.

    if (node.best_value >= node.beta) {
        ++frame.cutoffs;
        if (!is_noisy(frame.position, node.best_move)) {
            frame.killer = node.best_move;
            history.update_butterfly(frame, node.best_move, history_bonus(node.depth));
            for (const Move move : failed_quiets)
                history.update_butterfly(frame, move, history_penalty(node.depth));
        }
    }
    if (node.is_worth_storing()) tt_store(node, node.best_value, node.bound(), node.depth);
    return node.best_value;
}

/// PVS with LMR.
Value TreeSearch::search_variant_child(const Node& node, const Candidate& candidate) {
    Frame& child = node.frame.next();
    const int depth = node.depth - 1;
    if (!node.is_pv() || node.moves_seen > 1) {
        const Window scout = Window::testing(node.alpha + 1).flipped();
        const int reduced = allows_lmr(node)
                                ? std::max(1, depth - late_move_reduction(node, candidate, false))
                                : depth;
        if (reduced < depth) {
            const Value value = -search_variant(child, NodeType::cut, scout, reduced);
            if (value <= node.alpha) return value;
        }
        const Value value = -search_variant(child, node.scout_type(), scout, depth);
        if (!node.is_pv() || value <= node.alpha) return value;
    }
    return -search_variant(child, NodeType::pv, Window{node.alpha, node.beta}.flipped(), depth);
}

/// Makes the move, or passes, but does not yet count a node.
void TreeSearch::prepare_variant_child(Frame& frame, Move move) {
    Frame& child = frame.next();
    child.position = frame.position;
    if (move.is_null()) {
        child.position.pass();
        child.reversible_plies = 0;
    } else {
        child.position.play(move);
        child.reversible_plies =
            std::min(frame.reversible_plies + 1, child.position.halfmove_clock());
    }
    child.masks.checkers = child.position.checkers();
    frame.move = move;
}

}  // namespace vancura
