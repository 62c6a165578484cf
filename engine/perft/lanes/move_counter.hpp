// Counts the legal moves of one position in each lane, by the rules of move_generator.hpp but for
// en passant. No branch depends on a single position.
#pragma once

#include <array>

#include "engine/perft/lanes/slides.hpp"

namespace vancura::lanes {

/// `ours` is the side to move. A king is a piece that is of no other kind.
struct Boards {
    Lanes ours;
    Lanes theirs;
    Lanes pawns;
    Lanes knights;
    Lanes diagonal_sliders;
    Lanes straight_sliders;
    Lanes castling_rooks;
};

template <Color Us>
class MoveCounter {
public:
    VANCURA_INLINE explicit MoveCounter(const Boards& boards)
        : boards_{boards},
          empty_{~(boards.ours | boards.theirs)},
          kings_{~(empty_ | boards.pawns | boards.knights | boards.diagonal_sliders |
                   boards.straight_sliders)},
          king_{kings_ & boards.ours} {}

    VANCURA_INLINE Lanes count() {
        meet_steppers();
        const Lanes diagonal_enemies = boards_.diagonal_sliders & boards_.theirs;
        const Lanes straight_enemies = boards_.straight_sliders & boards_.theirs;
        Lanes pinned_on_file{};
        Lanes pinned_on_rank{};
        Lanes pinned_to_west{};  // On the diagonal along which our pawns capture westwards.
        Lanes pinned_to_east{};
        if (any(straight_enemies)) {
            pinned_on_file = meet_sliders<Step::north>(straight_enemies);
            pinned_on_rank = meet_sliders<Step::east>(straight_enemies);
        }
        if (any(diagonal_enemies)) {
            pinned_to_west = meet_sliders<steps.west_capture>(diagonal_enemies);
            pinned_to_east = meet_sliders<steps.east_capture>(diagonal_enemies);
        }

        // Anywhere without a check, on its line with one, and nowhere with two.
        targets_ = (if_empty(checkers_) | checkers_ | check_lines_) &
                   if_empty(checkers_ & (checkers_ - 1)) & ~boards_.ours;
        // A pinned piece may move along the line of its pin.
        const Lanes free =
            boards_.ours & ~(pinned_on_file | pinned_on_rank | pinned_to_west | pinned_to_east);

        add(king_steps(king_) & ~(boards_.ours | attacked_));
        count_knight_moves(boards_.knights & free);
        count_pawn_moves(free | pinned_on_file, free | pinned_to_west, free | pinned_to_east);
        if (any(boards_.straight_sliders & boards_.ours)) {
            count_slides<Step::north>(boards_.straight_sliders & (free | pinned_on_file));
            count_slides<Step::east>(boards_.straight_sliders & (free | pinned_on_rank));
        }
        if (any(boards_.diagonal_sliders & boards_.ours)) {
            count_slides<steps.west_capture>(boards_.diagonal_sliders & (free | pinned_to_west));
            count_slides<steps.east_capture>(boards_.diagonal_sliders & (free | pinned_to_east));
        }
        if (const Lanes rooks = boards_.castling_rooks & free; any(rooks)) {
            count_castling<Square::g1, Square::f1>(rooks & -king_);
            count_castling<Square::c1, Square::d1>(rooks & (king_ - 1));
        }
        return sum_of_bytes(moves_);
    }

private:
    static constexpr PawnSteps steps = pawn_steps(Us);

    VANCURA_INLINE void add(Lanes targets) { moves_ += count_by_rank(targets); }

    VANCURA_INLINE void meet_steppers() {
        const Lanes pawns = boards_.pawns & boards_.theirs;
        const Lanes knights = boards_.knights & boards_.theirs;
        attacked_ = pawn_attacks<opposite(Us)>(pawns) | king_steps(kings_ & boards_.theirs);
        checkers_ = pawn_attacks<Us>(king_) & pawns;
        if (!any(knights)) return;
        const Lanes leaps = knight_leaps(knights);
        attacked_ |= leaps;
        if (any(leaps & king_)) checkers_ |= knight_leaps(king_) & knights;
    }

    /// Returns our pieces that are pinned along this line.
    template <Step Along>
    VANCURA_INLINE Lanes meet_sliders(Lanes sliders) {
        const Lanes met = meet_from<Along>(sliders) | meet_from<reversed(Along)>(sliders);
        check_lines_ |= met & empty_;
        return met & boards_.ours;
    }

    /// Their rays and the king's gaze against them overlap on a line of check or a pinned piece.
    template <Step By>
    VANCURA_INLINE Lanes meet_from(Lanes sliders) {
        const Lanes rays = slide<By>(sliders, empty_);
        const Lanes gaze = slide<reversed(By)>(king_, empty_);
        attacked_ |= rays | moved<By>(rays & king_);  // The king casts no shadow.
        checkers_ |= gaze & sliders;
        return rays & gaze;
    }

    /// No two sliders reach one square from the same direction, so each target is one move.
    template <Step Along>
    VANCURA_INLINE void count_slides(Lanes sliders) {
        add(slide<Along>(sliders, empty_) & targets_);
        add(slide<reversed(Along)>(sliders, empty_) & targets_);
    }

    VANCURA_INLINE void count_knight_moves(Lanes knights) {
        while (any(knights)) {
            const Lanes others = knights & (knights - 1);
            add(knight_leaps(knights ^ others) & targets_);
            knights = others;
        }
    }

    VANCURA_INLINE void count_pawn_moves(Lanes may_push, Lanes may_go_west, Lanes may_go_east) {
        constexpr std::uint64_t third_rank = rank_squares(relative_rank(Us, 2)).bits();
        constexpr std::uint64_t last_rank = rank_squares(relative_rank(Us, 7)).bits();
        const Lanes victims = boards_.theirs & targets_;
        const Lanes ahead = moved<steps.push>(boards_.pawns & may_push) & empty_;
        const Lanes pushes = (ahead | (moved<steps.push>(ahead & third_rank) & empty_)) & targets_;
        const Lanes west = stepped<steps.west_capture>(boards_.pawns & may_go_west) & victims;
        const Lanes east = stepped<steps.east_capture>(boards_.pawns & may_go_east) & victims;
        // Pushes and captures never share a target.
        const Bytes moves = count_by_rank(pushes | west) + count_by_rank(east);
        const Lanes promotions = Lanes(moves) & last_rank;
        moves_ += moves + Bytes(promotions + (promotions << 1));
    }

    /// From one square to another on a rank, with both.
    static VANCURA_INLINE Lanes span(Lanes square, Square end) {
        const std::uint64_t other = Bitboard{relative_square(Us, end)}.bits();
        return ((square - 1) ^ (other - 1)) | square | other;
    }

    template <Square KingTarget, Square RookTarget>
    VANCURA_INLINE void count_castling(Lanes rook) {
        const Lanes king_walk = span(king_, KingTarget);
        const Lanes blockers = (king_walk | span(rook, RookTarget)) & ~(empty_ | king_ | rook);
        moves_ += Bytes(if_empty(blockers | (king_walk & attacked_) | if_empty(rook)) & 1);
    }

    const Boards& boards_;
    Lanes empty_;
    Lanes kings_;
    Lanes king_;
    Lanes attacked_{};
    Lanes checkers_{};
    Lanes check_lines_{};
    Lanes targets_{};  // Where any piece but the king may land.
    Bytes moves_{};    // By the rank of their target; no position has 256.
};

}  // namespace vancura::lanes
