// When a node or a move need not be searched in full. Each idea is a question about the node.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "engine/board/position_moves.hpp"
#include "search/core/parameters.hpp"
#include "search/ordering/see.hpp"
#include "search/tree/node.hpp"
#include "search/tree/reductions.hpp"

namespace vancura {

/// With pawns alone, zugzwang is too common to assume that having the move is worth something.
[[nodiscard]] inline bool has_pieces_to_spare(const Position& position) {
    return (position.pieces(position.side_to_move()) - position.pieces(PieceType::pawn))
        .has_several();
}

/// With few moves, each of them may spoil something.
[[nodiscard]] inline bool risks_zugzwang(const Position& position) {
    return !has_pieces_to_spare(position) || count_moves(position) <= nmp_zugzwang_moves;
}

/// A TT cutoff. Not on the principal variation, which needs its moves; and not near the fifty-move
/// rule, where the TT value may have been found with more time in hand. A surprise that is cheap to
/// check is searched again.
[[nodiscard]] inline bool is_tt_cutoff(const Node& node) {
    const bool is_expected = (node.type == NodeType::cut) == (node.tt_entry.value >= node.beta);
    return !node.is_pv() && !node.tests_singularity() && node.tt_entry.depth >= node.depth &&
           settles(node.tt_entry.value, node.tt_entry.bound, node.beta) &&
           node.position().halfmove_clock() < tt_cutoff_halfmoves &&
           (is_expected || node.depth <= 0 || node.depth >= tt_any_cutoff_depth);
}

// Whole nodes

[[nodiscard]] inline bool may_prune_node(const Node& node) {
    return !node.is_pv() && !node.in_check() && !node.tests_singularity() &&
           !is_decisive(node.beta);
}

/// Neither the evaluation nor the qsearch after a pass would notice this.
[[nodiscard]] inline bool is_threatened_with_mate(const Node& node) {
    if (node.depth < mate_threat_depth) return false;
    Position passed = node.position();
    passed.pass();
    return has_mate_in_one(passed);
}

/// An evaluation that needed a large correction is less sure.
[[nodiscard]] inline Value doubt(const Node& node) {
    return std::abs(node.correction) * futility_correction_weight / 1024;
}

/// Whether a piece of the side to move is attacked by a cheaper one.
[[nodiscard]] inline bool is_piece_threatened(Frame& frame) {
    frame.find_threats();
    const Board& board = board_of(frame.position);
    const auto& by_cheaper = frame.threats.by_cheaper;
    return board.colors[board.side_to_move].intersects(
        (by_cheaper[PieceType::knight] - board.pawns) |
        (by_cheaper[PieceType::rook] & board.straight_sliders) |
        (by_cheaper[PieceType::queen] & board.pieces(PieceType::queen)));
}

/// Whether the opponent's last move lowered their evaluation.
[[nodiscard]] inline bool has_opponent_worsened(const Frame& frame) {
    const Value theirs = frame.before(1).static_eval;
    return theirs != no_value && frame.static_eval > -theirs;
}

/// Reverse futility pruning (RFP), or static null-move pruning: near the leaves, a lead this far
/// above beta rarely disappears.
[[nodiscard]] inline bool allows_rfp(const Node& node, Value extra_margin = 0) {
    const Value margin = rfp_margin * node.depth + doubt(node) + extra_margin -
                         when(node.improving, rfp_improving) -
                         when(has_opponent_worsened(node.frame), rfp_worsening);
    return !node.tt_pv && node.depth <= rfp_depth &&
           node.eval - std::max(margin, rfp_least_margin) >= node.beta;
}

/// Threats take time to find, so they are asked for only where they decide.
[[nodiscard]] inline bool allows_rfp_despite_threats(const Node& node) {
    return allows_rfp(node) &&
           (allows_rfp(node, rfp_threatened) || !is_piece_threatened(node.frame));
}

/// So far below alpha that only a capture could help. Captures alone will not find a quiet TT
/// move, nor the mate that it takes to beat a winning alpha.
[[nodiscard]] inline bool allows_razoring(const Node& node) {
    return node.depth <= razoring_depth && node.alpha < razoring_alpha_limit &&
           node.eval + razoring_margin * node.depth <= node.alpha &&
           (node.tt_entry.move.is_null() || is_noisy(node.position(), node.tt_entry.move));
}

/// Whether to try null-move pruning (NMP), which `TreeSearch::null_move_pruning` carries out.
[[nodiscard]] inline bool allows_nmp(const Node& node) {
    const Value margin = nmp_margin - nmp_margin_slope * node.depth;
    return node.depth >= nmp_depth && node.eval >= node.beta &&
           node.frame.static_eval >= node.beta + margin && !node.frame.before(1).move.is_null() &&
           node.type == NodeType::cut && !risks_zugzwang(node.position());
}

[[nodiscard]] inline int depth_after_null_move(const Node& node) {
    const int lead = std::min((node.eval - node.beta) / nmp_lead_per_ply, nmp_lead_plies);
    return node.depth - lead - (nmp_reduction + nmp_reduction_slope * node.depth) / one_ply;
}

/// A win that needs a pass is no proof.
[[nodiscard]] inline Value null_move_result(Value value, Value beta) {
    return is_win(value) ? beta : value;
}

[[nodiscard]] inline Value probcut_threshold(const Node& node) {
    return as_estimate(node.beta + probcut_margin - when(node.improving, probcut_improving));
}

/// Unless the TT says that a search of that depth has already fallen short.
[[nodiscard]] inline bool allows_probcut(const Node& node) {
    const bool fell_short = node.tt_entry.bound != Bound::none &&
                            node.tt_entry.depth > node.depth - probcut_reduction &&
                            node.tt_entry.value < probcut_threshold(node);
    return node.depth >= probcut_depth && !fell_short;
}

// Single moves

/// Until one move avoids mate, skipping another could turn a defence into a false mate score.
[[nodiscard]] inline bool may_prune_moves(const Node& node) {
    return !node.is_root() && !is_loss(node.best_value) && has_pieces_to_spare(node.position());
}

/// About the depth that LMR would leave the move.
[[nodiscard]] inline int lmr_depth(const Node& node, const Candidate& candidate) {
    return std::max(0, node.depth - lmr_base_reduction(node, true) / one_ply +
                           candidate.history / lmr_depth_history_divisor);
}

/// Late move pruning (LMP): so many moves have failed that the remaining quiet ones will too.
[[nodiscard]] inline bool allows_lmp(const Node& node, const Candidate& quiet) {
    const int square = node.depth * node.depth;
    const int enough = node.improving ? lmp_improving_base + lmp_improving_slope * square
                                      : lmp_base + lmp_slope * square;
    return 1024 * node.moves_seen > enough + quiet.history * lmp_history / 1024;
}

/// Futility pruning: a quiet move will not lift an evaluation this far below alpha.
[[nodiscard]] inline bool is_futile(const Node& node, const Candidate& quiet) {
    const int depth = lmr_depth(node, quiet);
    const Value hope = futility_base + futility_margin * depth +
                       quiet.history / futility_history_divisor + doubt(node);
    return !node.in_check() && depth <= futility_depth && !is_win(node.alpha) &&
           node.frame.static_eval + hope <= node.alpha;
}

/// Nor will a capture that loses material.
[[nodiscard]] inline bool is_futile_capture(const Node& node, const Candidate& noisy) {
    return !node.in_check() && node.depth <= noisy_futility_depth && !is_win(node.alpha) &&
           node.frame.static_eval + noisy_futility_margin * node.depth <= node.alpha &&
           !see_ge(node.frame, noisy.move, 0);
}

[[nodiscard]] inline bool allows_history_pruning(const Node& node, const Candidate& quiet) {
    return node.depth <= history_pruning_depth &&
           quiet.history < -history_pruning_margin * node.depth;
}

/// SEE pruning: the move gives away more material than a search of this depth could win back.
[[nodiscard]] inline bool allows_see_pruning(const Node& node, const Candidate& candidate) {
    const int depth = lmr_depth(node, candidate);
    const Value allowance = candidate.is_quiet ? see_quiet_margin * depth * depth
                                               : see_noisy_margin * node.depth +
                                                     candidate.history / see_noisy_history_divisor;
    return !see_ge(node.frame, candidate.move, -allowance);
}

}  // namespace vancura
