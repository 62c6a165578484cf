// Time management: how long to think.
#pragma once

#include <chrono>
#include <optional>

#include "search/core/value.hpp"
#include "search/tree/root_moves.hpp"
#include "vancura/search.hpp"

namespace vancura {

/// Kept on the clock, since a busy or virtual machine may stop us for a tenth of a second.
inline constexpr std::chrono::microseconds stall_reserve = std::chrono::milliseconds{110};

struct TimeLimits {
    /// No iteration begins after this, as scaled by `soft_limit_factor`.
    std::optional<std::chrono::microseconds> soft;
    /// The search stops here, wherever it is.
    std::optional<std::chrono::microseconds> hard;
};

[[nodiscard]] TimeLimits allocate_time(const SearchLimits& limits, int move_number = 1);

/// How settled the search looks after an iteration.
struct Confidence {
    int stable_iterations = 0;     // In a row with the same best move.
    int best_move_node_share = 0;  // In 1024ths.
    Value value_drop = 0;          // Below the recent iterations' average.
    Value setback = 0;             // Below the value of our last move.
};

/// In 1024ths: more when the best move is in doubt, less when it is obvious.
[[nodiscard]] int soft_limit_factor(const Confidence& confidence);

/// Follows the iterations of one search, and says when another is not worth its time.
class TimeManager {
public:
    TimeManager(const SearchLimits& limits, int move_number, std::optional<Value> last_move_value)
        : allocated_{allocate_time(limits, move_number)}, last_move_value_{last_move_value} {}

    [[nodiscard]] const std::optional<std::chrono::microseconds>& hard_limit() const {
        return allocated_.hard;
    }

    /// By the soft limit. Ask once after each iteration, with the best of `root_moves` first.
    [[nodiscard]] bool has_thought_enough(const RootMoves& root_moves, int depth,
                                          std::chrono::nanoseconds elapsed);

private:
    TimeLimits allocated_;
    std::optional<Value> last_move_value_;
    Move last_best_{};
    Value recent_value_ = no_value;
    Confidence confidence_;
};

}  // namespace vancura
