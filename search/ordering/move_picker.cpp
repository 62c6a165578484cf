#include "search/ordering/move_picker.hpp"

#include "engine/board/move_sinks.hpp"
#include "engine/board/position_internals.hpp"
#include "search/ordering/quiet_scorer.hpp"
#include "search/ordering/see.hpp"

namespace vancura {
namespace {

bool is_underpromotion(Move move) {
    return move.is_promotion() && move.promoted_to() != PieceType::queen;
}

Bitboard enemies_in(const Frame& frame) {
    return frame.position.pieces(opposite(frame.position.side_to_move()));
}

}  // namespace

MovePicker::MovePicker(const Frame& frame, const MoveHistory& history, const TranspositionTable& tt,
                       Move tt_move, NoisyOnly /*tag*/)
    : frame_{frame},
      history_{history},
      tt_{tt},
      tt_move_{!tt_move.is_null() && is_noisy(frame.position, tt_move) ? tt_move : Move{}},
      wanted_quiets_{Quiets::none},
      defers_bad_noisy_{false} {}

Move MovePicker::next() {
    switch (stage_) {
        case Stage::tt_move:
            stage_ = Stage::generate_noisy;
            if (!tt_move_.is_null()) return tt_move_;
            [[fallthrough]];
        case Stage::generate_noisy:
            generate_noisy();
            stage_ = Stage::good_noisy;
            [[fallthrough]];
        case Stage::good_noisy:
            while (!queue_.empty()) {
                const Move move = queue_.pop_best();
                if (!defers_bad_noisy_ || is_good(move)) return move;
                bad_noisy_.push_back(move);
            }
            [[fallthrough]];
        case Stage::generate_quiets:
            if (wanted_quiets_ != Quiets::none) generate_quiets();
            stage_ = Stage::quiets;
            [[fallthrough]];
        case Stage::quiets:
            if (wanted_quiets_ != Quiets::none && !queue_.empty()) return queue_.pop_best();
            stage_ = Stage::bad_noisy;
            [[fallthrough]];
        case Stage::bad_noisy:
            if (bad_noisy_taken_ < bad_noisy_.all().size())
                return bad_noisy_.all()[bad_noisy_taken_++];
    }
    return {};
}

void MovePicker::skip_quiets_but_checks() {
    wanted_quiets_ = Quiets::checks;
    if (stage_ != Stage::quiets) return;
    if (has_quiet_checks_) {
        queue_.keep_if([&](Move move) { return frame_.gives_check(move); });
    } else {
        skip_quiets();
    }
}

/// By the most valuable victim (MVV), with capture history in place of the least valuable attacker.
VANCURA_NOINLINE void MovePicker::score_noisy(Move move) {
    if (move == tt_move_) return;
    const Position& position = frame_.position;
    tt_.prefetch_after(position, move);
    const int gain = is_underpromotion(move) ? -see_queen : material_gain(position, move);
    queue_.push(move, order_victim_weight * gain + history_.noisy_score(position, move));
}

void MovePicker::generate_noisy() {
    for_each_move(board_of(frame_.position), frame_.masks, Scope::noisy(enemies_in(frame_)),
                  [&](Move move, PieceType /*type*/) VANCURA_INLINE_LAMBDA { score_noisy(move); });
    queue_.close();
}

void MovePicker::generate_quiets() {
    const Board& board = board_of(frame_.position);
    const bool checks_only = wanted_quiets_ == Quiets::checks;
    Scope scope = Scope::quiet(enemies_in(frame_));
    if (checks_only) scope.targets &= frame_.checks.targets(board);
    QuietScorer scorer{frame_, history_, tt_move_, checks_only, queue_};
    generate_moves(board, frame_.masks, scope, scorer);
    queue_.close();
    has_quiet_checks_ = scorer.saw_check();
}

/// A capture that has often worked may lose a little material and still count as good.
bool MovePicker::is_good(Move noisy) const {
    const Position& position = frame_.position;
    const Value allowance =
        order_see_margin + history_.noisy_score(position, noisy) / order_see_divisor;
    return !is_underpromotion(noisy) && see_ge(frame_, noisy, -allowance);
}

}  // namespace vancura
