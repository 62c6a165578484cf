// The history heuristic: what earlier cutoffs say about a move.
#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "search/core/frame.hpp"
#include "search/core/history_entry.hpp"
#include "search/core/parameters.hpp"
#include "support/compiler.hpp"

namespace vancura {

[[nodiscard]] inline int history_bonus(int depth) {
    return std::min(history_bonus_slope * depth - history_bonus_offset, history_bonus_cap);
}

[[nodiscard]] inline int history_penalty(int depth) {
    return -std::min(history_penalty_slope * depth - history_penalty_offset, history_penalty_cap);
}

/// Butterfly history: quiet moves by their two squares. Fleeing a threat and walking into one are
/// kept apart from the same move in peace.
using ButterflyHistory = std::array<HistoryEntry, 128 * 128>;

[[nodiscard]] VANCURA_INLINE std::size_t butterfly_index(Bitboard threatened, Square from,
                                                         Square to) {
    const auto endpoint = [&](Square square) {
        return 2 * static_cast<std::size_t>(square) +
               static_cast<std::size_t>(threatened.contains(square));
    };
    return endpoint(from) * 128 + endpoint(to);
}

/// The parts of the continuation history for the moves 1, 2 and 4 plies before a node.
class Continuations {
public:
    explicit Continuations(const Frame& frame)
        : tables_{frame.before(1).continuation, frame.before(2).continuation,
                  frame.before(4).continuation} {}

    /// In 64ths.
    [[nodiscard]] VANCURA_INLINE int score(Piece piece, Square to) const {
        const auto in = [&](int table) { return (*tables_[table])[piece][to].value(); };
        return order_one_ply_weight * in(0) + order_two_plies_weight * in(1) +
               order_four_plies_weight * in(2);
    }

private:
    std::array<const PerArrival<HistoryEntry>*, 3> tables_;
};

/// The parts of the histories that score one node's quiet moves.
struct QuietHistory {
    const ButterflyHistory& butterfly;
    Bitboard threatened;
    Continuations continuations;
    const PerArrival<HistoryEntry>& by_pawns;

    [[nodiscard]] VANCURA_INLINE int score(Piece piece, Square from, Square to) const {
        const int in_64ths =
            order_butterfly_weight * butterfly[butterfly_index(threatened, from, to)].value() +
            order_pawn_history_weight * by_pawns[piece][to].value() +
            continuations.score(piece, to);
        return in_64ths >> 6;  // A signed division takes three more instructions for each move.
    }
};

class alignas(64) MoveHistory {
public:
    /// Continuation history: how moves have fared after `piece` went to `to`. `Piece::none` stands
    /// for no move.
    [[nodiscard]] PerArrival<HistoryEntry>& continuation(Piece piece, Square to) {
        return continuation_history_[piece][to];
    }

    void clear(const PerArrival<bool>& followed) {
        std::construct_at(&butterfly_history_);
        std::construct_at(&capture_history_);
        clear_used(continuation_history_, followed);
        std::construct_at(&pawn_history_);
    }

    /// The rows that are seldom in the cache. Each fills two of its lines.
    VANCURA_INLINE void prefetch_quiets(const Frame& frame) const {
        const auto prefetch_rows = [&](const PerArrival<HistoryEntry>& rows) VANCURA_INLINE_LAMBDA {
            for (const PieceType type : all_piece_types) {
                const auto& row = rows[make_piece(frame.position.side_to_move(), type)];
                prefetch(&row[Square::a1]);
                prefetch(&row[Square::a5]);
            }
        };
        prefetch_rows(pawn_history_[pawn_slot(frame)]);
        for (const int plies_ago : {1, 2, 4}) prefetch_rows(*frame.before(plies_ago).continuation);
    }

    [[nodiscard]] VANCURA_INLINE QuietHistory quiets(const Frame& frame) const {
        return {butterfly_history_[frame.position.side_to_move()], frame.threats.all,
                Continuations{frame}, pawn_history_[pawn_slot(frame)]};
    }

    [[nodiscard]] int quiet_score(const Frame& frame, Move move) const {
        return quiets(frame).score(frame.position.piece_at(move.from()), move.from(), move.to());
    }

    /// The one history that does not depend on the kinds of piece.
    [[nodiscard]] int butterfly_score(const Frame& frame, Move move) const {
        const ButterflyHistory& history = butterfly_history_[frame.position.side_to_move()];
        return history[butterfly_index(frame.threats.all, move.from(), move.to())].value();
    }

    [[nodiscard]] int noisy_score(const Position& position, Move move) const {
        const PieceType victim = type_of(position.captured_by(move));
        return capture_history_[position.piece_at(move.from())][move.to()][victim].value();
    }

    void update_quiet(const Frame& frame, Move move, int bonus) {
        update_butterfly(frame, move, bonus * history_butterfly_share / 1024);
        update_continuations(frame, move, bonus);
        pawn_history_[pawn_slot(frame)][frame.position.piece_at(move.from())][move.to()].update(
            bonus);
    }

    void update_butterfly(const Frame& frame, Move move, int bonus) {
        butterfly_history_[frame.position.side_to_move()]
                          [butterfly_index(frame.threats.all, move.from(), move.to())]
                              .update(bonus);
    }

    static void update_continuations(const Frame& frame, Move move, int bonus) {
        const Piece piece = frame.position.piece_at(move.from());
        const int sum = Continuations{frame}.score(piece, move.to()) / 64 * 2 / 3;
        for (const int plies_ago : {1, 2, 4}) {
            const Frame& earlier = frame.before(plies_ago);
            if (!earlier.move.is_null())
                (*earlier.continuation)[piece][move.to()].update(bonus, sum);
        }
    }

    void update_noisy(const Position& position, Move move, int bonus) {
        const PieceType victim = type_of(position.captured_by(move));
        capture_history_[position.piece_at(move.from())][move.to()][victim].update(bonus);
    }

private:
    [[nodiscard]] static std::size_t pawn_slot(const Frame& frame) {
        return PositionInternals::pawn_key(frame.position) % pawn_slots;
    }

    static constexpr std::size_t pawn_slots = 256;

    PerColor<ButterflyHistory> butterfly_history_;
    /// Capture history: noisy moves by their piece, target and victim.
    PerArrival<PerPieceType<HistoryEntry>> capture_history_;
    /// Quiet moves by an earlier move; after the last one, this is the countermove history.
    PerArrival<PerArrival<HistoryEntry>> continuation_history_;
    /// Pawn history: quiet moves by the pawn structure.
    std::array<PerArrival<HistoryEntry>, pawn_slots> pawn_history_;
};

}  // namespace vancura
