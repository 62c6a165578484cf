// The search stack: what the search keeps for each ply of the line that it is on.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "engine/board/check_squares.hpp"
#include "engine/board/checks_and_pins.hpp"
#include "engine/board/position_internals.hpp"
#include "search/core/history_entry.hpp"
#include "search/core/threats.hpp"
#include "search/core/value.hpp"
#include "vancura/position.hpp"

namespace vancura {

class PrincipalVariation {
public:
    void clear() { length_ = 0; }
    void assign(Move first, const PrincipalVariation& rest) {
        moves_[0] = first;
        std::ranges::copy(rest.moves(), moves_.begin() + 1);
        length_ = rest.length_ + 1;
    }
    [[nodiscard]] std::span<const Move> moves() const { return {moves_.data(), length_}; }

private:
    std::size_t length_ = 0;
    std::array<Move, max_ply + 1> moves_{};
};

/// Frames stand in one array, with blank ones before the root so that looking back needs no test.
struct alignas(64) Frame {
    static constexpr int longest_look_back = 4;

    Position position;
    ChecksAndPins masks;
    int ply = 0;
    /// How many earlier positions could recur: none from before a capture, pawn move or null move.
    int reversible_plies = 0;
    Value static_eval = no_value;                // Corrected; `no_value` in check.
    std::array<HistoryEntry*, 6> corrections{};  // Its entries in the correction history.
    Threats threats;  // The evaluation may come upon them, and leave them here.
    CheckSquares checks;
    Move killer{};
    int cutoffs = 0;  // At this ply, since the grandparent began.
    int double_extensions = 0;

    // The move being searched from here.
    Move move{};
    Piece mover = Piece::none;
    bool move_is_quiet = false;
    int reduction = 0;
    PerArrival<HistoryEntry>* continuation = nullptr;  // Its part of the continuation history.

    PrincipalVariation pv;

    /// Sets `threats` and `checks`, which only a node that may search quiet moves needs.
    void prepare_for_quiets() {
        find_threats();
        checks = CheckSquares{board_of(position)};
    }
    void find_threats() {
        const Board& board = board_of(position);
        if (!threats.are_known()) threats.set(attack_map(board, opposite(board.side_to_move)));
    }

    [[nodiscard]] bool gives_check(Move legal) const { return checks.gives_check(position, legal); }
    [[nodiscard]] bool in_check() const { return masks.checkers.any(); }
    [[nodiscard]] const Frame& before(int plies) const { return *(this - plies); }
    [[nodiscard]] Frame& next() { return *(this + 1); }
};

}  // namespace vancura
