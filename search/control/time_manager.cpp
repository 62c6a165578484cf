#include "search/control/time_manager.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "search/core/parameters.hpp"

namespace vancura {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

/// The overhead of this many later moves is kept in hand, as far as increments do not pay it.
constexpr int reserved_moves = 20;
/// Moves that draw on the reserve are so quick that any increment fills it again.
constexpr int spendable_part_of_reserve = 32;
/// A control further off than this many moves is no reason to save more.
constexpr int planning_horizon = 40;
/// Enough to give a forced move a score and a reply to ponder on.
constexpr int forced_move_depth = 4;
/// A mate is taken as the shortest once the search is this much deeper than twice its length.
constexpr int mate_confirmation_plies = 8;
/// A value that has moved further than this since our last move changes the time no more.
constexpr Value largest_gain = 20;
constexpr Value largest_setback = 50;

/// From nothing to a year, so that no product below can overflow.
microseconds bounded(milliseconds time) {
    return std::clamp<milliseconds>(time, milliseconds{0}, std::chrono::years{1});
}

microseconds share(microseconds time, int per_1024) {
    return time * per_1024 / 1024;
}

microseconds spendable_time(const SearchClock& clock, microseconds overhead) {
    const microseconds left = std::max(bounded(clock.remaining) - overhead, microseconds{0});
    const microseconds unpaid = std::max(overhead - bounded(clock.increment), microseconds{0});
    const int later_moves =
        clock.moves_to_go > 0 ? std::min(clock.moves_to_go - 1, reserved_moves) : reserved_moves;
    const microseconds reserve = std::max(unpaid * later_moves, stall_reserve);
    return std::max(left - reserve, left / spendable_part_of_reserve);
}

/// With an increment to fall back on, less needs to be saved as the game goes on.
int clock_share(int move_number) {
    return time_clock_share +
           time_clock_share_growth * std::min(move_number, planning_horizon) / planning_horizon;
}

TimeLimits allocate_from_clock(const SearchClock& clock, const SearchLimits& limits,
                               int move_number) {
    const microseconds spendable = spendable_time(clock, bounded(limits.move_overhead));
    const microseconds increment = bounded(clock.increment);

    microseconds soft = share(increment, time_increment_share);
    if (clock.moves_to_go > 0) {
        soft += share(spendable, time_period_share) / std::min(clock.moves_to_go, planning_horizon);
    } else {
        soft += share(spendable,
                      increment.count() > 0 ? clock_share(move_number) : time_sudden_death_share);
    }
    if (limits.expects_pondering) soft = share(soft, time_ponder_factor);

    // The increment arrives only after the move, and the machine may stall us at any time.
    const microseconds most = clock.moves_to_go == 1 ? spendable * 2 / 3 : spendable * 3 / 5;
    return {std::min(soft, clock.moves_to_go == 1 ? most / 2 : most / 3),
            std::min(share(soft, time_hard_factor), most)};
}

}  // namespace

TimeLimits allocate_time(const SearchLimits& limits, int move_number) {
    TimeLimits allocated =
        limits.clock ? allocate_from_clock(*limits.clock, limits, move_number) : TimeLimits{};
    if (limits.move_time) {
        const microseconds given = bounded(*limits.move_time);
        // Doubled, since here no reserve takes up a delay.
        const microseconds margin = 2 * bounded(limits.move_overhead);
        const microseconds usable = given - std::min(margin, given * 3 / 4);
        allocated.hard = std::min(allocated.hard.value_or(usable), usable);
    }
    return allocated;
}

int soft_limit_factor(const Confidence& confidence) {
    const int by_nodes = time_node_base - time_node_slope * confidence.best_move_node_share / 1024;
    const int by_stability =
        time_unstable_factor -
        time_stability_step * std::min(confidence.stable_iterations, time_stable_iterations);
    const int by_value = std::clamp(1024 + time_falling_weight * confidence.value_drop,
                                    time_rising_factor, time_falling_factor);
    const int by_setback =
        1024 + time_setback_weight * std::clamp(confidence.setback, -largest_gain, largest_setback);
    return by_nodes * by_stability / 1024 * by_value / 1024 * by_setback / 1024;
}

bool TimeManager::has_thought_enough(const RootMoves& root_moves, int depth,
                                     std::chrono::nanoseconds elapsed) {
    if (!allocated_.soft) return false;
    const RootMove& best = root_moves.front();
    const Value value = best.line.value;
    if (root_moves.size() == 1 && depth >= forced_move_depth) return true;
    if (is_mate(value) && depth >= 2 * (mate_value - std::abs(value)) + mate_confirmation_plies) {
        return true;
    }

    std::uint64_t nodes = 1;
    for (const RootMove& move : root_moves) nodes += move.nodes;
    if (recent_value_ == no_value) recent_value_ = value;
    confidence_ = {best.move == last_best_ ? confidence_.stable_iterations + 1 : 0,
                   static_cast<int>(best.nodes * 1024 / nodes), recent_value_ - value,
                   last_move_value_.value_or(value) - value};
    last_best_ = best.move;
    recent_value_ = (3 * recent_value_ + value) / 4;
    return elapsed >= *allocated_.soft * soft_limit_factor(confidence_) / 1024;
}

}  // namespace vancura
